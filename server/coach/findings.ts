import type { Match, Status } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import { type Analyses, type Grade, isFault, judgeMoves } from './grades.ts';
import { isOpening, type Judged, keyMoments, type Moment, momentAt } from './moments.ts';
import { deservesPraise } from './praise.ts';

/** A move's grade as it is shown. `opening` is a first turn that is wrong only in theory. */
export type Mark = Grade | 'great' | 'opening';

/** How a game stands, which a resignation or a record may have settled against the board. */
export interface Result {
  readonly status: Status;
  readonly resigned: Side | null;
  readonly agreed?: 'count' | 'draw' | null;
}

/** What a review has found of a game so far. */
export interface Findings extends Judged {
  readonly result: Result;
  readonly grades: readonly (Mark | undefined)[];
  /** Empty until the review has ended. */
  readonly moments: readonly Moment[];
}

export function findingsOf(
  match: Match,
  sides: readonly Side[],
  analyses: Analyses,
  ended: boolean,
  result: Result = { status: match.status(), resigned: null },
): Findings {
  const judged = judgeMoves(match.moves, analyses);
  const game = { match, sides, analyses, judged };
  const moments = ended ? keyMoments(game) : [];
  const grades = judged.map((each, ply): Mark | undefined => {
    if (!each) return undefined;
    if (!isFault(each)) return deservesPraise(game, ply) ? 'great' : each.grade;
    const theory =
      isOpening(match, ply) &&
      !moments.some((moment) => moment.ply === ply) &&
      momentAt(game, { ply, judged: each }).theory;
    return theory ? 'opening' : each.grade;
  });
  return { ...game, result, grades, moments };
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
