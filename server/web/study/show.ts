import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Analysis } from '../../ai/search/analysis.ts';
import type { Match } from '../../rules/match.ts';
import { showScreen } from '../render.ts';
import type { Desk } from './desk.ts';
import { type Source, studyView } from './model.ts';

/** A search is waited for only when the address asks, so the engine never holds up navigation. */
export async function engineOn(
  { server, visitor }: FastifyRequest,
  match: Match,
  wait: boolean,
): Promise<Analysis | undefined> {
  if (match.over) return undefined;
  return wait ? server.play.engine.analyse(visitor, match) : server.play.engine.known(match);
}

export function showStudy(
  reply: FastifyReply,
  desk: Desk,
  source: Source,
  address: string,
): FastifyReply {
  const { t } = desk.cast.words;
  const { id } = desk.match.game;
  const model = studyView(desk, source);
  const title = t('study.title', { game: t(`game.${id}`) });
  return showScreen(reply, 'study/board', model, {
    title,
    section: 'analyse',
    game: id,
    address,
    refresh: model.waits[0]?.path,
  });
}
