import type { Match } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import {
  type Analyses,
  type Grade,
  isFault,
  type Judgement,
  judgeMoves,
  wasOnlyGoodMove,
} from './grades.ts';
import { keyMoments, type Moment } from './moments.ts';

/** What a review has found of a game so far. */
export interface Findings {
  readonly match: Match;
  /** The sides that people played. Only their faults are shown. */
  readonly sides: readonly Side[];
  readonly analyses: Analyses;
  readonly judged: readonly (Judgement | undefined)[];
  readonly grades: readonly (Grade | 'great' | undefined)[];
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
  // Taking what is there to take is no hard move.
  const grades = judged.map((each, ply) =>
    each?.grade === 'best' &&
    moves[ply].captured === 0 &&
    wasOnlyGoodMove(moves[ply], analyses[ply])
      ? 'great'
      : each?.grade,
  );
  const found = { match, sides, analyses, judged, grades } as const;
  return { ...found, moments: ended ? keyMoments(found) : [] };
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
