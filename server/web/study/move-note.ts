import type { Mark } from '../../coach/findings.ts';
import { isFault } from '../../coach/grades.ts';
import type { IdeaId } from '../../coach/ideas/index.ts';
import { type Moment, momentAt } from '../../coach/moments.ts';
import { parseLetter } from '../../rules/notation.ts';
import { slotOf } from '../../rules/position.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import { allMarks, type Marks } from '../board/board.ts';
import { tellFault } from '../board/reasons.ts';
import type { BoardForm } from '../board/screen.ts';
import { reasonMarks } from '../board/threats.ts';
import { bestMark, playedMark } from '../board/values.ts';
import { lessonLink } from '../course/addresses.ts';
import { type Action, type Link, pathWith } from '../http/forms.ts';
import { closingPath, linesOf, retryPrompt } from './retry.ts';
import { fieldsAt, linkTo, type StudyBoard } from './study-board.ts';

/** What the review says of one move. */
export interface MoveNote {
  readonly grade?: Mark;
  readonly idea?: IdeaId | null;
  readonly lead?: string;
  readonly text: string;
  readonly lesson?: Link;
  /** For the board as it was before the move. */
  readonly marks?: Marks;
  /** Where a press on the board goes, while a better move is being asked for. */
  readonly form?: BoardForm;
  readonly actions: readonly Action[];
}

export const momentLink = (board: StudyBoard, ply: number, answer = false): string =>
  linkTo(board, { path: board.study.line.slice(0, ply), lines: [], why: ply, answer });

/** On to the first key moment after a move. After the last, the review is over. */
export function nextMoment(
  board: StudyBoard,
  { moments, stored }: Reviewed,
  after: number,
): Action {
  const { t } = board.naming.words;
  const moment = moments.find(({ ply }) => ply > after);
  return moment
    ? { id: 'next', label: t('review.next'), path: momentLink(board, moment.ply), swaps: true }
    : { id: 'done', label: t('review.done'), path: closingPath(stored) };
}

/** A key moment asks for a better move before it shows one. */
function question(board: StudyBoard, findings: Reviewed, { ply }: Moment): Omit<MoveNote, 'lead'> {
  const { words } = board.naming;
  const { flip, first } = fieldsAt(board);
  return {
    ...retryPrompt(board.naming, findings, ply),
    form: {
      method: 'get',
      path: `/games/${findings.stored.id}/retry`,
      fields: { ply, flip, first },
    },
    actions: [
      {
        id: 'answer',
        label: words.t('review.answer'),
        path: momentLink(board, ply, true),
        swaps: true,
      },
      nextMoment(board, findings, ply),
    ],
  };
}

function answer(board: StudyBoard, findings: Reviewed, moment: Moment): Omit<MoveNote, 'lead'> {
  const { naming, study, cursor } = board;
  const { words } = naming;
  const { ply, judged, reason } = moment;
  const { pit, side, before } = findings.match.moves[ply];
  const [first, second] = linesOf(reason).map((line) => study.line.slice(0, ply) + line);
  const line = cursor.path === first && cursor.why === ply ? second : first;
  const show: Action = {
    id: 'show-why',
    icon: 'play',
    label:
      line === first && cursor.path !== second
        ? words.t('study.show-why')
        : words.t('review.compare', { pit: parseLetter(line[ply]).pit }),
    path: linkTo(
      board,
      { path: line, lines: [line], why: ply, answer: true },
      { sow: line.length - ply },
    ),
    swaps: true,
  };
  const retry: Action = {
    id: 'retry',
    label: words.t('study.retry'),
    path: pathWith(`/games/${findings.stored.id}/retry`, { ply, flip: fieldsAt(board).flip }),
  };
  const onward = cursor.why === ply ? nextMoment(board, findings, ply) : retry;
  return {
    text: tellFault(naming, findings.match.game, moment),
    lesson: lessonLink(words, findings.match.game, reason.idea, { id: findings.stored.id, ply }),
    marks: allMarks(reasonMarks(naming, findings.match.upTo(ply), reason), [
      [slotOf(before, side, pit), playedMark(words)],
      [slotOf(before, side, judged.bestPit), bestMark(words)],
    ]),
    actions: [...(reason.idea || reason.contrast ? [show] : []), { ...onward, classes: 'primary' }],
  };
}

export function moveNoteAt(
  board: StudyBoard,
  findings: Reviewed,
  ply: number,
): MoveNote | undefined {
  const [judged, grade] = [findings.judged[ply], findings.grades[ply]];
  if (!judged || !grade) return undefined;
  const { t } = board.naming.words;
  if (grade === 'opening') return { text: t('why.opening', { pit: judged.bestPit }), actions: [] };
  const lead = t(`grade.${grade}`);
  if (!isFault(judged)) {
    const text = grade === 'great' ? t('why.great') : judged.decided ? t('why.decided') : '';
    return { grade, lead, text, actions: [] };
  }
  const key = findings.moments.find((each) => each.ply === ply);
  const moment = key ?? momentAt(findings, { ply, judged });
  const { why, path, answer: shown } = board.cursor;
  const asks = key && why === ply && path.length === ply && !shown;
  return {
    ...{ grade, lead, idea: moment.reason.idea },
    ...(asks ? question : answer)(board, findings, moment),
  };
}
