import { parseLetter } from '../../rules/notation.ts';
import { isRecord } from '../../services/games/saved-game.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { paragraph } from '../board/note.ts';
import type { Action } from '../http/forms.ts';
import { type MoveNote, moveNoteAt } from './move-note.ts';
import { type ReviewView, reviewView } from './review.ts';
import { discussedPath, linkTo, type StudyBoard } from './study-board.ts';

export interface ReviewRequest {
  readonly findings: Reviewed | undefined;
  /** The review's first page, which names no move. */
  readonly story: boolean;
  /** The story is shown because a closer look has taken the place of the one that was being read. */
  readonly overtaken: boolean;
  /** The page's address, which is fetched again while the review runs. */
  readonly address: string;
}

/** Says that this is a first look, or the closer one that has just replaced it. */
export interface Look {
  readonly text: string;
  readonly refresh?: string;
}

/** What a game's review adds to the study board. */
export interface GuidedReview {
  /** Starts the review, or starts it again. */
  readonly start?: Action;
  readonly findings?: ReviewView;
  readonly grades?: Reviewed['grades'];
  /** With `onBoard`, the board stands before the move. With `alone`, the last moves are not told. */
  readonly note?: MoveNote & { readonly onBoard: boolean; readonly alone: boolean };
  /** The headline of a key moment, where a phone shows nothing but the board and the advice. */
  readonly guide?: string;
  readonly look?: Look;
  /** Leaves the guide for the list and the graph. */
  readonly allMoves?: string;
  readonly legend?: string;
  /** Fetched every second, until the page stops asking for it. */
  readonly poll?: string;
}

function noteOf(board: StudyBoard, findings: Reviewed): GuidedReview['note'] {
  const { path, why } = board.cursor;
  const { line } = board.study;
  const ply = why ?? (line.startsWith(path) ? path.length - 1 : -1);
  const note = moveNoteAt(board, findings, ply);
  return note && { ...note, onBoard: path === line.slice(0, ply), alone: why !== undefined };
}

function guideOf(
  { cursor, naming }: StudyBoard,
  { state, moments }: Reviewed,
): GuidedReview['guide'] {
  if (state !== 'complete' && state !== 'running') return undefined;
  const number = moments.findIndex(({ ply }) => ply === cursor.why) + 1;
  if (number === 0) return undefined;
  const { t } = naming.words;
  const begun = cursor.path[cursor.why as number];
  return begun
    ? t('review.line', { pit: parseLetter(begun).pit })
    : t('review.moment-of', { number, count: moments.length });
}

export function lookOf(
  { naming }: StudyBoard,
  { findings, story, overtaken, address }: ReviewRequest,
): Look | undefined {
  const { t } = naming.words;
  if (overtaken) return { text: t('review.closer-look') };
  if (!findings?.firstLook) return undefined;
  return { text: t('review.first-look'), refresh: story ? `${address}?first=on` : address };
}

function startOf(
  { naming, study }: StudyBoard,
  game: StoredGame,
  state?: Reviewed['state'],
): Action | undefined {
  if (!study.line || state === 'running' || state === 'complete') return undefined;
  const first = game.status === 'playing' && !isRecord(game) ? 'review.start-hint' : 'review.start';
  const label = naming.words.t(state === 'failed' ? 'review.again' : first);
  return {
    id: 'review',
    icon: 'chart-line',
    label,
    path: `/games/${game.id}/review`,
    post: {},
    classes: 'primary',
  };
}

export function guidedReview(
  board: StudyBoard,
  game: StoredGame,
  asked: ReviewRequest,
): GuidedReview {
  const { findings, address } = asked;
  const start = startOf(board, game, findings?.state);
  if (!findings) return { start };
  const { t } = board.naming.words;
  const guide = guideOf(board, findings);
  return {
    start,
    findings: reviewView(board, findings),
    grades: findings.grades,
    note: noteOf(board, findings),
    guide,
    look: lookOf(board, asked),
    allMoves: guide && linkTo(board, { path: discussedPath(board), why: undefined }),
    legend: paragraph(!board.match.game.twoDigitMoves && t('review.legend'), t('review.signs')),
    poll: findings.state === 'running' && !findings.ended ? address : undefined,
  };
}
