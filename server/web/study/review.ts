import {
  accuracy,
  bestOf,
  type Grade,
  isFault,
  type Judgement,
  judgeMoves,
  seenBy,
  wasOnlyGoodMove,
} from '../../coach/grades.ts';
import { keyMoments, type Moment, momentAt } from '../../coach/moments.ts';
import type { Analysis } from '../../engine/search/analysis.ts';
import { moveNumbers } from '../../rules/line.ts';
import { letterOf } from '../../rules/notation.ts';
import { other, SIDES, slotOf } from '../../rules/position.ts';
import { shared } from '../../rules/tree.ts';
import { matchOf, type SavedGame } from '../../services/games/saved-game.ts';
import type { Review } from '../../store/reviews.ts';
import type { Marks } from '../board/board.ts';
import { paragraph } from '../board/note.ts';
import { bestMark, playedMark } from '../board/values.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { tellBetter, tellReason } from './fault-sentences.ts';
import { type GraphPoint, type GraphView, graphView } from './graph.ts';
import { fieldsAt, linkTo, type StudyBoard } from './study-board.ts';

/** A game, and what its review has found so far. */
export interface Findings {
  readonly game: SavedGame;
  readonly review: Review;
  readonly judged: readonly (Judgement | undefined)[];
  readonly grades: readonly (Grade | 'great' | undefined)[];
  /** Empty while the review runs. */
  readonly moments: readonly Moment[];
}

const hasEnded = ({ state }: Review): boolean => state === 'complete' || state === 'partial';

export function findingsOf(game: SavedGame, review: Review | undefined): Findings | undefined {
  if (!review) return undefined;
  const { moves } = game.match;
  const { analyses } = review;
  const judged = judgeMoves(moves, analyses);
  // Taking what is there to take is no hard move.
  const grades = judged.map((each, ply) =>
    each?.grade === 'best' &&
    moves[ply].captured === 0 &&
    wasOnlyGoodMove(moves[ply], analyses[ply] as Analysis)
      ? 'great'
      : each?.grade,
  );
  return {
    game,
    review,
    judged,
    grades,
    moments: hasEnded(review) ? keyMoments(game, analyses) : [],
  };
}

/** What the review says of one move. */
export interface MoveNote {
  readonly grade: Grade | 'great';
  readonly lead: string;
  readonly text: string;
  /** For the board as it was before the move. */
  readonly marks: Marks;
  readonly actions: readonly Action[];
}

export function moveNoteAt(
  board: StudyBoard,
  { game, review, judged, grades, moments }: Findings,
  ply: number,
): MoveNote | undefined {
  const [judgement, grade] = [judged[ply], grades[ply]];
  if (!judgement || !grade) return undefined;
  const { words } = board.naming;
  const { t } = words;
  const { moves } = game.match;
  const { pit, side, before } = moves[ply];
  const lead = t(`grade.${grade}`);
  if (!isFault(judgement)) {
    return {
      grade,
      lead,
      text: grade === 'great' ? t('why.great') : '',
      marks: new Map(),
      actions: [],
    };
  }
  const { reason } =
    moments.find((moment) => moment.ply === ply) ?? momentAt(game, review.analyses, ply, judgement);
  const line =
    game.stored.moves.slice(0, ply) +
    reason.line.map((move) => letterOf(move.side, move.pit)).join('');
  return {
    grade,
    lead,
    text: paragraph(
      tellReason(board.naming, pit, judgement, reason, moves.slice(ply)),
      reason.kind !== 'missed' &&
        tellBetter(board.naming, matchOf(game.stored, ply).play(judgement.bestPit)),
    ),
    marks: new Map([
      [slotOf(before, side, pit), playedMark(words)],
      [slotOf(before, side, judgement.bestPit), bestMark(words)],
    ]),
    actions: [
      {
        id: 'show-why',
        label: t('study.show-why'),
        path: linkTo(board, { path: line, lines: [line], why: ply }, { sow: reason.line.length }),
        swaps: true,
      },
      {
        id: 'retry',
        label: t('study.retry'),
        path: pathWith(`/games/${game.stored.id}/retry`, { ply, flip: fieldsAt(board).flip }),
        classes: 'primary',
      },
    ],
  };
}

export interface ReviewView {
  readonly state: Review['state'];
  readonly done: number;
  readonly total: number;
  readonly accuracies: readonly { readonly name: string; readonly accuracy: number }[];
  readonly moments: readonly Action[];
  readonly graph: GraphView;
  /** The graph's labels: who leads above and below, and the number of the last move. */
  readonly above: string;
  readonly below: string;
  readonly lastNumber: number;
}

export function reviewView(
  board: StudyBoard,
  { game, review, judged, moments }: Findings,
): ReviewView {
  const { naming, bottom, study, cursor } = board;
  const { t } = naming.words;
  const { moves } = game.match;
  const { analyses, state } = review;
  const numbers = moveNumbers(moves);
  const points: (GraphPoint | undefined)[] = [
    analyses[0] && seenBy(bottom, moves[0].side, bestOf(analyses[0])),
    ...judged.map(
      (each, ply) => each && { ...seenBy(bottom, moves[ply].side, each.played), grade: each.grade },
    ),
  ];
  return {
    state,
    done: judged.filter(Boolean).length,
    total: moves.length,
    accuracies: SIDES.flatMap((side) => {
      const figure = hasEnded(review) ? accuracy(side, moves, analyses) : undefined;
      return figure === undefined ? [] : { name: naming.names[side], accuracy: figure };
    }),
    moments: moments.map(({ ply, judged: { grade } }, index) => ({
      id: `moment-${index + 1}`,
      label: t('study.moment', { number: numbers[ply], grade }),
      path: linkTo(board, { path: study.line.slice(0, ply), lines: [], why: ply }),
      classes: `${grade}${ply === cursor.why ? ' current' : ''}`,
      swaps: true,
    })),
    graph: graphView(points, shared(study.line, cursor.path)),
    above: naming.names[bottom],
    below: naming.names[other(bottom)],
    lastNumber: numbers[numbers.length - 1],
  };
}
