import type { Match } from '../../rules/match.ts';
import { allSeeds, type Position } from '../../rules/position.ts';
import { type Analysis, analysisOf, bestOf, seenBy, valueOfPit } from './analysis.ts';
import type { Budget } from './budget.ts';
import type { Solver, Value } from './solver.ts';

/** Of the pits that are neither best nor played, this many of the likeliest are searched again. */
const RIVALS = 2;

/** With a win in sight, a search prefers a sure result to a larger margin, so each pit needs its own. */
const isLate = (position: Position, { margin }: Value): boolean =>
  3 * Math.max(...position.stores, Math.abs(margin)) >= allSeeds(position);

/**
 * An analysis for a review. A grade rests on the best pit and the one played, so they get most of
 * the time. `known` is the value of the one played, if its position has just been searched.
 */
function examine(
  match: Match,
  pit: number,
  solver: Solver,
  budget: Budget,
  known: Value | undefined,
): Analysis {
  const played = known ?? valueOfPit(pit, match, solver, budget.share(0.28));
  const late = isLate(match.position, played);
  const values = new Array<Value | null>(match.game.rowLength).fill(null);
  values[pit - 1] = played;
  const best = solver.solve(match, budget.share(late ? 0.3 : 0.6));
  if (best.exact) values[best.pit - 1] = { margin: best.margin, exact: true };
  values[best.pit - 1] ??= valueOfPit(best.pit, match, solver, budget.share(late ? 0.25 : 0.35));
  if (best.exact && !values[pit - 1]?.exact) {
    // Only this value is missing from a proof of the cost.
    const again = valueOfPit(pit, match, solver, budget.share(0.7));
    if (again.exact) values[pit - 1] = again;
  }
  const marginOf = (each: number): number => values[each - 1]?.margin ?? 0;
  const ceiling = late ? Infinity : Math.max(best.margin, marginOf(best.pit));
  const search = (pits: readonly number[], pass: Budget): void => {
    pits.forEach((each, done) => {
      const value = valueOfPit(each, match, solver, pass.share(1 / (pits.length - done)));
      // The longer search found none of them better.
      values[each - 1] = value.exact
        ? value
        : { ...value, margin: Math.min(value.margin, ceiling) };
    });
  };
  const others = match.legalPits().filter((each) => !values[each - 1]);
  search(others, budget.share(0.5));
  const open = others.filter((each) => !values[each - 1]?.exact);
  search(open.sort((a, b) => marginOf(b) - marginOf(a)).slice(0, RIVALS), budget.share(0.75));
  return analysisOf(values, best, match, solver, budget);
}

/**
 * Takes back the match's last `count` moves, and gives an analysis for each, in the order played.
 * Each search hands its value, and its transposition table, to the one before it.
 */
export function examineLast(
  count: number,
  match: Match,
  solver: Solver,
  budget: Budget,
): Analysis[] {
  const analyses: Analysis[] = [];
  for (let left = count; left > 0; left--) {
    const { pit, side, after } = match.moves[match.moves.length - 1];
    match.undo();
    const known = analyses[0] && seenBy(side, after.turn, bestOf(analyses[0]));
    analyses.unshift(examine(match, pit, solver, budget.share(1 / left), known));
  }
  return analyses;
}
