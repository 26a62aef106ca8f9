import { goesAgain } from '../rules/line.ts';
import type { Match } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import { type Analyses, type Grade, isFault, judgeMoves, wasOnlyGoodMove } from './grades.ts';
import {
  isOnlyTheory,
  isOpening,
  type Judged,
  keyMoments,
  type Moment,
  momentAt,
} from './moments.ts';

/** A move's grade as it is shown. `opening` is a first turn that is wrong only in theory. */
export type Mark = Grade | 'great' | 'opening';

/** What a review has found of a game so far. */
export interface Findings extends Judged {
  readonly grades: readonly (Mark | undefined)[];
  /** Empty until the review has ended. */
  readonly moments: readonly Moment[];
}

export function findingsOf(
  match: Match,
  sides: readonly Side[],
  analyses: Analyses,
  ended: boolean,
): Findings {
  const { moves } = match;
  const judged = judgeMoves(moves, analyses);
  const game = { match, sides, analyses, judged };
  const grades = judged.map((each, ply): Mark | undefined => {
    if (!each) return undefined;
    if (isFault(each)) {
      const theory =
        isOpening(match, ply) && isOnlyTheory(game, momentAt(game, { ply, judged: each }));
      return theory ? 'opening' : each.grade;
    }
    // Taking what is there to take is no hard move.
    const takes = moves[ply].captured > 0 || goesAgain(moves[ply]);
    const hard = !takes && wasOnlyGoodMove(moves[ply], analyses[ply]);
    return each.grade === 'best' && hard && !isOpening(match, ply) ? 'great' : each.grade;
  });
  return { ...game, grades, moments: ended ? keyMoments(game) : [] };
}

/** The first fault of a person's at or after `from`. With no `from`, the first key moment. */
export function faultFrom(
  { match, sides, judged, moments }: Findings,
  from?: number,
): number | undefined {
  if (from === undefined) return moments[0]?.ply;
  const ply = judged.findIndex(
    (each, at) =>
      at >= from && each && isFault(each) && (at === from || sides.includes(match.moves[at].side)),
  );
  return ply < 0 ? undefined : ply;
}
