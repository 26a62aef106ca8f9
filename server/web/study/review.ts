import { accuracy } from '../../coach/accuracy.ts';
import { bestOf, seenBy } from '../../engine/search/analysis.ts';
import { shorten } from '../../rules/errors.ts';
import { moveNumbers } from '../../rules/line.ts';
import { other, SIDE_IDS, SIDES, type Side } from '../../rules/position.ts';
import { shared } from '../../rules/tree.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import { who } from '../board/naming.ts';
import type { Action, Link } from '../http/forms.ts';
import { apart, type GraphPoint, type GraphView, graphView, type Marker } from './graph.ts';
import { momentLink } from './move-note.ts';
import type { StudyBoard } from './study-board.ts';

const NAME_SHOWN = 12;

export interface ReviewView {
  readonly state: Reviewed['state'];
  /** There is a story, though a closer look may still be on its way. */
  readonly ended: boolean;
  readonly percent: number;
  /** In a game between people, the answers to which side was the player's. */
  readonly claims: readonly Action[];
  readonly accuracies: readonly {
    readonly name: string;
    readonly accuracy: number;
    readonly figure: string;
  }[];
  /** The near side's, and then the far. */
  readonly names: readonly string[];
  /** Each at its place on the graph. */
  readonly moments: readonly (Link & Marker & { readonly classes: string })[];
  readonly graph: GraphView;
  /** The graph's labels: who leads above and below, and the number of the last move. */
  readonly above: string;
  readonly below: string;
  readonly lastNumber: number;
}

export function reviewView(
  board: StudyBoard,
  { match, analyses, state, ended, done, judged, grades, moments, stored, side: own }: Reviewed,
): ReviewView {
  const { naming, bottom, study, cursor } = board;
  const { t } = naming.words;
  const { moves } = match;
  const numbers = moveNumbers(moves);
  const nameOf = (side: Side): string => shorten(naming.names[side], NAME_SHOWN);
  const winning = (side: Side): string =>
    t('graph.lead', { ...who(naming, side), name: nameOf(side) });
  const points: (GraphPoint | undefined)[] = [
    analyses[0] && seenBy(bottom, moves[0].side, bestOf(analyses[0])),
    ...judged.map(
      (each, ply) =>
        each && { ...seenBy(bottom, moves[ply].side, each.played), grade: grades[ply] },
    ),
  ];
  const graph = graphView(points, shared(study.line, cursor.path));
  const places = apart(moments.map(({ ply }) => graph.pointAt(ply + 1)));
  const sides = [bottom, other(bottom)];
  return {
    names: sides.map(nameOf),
    state,
    ended,
    percent: Math.floor(100 * done),
    claims: (stored.opponent === 'human' && ended ? [...SIDES, null] : []).map((side) => ({
      id: `side-${side === null ? 'none' : SIDE_IDS[side]}`,
      label: side === null ? t('review.no-side') : naming.names[side],
      path: `/games/${stored.id}/side`,
      post: { side: side === null ? undefined : SIDE_IDS[side] },
      classes: side === own ? 'current' : undefined,
    })),
    accuracies: sides.flatMap((side) => {
      const score = ended ? accuracy(side, moves, analyses) : undefined;
      if (score === undefined) return [];
      return { name: nameOf(side), accuracy: score, figure: naming.words.percent(score / 100) };
    }),
    moments: moments.map(({ ply, judged: { grade } }, index) => ({
      ...places[index],
      label: t('study.moment', { number: numbers[ply], grade }),
      path: momentLink(board, ply),
      classes: `${grade}${ply === cursor.why ? ' current' : ''}`,
    })),
    graph,
    above: winning(bottom),
    below: winning(other(bottom)),
    lastNumber: numbers[numbers.length - 1],
  };
}
