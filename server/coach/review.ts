import { JOBS } from '../engine/jobs.ts';
import type { Budget } from '../engine/search/budget.ts';
import type { Solver } from '../engine/search/solver.ts';
import { Match } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import type { Analyses, Examined } from './grades.ts';
import { closest, partDone, STAGES } from './stages.ts';

/** A whole review on this thread. `budget` is asked for so many times that of an average move. */
export function reviewAtOnce(
  match: Match,
  sides: readonly Side[],
  solver: Solver,
  budget: (effort: number) => Budget,
  onStep?: (part: number) => void,
): Analyses {
  const analyses: (Examined | undefined)[] = [];
  const game = { match, sides, analyses };
  for (const stage of STAGES) {
    for (const { job, moves, terms, effort, keep } of stage(game)) {
      const given = new Match(match.setup, match.letters.slice(0, moves));
      const outcome = JOBS[job](given, solver, budget(effort), { ...terms, hurried: false });
      for (const [ply, analysis] of keep(outcome)) analyses[ply] = analysis;
      onStep?.(partDone(game));
    }
  }
  return closest(analyses);
}
