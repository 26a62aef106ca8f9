import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Analysis } from '../../engine/search/analysis.ts';
import type { Match } from '../../rules/match.ts';
import { explorerView } from '../explorer/panel.ts';
import { showPage, showScreen } from '../http/render.ts';
import { type Source, studyView } from './model.ts';
import type { StudyBoard } from './study-board.ts';

/** A search is waited for only when the address asks, so the engine never holds up navigation. */
export async function engineOn(
  { server, visitor }: FastifyRequest,
  match: Match,
  wait: boolean,
): Promise<Analysis | undefined> {
  if (match.over) return undefined;
  return wait ? server.services.hints.analyse(visitor, match) : server.services.hints.known(match);
}

/** Without JavaScript, a page that waits reloads itself. So `writing` shows the comment's form alone. */
export async function showStudy(
  reply: FastifyReply,
  board: StudyBoard,
  source: Source,
  address: string,
  writing = false,
): Promise<FastifyReply> {
  const { t } = board.naming.words;
  const { id } = board.match.game;
  const explorer =
    source.askEngine || source.shared ? undefined : await explorerView(reply.request, board);
  const model = studyView(board, source, explorer);
  const title = t('study.title', { game: t(`game.${id}`) });
  const { comment, screen, waits } = model;
  if (writing && comment) {
    const { headline } = screen;
    return showPage(
      reply,
      'study/comment',
      { comment, headline },
      { title, section: 'analyse', game: id },
    );
  }
  return showScreen(reply, 'study/board', model, {
    title,
    section: 'analyse',
    game: id,
    address,
    refresh: comment?.draft ? undefined : waits[0]?.path,
  });
}
