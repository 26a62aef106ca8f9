import type { Match, Move } from '../../rules/match.ts';
import { lead, type Side } from '../../rules/position.ts';
import type { Budget } from './budget.ts';
import type { BestMove, Solver, Value } from './solver.ts';

export interface Analysis {
  /** The best move, followed by the extra moves that it leads to. */
  readonly line: readonly number[];
  /** That line and the best play after it, as letters. */
  readonly expected: string;
  /** By pit, from pit 1. Null if the pit cannot be played. */
  readonly values: readonly (Value | null)[];
}

/** It is exact only if no other pit can be better. */
export const bestOf = ({ line, values }: Analysis): Value => values[line[0] - 1] as Value;

export const isSettled = ({ values }: Pick<Analysis, 'values'>): boolean =>
  values.every((value) => value?.exact ?? true);

/** A value for the side that was to move, as either side sees it. */
export const seenBy = (side: Side, mover: Side, { margin, exact }: Value): Value => ({
  margin: side === mover ? margin : 0 - margin,
  exact,
});

/** The value of the match as it stands, for either side. */
function valueFor(side: Side, match: Match, solver: Solver, budget: Budget): Value {
  if (match.over) return { margin: lead(match.position, side), exact: true };
  return seenBy(side, match.position.turn, solver.solve(match, budget));
}

export const valueOfPit = (pit: number, match: Match, solver: Solver, budget: Budget): Value =>
  match.trying(pit, (move) => valueFor(move.side, match, solver, budget));

/** How many moves of the best line are given, unless its first turn is longer. */
const LINE_LENGTH = 8;

export function linesFrom(
  pit: number,
  match: Match,
  solver: Solver,
  budget: Budget,
): Pick<Analysis, 'line' | 'expected'> {
  const played = match.moves.length;
  const { side } = match.play(pit);
  const playBest = (): Move => match.play(solver.solve(match, budget.share(0.35)).pit);
  const line = [pit];
  while (!match.over && match.position.turn === side) line.push(playBest().pit);
  while (!match.over && match.moves.length < played + LINE_LENGTH) playBest();
  const expected = match.lettersFrom(played);
  match.rewind(played);
  return { line, expected };
}

/** Puts together each pit's value and what a search of the whole position found `best`. */
export function analysisOf(
  found: Analysis['values'],
  best: BestMove,
  match: Match,
  solver: Solver,
  budget: Budget,
): Analysis {
  // An estimate may not contradict what is proven of the best move.
  const values = found.map((value) =>
    value && best.exact && value.margin > best.margin
      ? { margin: best.margin, exact: false }
      : value,
  );
  const marginOf = (pit: number): number => values[pit - 1]?.margin ?? 0;
  const top = match.legalPits().reduce((a, b) => (marginOf(b) > marginOf(a) ? b : a), best.pit);
  values[top - 1] = { margin: marginOf(top), exact: best.exact || isSettled({ values }) };
  return { ...linesFrom(top, match, solver, budget), values };
}

export function analyseAll(match: Match, solver: Solver, budget: Budget): Analysis {
  const best = solver.solve(match, budget.share(0.35));
  const values = new Array<Value | null>(match.game.rowLength).fill(null);
  if (best.exact) values[best.pit - 1] = { margin: best.margin, exact: true };
  // The second pass gives the time that quick proofs saved to the pits still open.
  for (const portion of [0.5, 0.75]) {
    const open = match.legalPits().filter((pit) => !values[pit - 1]?.exact);
    const pass = budget.share(portion);
    open.forEach((pit, done) => {
      values[pit - 1] = valueOfPit(pit, match, solver, pass.share(1 / (open.length - done)));
    });
  }
  return analysisOf(values, best, match, solver, budget);
}
