import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { within } from '../../rules/errors.ts';
import { OPPONENTS, OUTCOMES } from '../../store/stored-game.ts';
import { gameField, idParams, oneOf, optional, toNumber, whole } from '../fields.ts';
import { seeOther, showPage } from '../render.ts';
import { entryOf, gamesView } from './model.ts';
import { trendView } from './trend.ts';

const listSchema = {
  querystring: optional({
    game: gameField,
    opponent: oneOf(OPPONENTS),
    result: oneOf(OUTCOMES),
    page: whole,
  }),
};
const actSchema = { params: idParams, body: optional({ version: whole }) };

export const historyRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, history } = app.play;

  app.get('/games', { schema: listSchema }, async ({ visitor, words, query }, reply) => {
    const filter = { game: query.game, opponent: query.opponent, outcome: query.result };
    const page = within('page', query.page ?? '1', 1, 100_000);
    const found = await history.page(visitor, filter, page, (game) => entryOf(words, game));
    const trend = trendView(words, await history.accuracies(visitor));
    const model = gamesView(words, filter, page, found, history.tallies(visitor), trend);
    return showPage(reply, 'games/list', model, {
      title: words.t('games.title'),
      section: 'games',
    });
  });

  app.post('/games/:id/resume', { schema: actSchema }, async ({ visitor, params }, reply) => {
    games.resume(visitor, params.id);
    return seeOther(reply, `/games/${params.id}`);
  });

  app.post('/games/:id/delete', { schema: actSchema }, async ({ visitor, params, body }, reply) => {
    games.remove(visitor, params.id, toNumber(body.version));
    return seeOther(reply, '/games');
  });

  app.post('/record/reset', async ({ visitor }, reply) => {
    history.resetTallies(visitor);
    return seeOther(reply, '/games');
  });
};
