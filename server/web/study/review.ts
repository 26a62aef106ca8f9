import { accuracy, bestOf, type Grade, isFault, seenBy } from '../../coach/grades.ts';
import { momentAt } from '../../coach/moments.ts';
import { moveNumbers } from '../../rules/line.ts';
import { letterOf } from '../../rules/notation.ts';
import { other, SIDES, slotOf } from '../../rules/position.ts';
import { shared } from '../../rules/tree.ts';
import { matchOf } from '../../services/games/saved-game.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import type { Marks } from '../board/board.ts';
import { paragraph } from '../board/note.ts';
import { bestMark, playedMark } from '../board/values.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { tellBetter, tellReason } from './fault-sentences.ts';
import { type GraphPoint, type GraphView, graphView } from './graph.ts';
import { fieldsAt, linkTo, type StudyBoard } from './study-board.ts';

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
  findings: Reviewed,
  ply: number,
): MoveNote | undefined {
  const { stored, match, judged, grades, moments } = findings;
  const [judgement, grade] = [judged[ply], grades[ply]];
  if (!judgement || !grade) return undefined;
  const { words } = board.naming;
  const { t } = words;
  const { moves } = match;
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
    moments.find((moment) => moment.ply === ply) ?? momentAt(findings, ply, judgement);
  const line =
    stored.moves.slice(0, ply) + reason.line.map((move) => letterOf(move.side, move.pit)).join('');
  return {
    grade,
    lead,
    text: paragraph(
      tellReason(board.naming, pit, judgement, reason, moves.slice(ply)),
      reason.kind !== 'missed' &&
        tellBetter(board.naming, matchOf(stored, ply).play(judgement.bestPit)),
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
        path: pathWith(`/games/${stored.id}/retry`, { ply, flip: fieldsAt(board).flip }),
        classes: 'primary',
      },
    ],
  };
}

export interface ReviewView {
  readonly state: Reviewed['state'];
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
  { match, analyses, state, ended, judged, moments }: Reviewed,
): ReviewView {
  const { naming, bottom, study, cursor } = board;
  const { t } = naming.words;
  const { moves } = match;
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
      const figure = ended ? accuracy(side, moves, analyses) : undefined;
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
