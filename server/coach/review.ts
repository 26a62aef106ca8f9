import { analyseAll } from '../engine/search/analysis.ts';
import type { Budget } from '../engine/search/budget.ts';
import { playOut } from '../engine/search/playouts.ts';
import type { Solver } from '../engine/search/solver.ts';
import { Match } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import { type Examined, judgeMoves } from './grades.ts';
import { matchAt, unexplained } from './moments.ts';
import { explain } from './reasons.ts';

/** About as many searches follow those of the moves. */
export const PLAYOUT_STEPS = 5;

/** A whole review on this thread, with a fresh `budget` for each search. `onStep` hears what part is done. */
export function reviewAtOnce(
  match: Match,
  sides: readonly Side[],
  solver: Solver,
  budget: () => Budget,
  onStep?: (part: number) => void,
): Examined[] {
  const { moves } = match;
  const analyses: Examined[] = [];
  const replay = new Match(match.setup, match.letters);
  for (let ply = moves.length - 1; ply >= 0; ply--) {
    replay.undo();
    analyses[ply] = analyseAll(replay, solver, budget());
    onStep?.((moves.length - ply) / (moves.length + PLAYOUT_STEPS));
  }
  const game = { match, sides, analyses, judged: judgeMoves(moves, analyses) };
  for (const { ply, judged } of unexplained(game)) {
    const before = matchAt(game, ply);
    const playouts = playOut(before, [moves[ply].pit, judged.bestPit], solver, budget());
    analyses[ply] = { ...analyses[ply], reason: explain(before, playouts, judged.cost) };
  }
  return analyses;
}
