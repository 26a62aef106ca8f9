import { tellsOfImport } from '../../play/imports.ts';
import { seatingNamed } from '../../play/records.ts';
import { isRecord, type SavedGame } from '../../play/saved-game.ts';
import type { Study } from '../../play/studies.ts';
import { nodeAt, promoted } from '../../rules/tree.ts';
import { tellOccasion } from '../board/cast.ts';
import { paragraph, tellResult } from '../board/note.ts';
import type { Action } from '../forms.ts';
import { type Desk, fieldsAt } from './desk.ts';
import type { Source } from './model.ts';
import { type Findings, lessonAt, reviewView } from './review.ts';

export interface SavedOptions {
  readonly findings: Findings | undefined;
  /** The page's address, which is fetched again while the review runs. */
  readonly address: string;
  /** The engine is switched on, but waits until the player agrees to give up a climb. */
  readonly engineCostsClimb: boolean;
  /** An edit that was refused, and the comment that was typed for it. */
  readonly refusal?: { readonly text: string; readonly draft?: string };
}

function lessonFor(desk: Desk, { findings }: SavedOptions): Source['lesson'] {
  const { path, why } = desk.spot;
  const ply = why ?? (desk.study.line.startsWith(path) ? path.length - 1 : -1);
  const lesson = findings && lessonAt(desk, findings, ply);
  return (
    lesson && {
      ...lesson,
      onBoard: path === desk.study.line.slice(0, ply),
      alone: why !== undefined,
    }
  );
}

/** What the study board has for a game of the player's own. `saved` is its study without the address's lines. */
export function savedSource(
  desk: Desk,
  { stored }: SavedGame,
  saved: Study,
  options: SavedOptions,
): Source {
  const { findings, address, refusal } = options;
  const { cast, spot, match } = desk;
  const { t } = cast.words;
  const { id, version, status, resigned, opponent, edits } = stored;
  const game = `/games/${id}`;
  const fields = { ...fieldsAt(desk), edits, version };
  const edit = (act: 'add' | 'promote' | 'delete'): Action => ({
    id: act,
    label: t(`study.${act}`),
    path: desk.page,
    post: { ...fields, act },
    swaps: true,
  });
  const kept = nodeAt(saved.tree, spot.path) !== undefined;
  const canPromote = kept && promoted(saved.tree, spot.path, saved.line) !== saved.tree;
  const sideLine = canPromote ? [edit('promote')] : kept ? [] : [edit('add')];
  const atEnd = spot.path === saved.line;
  const ended = atEnd && status !== 'playing';
  const occasion = tellOccasion(cast.words, stored);
  const costsHint = status === 'playing' && !isRecord(stored);
  const state = findings?.review.state;
  return {
    form: { method: 'post', path: desk.page, fields: { ...fieldsAt(desk), version } },
    data: { 'game-id': id, version, ...(ended && { status }) },
    lead: refusal?.text,
    notice:
      atEnd && spot.why === undefined && tellsOfImport(stored)
        ? paragraph(
            ...stored.notice.map(cast.words.tell),
            occasion && t('result.sentence', { result: occasion }),
          )
        : undefined,
    aside: isRecord(stored)
      ? { id: 'to-games', label: t('games.title'), path: '/games' }
      : { id: 'to-game', label: t('study.to-game'), path: game },
    actions: saved.line.startsWith(spot.path) ? [] : sideLine,
    remove:
      kept && !saved.line.startsWith(spot.path)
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
    result: ended ? tellResult(cast, match, status, resigned) : undefined,
    comment: { path: desk.page, fields: { ...fields, act: 'comment' }, draft: refusal?.draft },
    findings,
    review: findings && reviewView(desk, findings),
    lesson: lessonFor(desk, options),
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
          path: desk.page,
          post: { ...fieldsAt(desk), act: 'engine' },
          swaps: true,
        }
      : undefined,
    poll: state === 'running' ? address : undefined,
  };
}
