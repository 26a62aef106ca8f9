import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Analysis } from '../../engine/search/analysis.ts';
import type { Match } from '../../rules/match.ts';
import { NORTH, SOUTH } from '../../rules/position.ts';
import type { Frame } from '../http/layout.ts';
import { showPage, showScreen } from '../http/render.ts';
import { type CursorQuery, visit } from './cursor.ts';
import { type StudyPage, type StudyParts, studyView } from './model.ts';
import { linkTo, type StudyBoard } from './study-board.ts';

/** A search is waited for only when the address asks, so the engine never holds up navigation. */
export async function engineOn(
  { server, visitor }: FastifyRequest,
  match: Match,
  wait: boolean,
): Promise<Analysis | undefined> {
  if (match.over) return undefined;
  return wait ? server.services.hints.analyse(visitor, match) : server.services.hints.known(match);
}

/** The board of a study that is not the visitor's own, where a press only moves the cursor. */
export async function visitorsBoard(
  request: FastifyRequest,
  game: Match,
  query: CursorQuery & { readonly pit?: string },
  board: Pick<StudyBoard, 'naming' | 'study' | 'cursor' | 'page' | 'fixed'>,
): Promise<StudyBoard> {
  const { cursor } = board;
  const { shown, match } = visit(board.study, game, cursor);
  return {
    ...board,
    study: shown,
    match,
    bottom: cursor.flip ? NORTH : SOUTH,
    analysis: cursor.engine ? await engineOn(request, match, Boolean(query.analyse)) : undefined,
    sow: query.pit ? 1 : Number(query.sow ?? 0),
  };
}

/** Without JavaScript, a page that waits reloads itself. So `writing` shows the comment's form alone. */
export function showStudy(
  reply: FastifyReply,
  board: StudyBoard,
  page: StudyPage,
  parts: StudyParts = {},
  { address = linkTo(board, {}), writing = false } = {},
): FastifyReply {
  const { t } = board.naming.words;
  const { id } = board.match.game;
  const model = studyView(board, page, parts);
  const { comment, screen, waits } = model;
  const frame: Frame = {
    title: t('study.title', { game: t(`game.${id}`) }),
    section: 'analyse',
    game: id,
  };
  if (writing && comment)
    return showPage(reply, 'study/comment', { comment, headline: screen.headline }, frame);
  const refresh = comment?.draft ? undefined : waits[0]?.path;
  return showScreen(reply, 'study/board', model, { ...frame, address, refresh });
}
