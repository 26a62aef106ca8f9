import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { within } from '../../rules/errors.ts';
import { OPPONENTS, OUTCOMES } from '../../store/games.ts';
import { gameField, idParams, oneOf, optional, toNumber, whole } from '../fields.ts';
import { historyView } from '../models/history.ts';
import { replayView } from '../models/replay.ts';
import { seeOther, showPage, wantsFragment } from '../replies.ts';

const listSchema = {
  querystring: optional({
    game: gameField,
    opponent: oneOf(OPPONENTS),
    result: oneOf(OUTCOMES),
    page: whole,
  }),
};
const replaySchema = { params: idParams, querystring: optional({ ply: whole, from: whole }) };
const flipSchema = { params: idParams, body: optional({ ply: whole }) };

export const historyRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, history } = app.play;

  app.get('/games', { schema: listSchema }, async ({ visitor, query }, reply) => {
    const { game, opponent, result } = query;
    const page = within('page', query.page ?? '1', 1, 100_000);
    const found = history.page(visitor, { game, opponent, outcome: result }, page);
    return showPage(
      reply,
      'games',
      historyView({ game, opponent, result }, page, found, history.totals(visitor)),
    );
  });

  app.get('/games/:id/replay', { schema: replaySchema }, async (request, reply) => {
    const game = games.open(request.visitor, request.params.id);
    // A link can outlive the moves that it points to, after an undo.
    const ply = Math.min(toNumber(request.query.ply) ?? 0, game.match.moves.length);
    if (!wantsFragment(request)) return showPage(reply, 'replay', replayView(game, ply, false));
    return reply
      .header('hx-replace-url', `${app.base}/games/${game.row.id}/replay?ply=${ply}`)
      .view('fragments/replay', replayView(game, ply, ply > (toNumber(request.query.from) ?? ply)));
  });

  app.post('/games/:id/flip', { schema: flipSchema }, async ({ visitor, params, body }, reply) => {
    games.flip(visitor, params.id);
    return seeOther(reply, `/games/${params.id}${body.ply ? `/replay?ply=${body.ply}` : ''}`);
  });

  app.post(
    '/games/:id/resume',
    { schema: { params: idParams } },
    async ({ visitor, params }, reply) => {
      games.resume(visitor, params.id);
      return seeOther(reply, `/games/${params.id}`);
    },
  );

  app.post(
    '/games/:id/delete',
    { schema: { params: idParams } },
    async ({ visitor, params }, reply) => {
      games.remove(visitor, params.id);
      return seeOther(reply, '/games');
    },
  );

  app.post('/record/reset', async ({ visitor }, reply) => {
    history.resetRecord(visitor);
    return seeOther(reply, '/games');
  });
};
