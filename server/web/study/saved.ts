import { nodeAt, promoted } from '../../rules/tree.ts';
import { seatingNamed } from '../../services/exports/exports.ts';
import { isRecord } from '../../services/games/saved-game.ts';
import { tellsOfImport } from '../../services/imports/imports.ts';
import type { Study } from '../../services/studies/studies.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { tellOccasion } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { tellOutcome } from '../board/outcome.ts';
import { playerLinks } from '../explorer/parts.ts';
import { type Action, pathWith } from '../http/forms.ts';
import { commentForm } from './comment.ts';
import type { StudyPage, StudyParts } from './model.ts';
import { fieldsAt, type StudyBoard } from './study-board.ts';

/** An edit that was refused, and the comment that was typed for it. */
export interface RefusedEdit {
  readonly text: string;
  readonly draft?: string;
}

interface SavedOptions {
  /** The review's first page is shown. */
  readonly story: boolean;
  /** The engine or the explorer is switched on, but waits until the player agrees to give up a climb. */
  readonly engineCostsClimb: boolean;
  readonly refusal?: RefusedEdit;
}

/** What the study board has for a game of the player's own. `saved` is its study without the address's lines. */
export function savedPage(
  board: StudyBoard,
  stored: StoredGame,
  saved: Study,
  { story, engineCostsClimb, refusal }: SavedOptions,
): { page: StudyPage; parts: StudyParts } {
  const { naming, cursor, match } = board;
  const { t } = naming.words;
  const { id, version, status, opponent, edits } = stored;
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
  const inGame = saved.line.startsWith(cursor.path);
  const atEnd = cursor.path === saved.line;
  const ended = atEnd && status !== 'playing';
  const occasion = tellOccasion(naming.words, stored);
  const seat = opponent === 'human' ? match.position.turn : stored.seat;
  const page: StudyPage = {
    form: { method: 'post', path: board.page, fields: { ...fieldsAt(board), version } },
    data: { 'game-id': id, version, ...(ended && { status }) },
    lead: refusal?.text,
    notice:
      atEnd && cursor.why === undefined && !story && tellsOfImport(stored)
        ? paragraph(
            ...stored.notice.map(naming.words.tell),
            occasion && t('result.sentence', { result: occasion }),
          )
        : undefined,
    aside: isRecord(stored)
      ? { id: 'to-games', label: t('games.title'), path: '/games' }
      : { id: 'to-game', label: t('study.to-game'), path: `/games/${id}` },
    actions: inGame ? [] : sideLine,
    more:
      opponent === 'human'
        ? [{ id: 'details', icon: 'user', label: t('details.title'), path: `/games/${id}/details` }]
        : [],
    seating: seatingNamed(stored) ?? { opponent, seat },
    result: ended ? tellOutcome(naming, match, stored) : undefined,
    askEngine: engineCostsClimb
      ? {
          id: 'use-engine',
          label: t('study.use-engine'),
          path: board.page,
          post: { ...fieldsAt(board), act: 'engine' },
          swaps: true,
        }
      : undefined,
  };
  const parts = {
    comment: commentForm(board, fields, refusal?.draft),
    remove: kept && !inGame ? { ...edit('delete'), label: t('study.delete-confirm') } : undefined,
    players: playerLinks(stored),
    sharePage: pathWith(`/games/${id}/share`, { at: fieldsAt(board).at }),
    deleting: stored.listed ? { path: `/games/${id}/delete`, version } : undefined,
  };
  return { page, parts };
}
