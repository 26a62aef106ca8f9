import { nodeAt, promoted } from '../../rules/tree.ts';
import { seatingNamed } from '../../services/exports/exports.ts';
import { isRecord, type SavedGame } from '../../services/games/saved-game.ts';
import { tellsOfImport } from '../../services/imports/imports.ts';
import type { Reviewed } from '../../services/reviews/reviews.ts';
import type { Study } from '../../services/studies/studies.ts';
import { tellOccasion } from '../board/naming.ts';
import { paragraph, tellResult } from '../board/note.ts';
import type { Action } from '../http/forms.ts';
import type { Source } from './model.ts';
import { moveNoteAt, reviewView } from './review.ts';
import { fieldsAt, type StudyBoard } from './study-board.ts';

export interface SavedOptions {
  readonly findings: Reviewed | undefined;
  /** The page's address, which is fetched again while the review runs. */
  readonly address: string;
  /** The engine is switched on, but waits until the player agrees to give up a climb. */
  readonly engineCostsClimb: boolean;
  /** An edit that was refused, and the comment that was typed for it. */
  readonly refusal?: { readonly text: string; readonly draft?: string };
}

function moveNoteFor(board: StudyBoard, { findings }: SavedOptions): Source['moveNote'] {
  const { path, why } = board.cursor;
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
  const { id, version, status, resigned, opponent, edits } = stored;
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
  return {
    form: { method: 'post', path: board.page, fields: { ...fieldsAt(board), version } },
    data: { 'game-id': id, version, ...(ended && { status }) },
    lead: refusal?.text,
    notice:
      atEnd && cursor.why === undefined && tellsOfImport(stored)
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
      ...(opponent === 'human'
        ? [{ id: 'details', label: t('details.title'), path: `${game}/details` }]
        : []),
    ],
    opponent,
    seat: opponent === 'human' ? match.position.turn : stored.seat,
    ...seatingNamed(stored),
    result: ended ? tellResult(naming, match, status, resigned) : undefined,
    comment: { path: board.page, fields: { ...fields, act: 'comment' }, draft: refusal?.draft },
    findings,
    review: findings && reviewView(board, findings),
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
    poll: state === 'running' ? address : undefined,
  };
}
