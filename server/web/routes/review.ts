import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { idParams, optional, toNumber, whole } from '../fields.ts';
import { retryView } from '../models/retry.ts';
import { reviewView } from '../models/review.ts';
import { seeOther, showPage, wantsFragment } from '../replies.ts';

const schema = { params: idParams };
const retrySchema = { params: idParams, querystring: optional({ ply: whole, pit: whole }) };

export const reviewRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, reviews } = app.play;

  app.post('/games/:id/review', { schema }, async ({ visitor, params }, reply) => {
    const row = games.row(visitor, params.id);
    await visitor.mayUseEngine();
    reviews.request(row);
    return seeOther(reply, `/games/${row.id}/review`);
  });

  app.get('/games/:id/review', { schema }, async (request, reply) => {
    const game = games.open(request.visitor, request.params.id);
    const model = reviewView(game, reviews.of(game.row));
    if (!wantsFragment(request)) return showPage(reply, 'review', model);
    if (!model.running) reply.header('hx-refresh', 'true');
    return reply.view('fragments/progress', model);
  });

  app.get(
    '/games/:id/retry',
    { schema: retrySchema },
    async ({ visitor, params, query }, reply) => {
      const game = games.open(visitor, params.id);
      const analyses = reviews.of(game.row)?.analyses;
      const model = analyses && retryView(game, analyses, toNumber(query.ply), query.pit);
      return model
        ? showPage(reply, 'retry', model)
        : seeOther(reply, `/games/${game.row.id}/review`);
    },
  );
};
