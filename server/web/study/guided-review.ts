import { shorten } from '../../rules/errors.ts';
import { parseLetter } from '../../rules/notation.ts';
import { isRecord } from '../../services/games/saved-game.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { paragraph } from '../board/note.ts';
import type { Action } from '../http/forms.ts';
import { type MoveNote, moveNoteAt, storyNote } from './move-note.ts';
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

/** What a game's review adds to the study board. */
export interface GuidedReview {
  /** Starts the review, or starts it again. */
  readonly start?: Action;
  readonly findings?: ReviewView;
  readonly grades?: Reviewed['grades'];
  /** With `onBoard`, the board stands before the move. With `alone`, the last moves are not told. */
  readonly note?: MoveNote & { readonly onBoard: boolean; readonly alone: boolean };
  /** Where the review leads the player, from its story through its moments. A phone then shows nothing else. */
  readonly guide?: { readonly step: 'story' | 'moment'; readonly headline?: string };
  /** Says that this is a first look, or the closer one that has just replaced it. */
  readonly look?: { readonly text: string; readonly refresh?: string };
  /** Leaves the guide for the list and the graph. */
  readonly allMoves?: string;
  /** The label of the button that asks which side was the player's. */
  readonly ownSide?: string;
  readonly legend?: string;
  /** Fetched every second, until the page stops asking for it. */
  readonly poll?: string;
}

function noteOf(board: StudyBoard, findings: Reviewed, story: boolean): GuidedReview['note'] {
  const { path, why } = board.cursor;
  const { line } = board.study;
  if (story && findings.ended)
    return { ...storyNote(board, findings), onBoard: false, alone: true };
  const ply = why ?? (line.startsWith(path) ? path.length - 1 : -1);
  const note = moveNoteAt(board, findings, ply);
  return note && { ...note, onBoard: path === line.slice(0, ply), alone: why !== undefined };
}

function guideOf(
  { cursor, naming }: StudyBoard,
  { state, moments }: Reviewed,
  story: boolean,
): GuidedReview['guide'] {
  if (state !== 'complete' && state !== 'running') return undefined;
  if (story) return { step: 'story' };
  const number = moments.findIndex(({ ply }) => ply === cursor.why) + 1;
  if (number === 0) return undefined;
  const { t } = naming.words;
  const begun = cursor.path[cursor.why as number];
  const headline = begun
    ? t('review.line', { pit: parseLetter(begun).pit })
    : t('review.moment-of', { number, count: moments.length });
  return { step: 'moment', headline };
}

function lookOf(
  { naming }: StudyBoard,
  { findings, story, overtaken, address }: ReviewRequest,
): GuidedReview['look'] {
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
  return { id: 'review', label, path: `/games/${game.id}/review`, post: {}, classes: 'primary' };
}

export function guidedReview(
  board: StudyBoard,
  game: StoredGame,
  asked: ReviewRequest,
): GuidedReview {
  const { findings, story, address } = asked;
  const start = startOf(board, game, findings?.state);
  if (!findings) return { start };
  const { words, names, you } = board.naming;
  const { t } = words;
  const view = reviewView(board, findings);
  const guide = guideOf(board, findings, story);
  const ownSide =
    you === undefined ? t('review.your-side') : `${t('name.you')}: ${shorten(names[you], 16)}`;
  return {
    start,
    findings: view,
    grades: findings.grades,
    note: noteOf(board, findings, story),
    guide,
    look: lookOf(board, asked),
    allMoves: guide && linkTo(board, { path: discussedPath(board), why: undefined }),
    ownSide: guide?.step === 'story' && view.claims.length > 0 ? ownSide : undefined,
    legend: paragraph(!board.match.game.twoDigitMoves && t('review.legend'), t('review.signs')),
    poll: findings.state === 'running' && !findings.ended ? address : undefined,
  };
}
