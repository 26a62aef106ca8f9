import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { quote } from '../../rules/errors.ts';
import { nameKey } from '../../services/explorer/entry.ts';
import { HttpProblem } from '../http/problems.ts';
import { showPage } from '../http/render.ts';
import { nameField } from './fields.ts';
import { playerView } from './player.ts';

const schema = { querystring: Type.Object({ name: nameField }) };

export const playerRoutes: FastifyPluginAsyncTypebox = async (app) => {
  app.get('/players', { schema }, async ({ visitor, words, query }, reply) => {
    const found = nameKey(query.name) && (await app.services.explorer.player(visitor, query.name));
    if (!found || found.latest.length === 0)
      throw new HttpProblem(404, { code: 'player.unknown', name: quote(query.name) });
    const model = playerView(words, query.name, found);
    return showPage(reply, 'explorer/player', model, {
      title: model.name,
      section: 'games',
      game: found.latest[0].setup.game.id,
    });
  });
};
