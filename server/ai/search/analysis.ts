import type { Match } from '../../rules/match.ts';
import { lead, type Side } from '../../rules/position.ts';
import type { Budget } from './budget.ts';
import type { Solver, Value, Verdict } from './solver.ts';

export interface Analysis {
  /** The best move, followed by the extra moves that it leads to. */
  readonly line: readonly number[];
  /** By pit, from pit 1. Null if the pit cannot be played or was not asked about. */
  readonly values: readonly (Value | null)[];
}

/** The value of the match as it stands, for either side. */
function valueFor(side: Side, match: Match, solver: Solver, budget: Budget): Value {
  if (match.over) return { margin: lead(match.position, side), exact: true };
  const { margin, exact } = solver.solve(match, budget);
  return { margin: match.position.turn === side ? margin : 0 - margin, exact };
}

export const valueOfPit = (pit: number, match: Match, solver: Solver, budget: Budget): Value =>
  match.trying(pit, (move) => valueFor(move.side, match, solver, budget));

/** A move, and the best extra moves after it. Only the first few matter to a hint. */
function lineFrom(pit: number, match: Match, solver: Solver, budget: Budget, most = 4): number[] {
  return match.trying(pit, (move) => {
    if (move.end || move.after.turn !== move.side || most === 1) return [pit];
    const next = solver.solve(match, budget.share(0.5)).pit;
    return [pit, ...lineFrom(next, match, solver, budget, most - 1)];
  });
}

export function analyseBest(match: Match, solver: Solver, budget: Budget): Analysis {
  const { pit, margin, exact } = solver.solve(match, budget.share(0.85));
  const values = new Array<Value | null>(match.game.rowLength).fill(null);
  values[pit - 1] = { margin, exact };
  return { line: lineFrom(pit, match, solver, budget), values };
}

/** An estimate may not contradict what is proven of the best move. */
const capped = (value: Value, best: Verdict): Value =>
  best.exact && value.margin > best.margin ? { margin: best.margin, exact: false } : value;

export function analyseAll(match: Match, solver: Solver, budget: Budget): Analysis {
  const best = solver.solve(match, budget.share(0.35));
  const values = new Array<Value | null>(match.game.rowLength).fill(null);
  if (best.exact) values[best.pit - 1] = { margin: best.margin, exact: true };
  // The second pass gives the time that quick proofs saved to the pits still open.
  for (const portion of [0.5, 0.9]) {
    const open = match.legalPits().filter((pit) => !values[pit - 1]?.exact);
    const pass = budget.share(portion);
    open.forEach((pit, done) => {
      const value = valueOfPit(pit, match, solver, pass.share(1 / (open.length - done)));
      values[pit - 1] = capped(value, best);
    });
  }
  const marginOf = (pit: number): number => values[pit - 1]?.margin ?? 0;
  const top = match.legalPits().reduce((a, b) => (marginOf(b) > marginOf(a) ? b : a), best.pit);
  return { line: lineFrom(top, match, solver, budget), values };
}
