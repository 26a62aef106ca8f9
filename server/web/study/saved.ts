import { needsPlainExport } from '../../records/plain.ts';
import { parseLetter } from '../../rules/notation.ts';
import { nodeAt, promoted } from '../../rules/tree.ts';
import { seatingNamed } from '../../services/exports/exports.ts';
import { isRecord, type SavedGame } from '../../services/games/saved-game.ts';
import { tellsOfImport } from '../../services/imports/imports.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import type { Study } from '../../services/studies/studies.ts';
import { tellOccasion } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { tellOutcome } from '../board/outcome.ts';
import { playerLinks } from '../explorer/parts.ts';
import { type Action, pathWith } from '../http/forms.ts';
import type { Source } from './model.ts';
import { moveNoteAt, storyNote } from './move-note.ts';
import { reviewView } from './review.ts';
import { fieldsAt, type StudyBoard } from './study-board.ts';

export interface SavedOptions {
  readonly findings: Reviewed | undefined;
  /** The review's first page, which names no move. */
  readonly story: boolean;
  /** The story is shown because a closer look has taken the place of the one that was being read. */
  readonly overtaken: boolean;
  /** The page's address, which is fetched again while the review runs. */
  readonly address: string;
  /** The engine or the explorer is switched on, but waits until the player agrees to give up a climb. */
  readonly engineCostsClimb: boolean;
  /** An edit that was refused, and the comment that was typed for it. */
  readonly refusal?: { readonly text: string; readonly draft?: string };
}

function moveNoteFor(board: StudyBoard, { findings, story }: SavedOptions): Source['moveNote'] {
  const { path, why } = board.cursor;
  if (story && findings?.ended)
    return { ...storyNote(board, findings), onBoard: false, alone: true };
  const ply = why ?? (board.study.line.startsWith(path) ? path.length - 1 : -1);
  const moveNote = findings && moveNoteAt(board, findings, ply);
  return (
    moveNote && {
      ...moveNote,
      onBoard: path === board.study.line.slice(0, ply),
      alone: why !== undefined,
    }
  );
}

/** Where the review leads the player, from its story through its moments. A phone then shows nothing else. */
function guideOf(
  { cursor, naming }: StudyBoard,
  { findings, story }: SavedOptions,
): Source['guide'] {
  if (findings?.state !== 'complete' && findings?.state !== 'running') return undefined;
  if (story) return { step: 'story' };
  const count = findings.moments.length;
  const number = findings.moments.findIndex(({ ply }) => ply === cursor.why) + 1;
  if (number === 0) return undefined;
  const { t } = naming.words;
  const begun = cursor.path[cursor.why as number];
  const headline = begun
    ? t('review.line', { pit: parseLetter(begun).pit })
    : t('review.moment-of', { number, count });
  return { step: 'moment', headline };
}

function whichLook(
  { naming }: StudyBoard,
  { findings, story, overtaken, address }: SavedOptions,
): Source['look'] {
  const { t } = naming.words;
  if (overtaken) return { text: t('review.closer-look') };
  if (!findings?.firstLook) return undefined;
  return { text: t('review.first-look'), refresh: story ? `${address}?first=on` : address };
}

/** What the study board has for a game of the player's own. `saved` is its study without the address's lines. */
export function savedSource(
  board: StudyBoard,
  { stored }: SavedGame,
  saved: Study,
  options: SavedOptions,
): Source {
  const { findings, address, refusal } = options;
  const { naming, cursor, match } = board;
  const { t } = naming.words;
  const { id, version, status, opponent, edits } = stored;
  const game = `/games/${id}`;
  const fields = { ...fieldsAt(board), edits, version };
  const edit = (act: 'add' | 'promote' | 'delete'): Action => ({
    id: act,
    label: t(`study.${act}`),
    path: board.page,
    post: { ...fields, act },
    swaps: true,
  });
  const kept = nodeAt(saved.tree, cursor.path) !== undefined;
  const canPromote = kept && promoted(saved.tree, cursor.path, saved.line) !== saved.tree;
  const sideLine = canPromote ? [edit('promote')] : kept ? [] : [edit('add')];
  const atEnd = cursor.path === saved.line;
  const ended = atEnd && status !== 'playing';
  const occasion = tellOccasion(naming.words, stored);
  const costsHint = status === 'playing' && !isRecord(stored);
  const state = findings?.state;
  // At a moment, the board stands before the move that is being spoken of.
  const commented =
    cursor.why === cursor.path.length ? saved.line.slice(0, cursor.why + 1) : cursor.path;
  return {
    form: { method: 'post', path: board.page, fields: { ...fieldsAt(board), version } },
    data: { 'game-id': id, version, ...(ended && { status }) },
    lead: refusal?.text,
    notice:
      atEnd && cursor.why === undefined && !options.story && tellsOfImport(stored)
        ? paragraph(
            ...stored.notice.map(naming.words.tell),
            occasion && t('result.sentence', { result: occasion }),
          )
        : undefined,
    aside: isRecord(stored)
      ? { id: 'to-games', label: t('games.title'), path: '/games' }
      : { id: 'to-game', label: t('study.to-game'), path: game },
    actions: saved.line.startsWith(cursor.path) ? [] : sideLine,
    remove:
      kept && !saved.line.startsWith(cursor.path)
        ? { ...edit('delete'), label: t('study.delete-confirm') }
        : undefined,
    more: [
      { id: 'export', label: t('play.export'), path: `${game}/export` },
      ...(needsPlainExport(saved.setup, saved.line, saved.tree)
        ? [{ id: 'export-plain', label: t('record.export-plain'), path: `${game}/export?plain=on` }]
        : []),
      ...(state === 'complete'
        ? [{ id: 'export-review', label: t('review.export'), path: `${game}/export?review=on` }]
        : []),
      {
        id: 'for-class',
        label: t('share.title'),
        path: pathWith(`${game}/share`, { at: fieldsAt(board).at }),
      },
      ...(opponent === 'human'
        ? [{ id: 'details', label: t('details.title'), path: `${game}/details` }]
        : []),
    ],
    opponent,
    seat: opponent === 'human' ? match.position.turn : stored.seat,
    ...seatingNamed(stored),
    result: ended ? tellOutcome(naming, match, stored) : undefined,
    comment: {
      path: board.page,
      about: commented,
      fields: { ...fields, ...fieldsAt(board, { path: commented }), act: 'comment' },
      draft: refusal?.draft,
    },
    players: playerLinks(stored),
    guide: guideOf(board, options),
    findings,
    review: findings && reviewView(board, findings),
    look: whichLook(board, options),
    moveNote: moveNoteFor(board, options),
    askReview:
      saved.line && state !== 'running' && state !== 'complete'
        ? {
            id: 'review',
            label: t(
              state === 'failed'
                ? 'review.again'
                : costsHint
                  ? 'review.start-hint'
                  : 'review.start',
            ),
            path: `${game}/review`,
            post: {},
            classes: 'primary',
          }
        : undefined,
    askEngine: options.engineCostsClimb
      ? {
          id: 'use-engine',
          label: t('study.use-engine'),
          path: board.page,
          post: { ...fieldsAt(board), act: 'engine' },
          swaps: true,
        }
      : undefined,
    poll: state === 'running' && !findings?.ended ? address : undefined,
  };
}
