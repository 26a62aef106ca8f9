import type { Analyses, Examined } from '../../coach/grades.ts';
import { closest, partOf, STAGES } from '../../coach/stages.ts';
import type { Endgames } from '../../engine/endgames/table.ts';
import { doCounted, partForReviews } from '../../engine/jobs.ts';
import { Match } from '../../rules/match.ts';
import type { Side } from '../../rules/position.ts';

/** A whole review on this thread, with the work of about `ms` for an average move. `onStep` is told the part done. */
export function reviewAtOnce(
  match: Match,
  sides: readonly Side[],
  table: Endgames | undefined,
  ms: number,
  onStep?: (part: number) => void,
): Analyses {
  const analyses: (Examined | undefined)[] = [];
  // One match is wound to and fro, since playing the game again for each step costs its length squared.
  const given = new Match(match.setup);
  STAGES.forEach((stage, index) => {
    const steps = stage({ match, sides, analyses });
    steps.forEach(({ job, moves, terms, effort, keep }, taken) => {
      given.rewind(moves);
      for (const { pit } of match.moves.slice(given.moves.length, moves)) given.play(pit);
      const outcome = doCounted(job, given, partForReviews(table), { ...terms, ms: effort * ms });
      for (const [ply, analysis] of keep(outcome)) analyses[ply] = analysis;
      onStep?.(partOf(index, (taken + 1) / steps.length));
    });
  });
  return closest(analyses);
}
