import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { forEachRule } from '../../rules/house-rules.ts';
import { lastOwnMove, load } from '../../services/games/saved-game.ts';
import { storageFault } from '../../store/database.ts';
import { AGREEMENTS, OPPONENTS } from '../../store/tables/stored-game.ts';
import {
  gameField,
  idParams,
  oneOf,
  optional,
  ruleFields,
  sideField,
  switchField,
  text,
  toNumber,
  whole,
} from '../http/fields.ts';
import { seeOther, wantsFragment } from '../http/render.ts';
import { showChange, showGame, unseenOpening } from './show.ts';

const homeSchema = { querystring: optional({ game: gameField }) };
const hintSchema = { params: idParams, body: optional({ version: whole, gently: switchField }) };
const startSchema = {
  body: optional({
    game: gameField,
    opponent: oneOf(OPPONENTS),
    seeds: whole,
    first: sideField,
    seat: sideField,
    position: text,
    save: oneOf(['no']),
    after: text,
    tutorial: oneOf(['done']),
    ...ruleFields,
  }),
};
const gameSchema = { params: idParams };
const moveSchema = {
  params: idParams,
  querystring: optional({ side: sideField }),
  body: Type.Object({ pit: whole, version: whole }),
};
const undoSchema = { params: idParams, body: Type.Object({ version: whole }) };
const agreeSchema = {
  params: idParams,
  body: Type.Object({ how: oneOf(AGREEMENTS), version: Type.Optional(whole) }),
};
const actSchema = { params: idParams, body: optional({ version: whole }) };

export const playRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, turns, course } = app.services;

  app.get('/', { schema: homeSchema }, async ({ visitor, query }, reply) => {
    try {
      const game = await games.current(visitor, query.game);
      return showGame(reply, game, unseenOpening(game));
    } catch (error) {
      // A new game cannot be saved, so the player keeps the board that they have.
      const current = query.game && storageFault(error) && games.latest(visitor);
      if (!query.game || !current) throw error;
      const refusal = {
        code: 'refusal.cannot-start',
        game: { code: `game.${query.game}` },
      } as const;
      return showGame(reply.code(503).header('retry-after', 30), load(current), { refusal });
    }
  });

  app.post('/games', { schema: startSchema }, async ({ visitor, body }, reply) => {
    const { game, opponent, seeds, first, seat, position, save, after } = body;
    const form = {
      game,
      opponent,
      seeds: toNumber(seeds),
      first,
      seat,
      position,
      after,
      remember: !save,
    };
    const started = await games.start(visitor, { ...form, ...forEachRule((field) => body[field]) });
    if (body.tutorial) course.tick(visitor, started.match.game, 'tutorial');
    return showChange(reply, started, unseenOpening(started));
  });

  app.get('/games/:id', { schema: gameSchema }, async (request, reply) => {
    const game = await games.settled(request.visitor, request.params.id);
    return showGame(reply, game, wantsFragment(request) ? {} : unseenOpening(game));
  });

  app.post(
    '/games/:id/moves',
    { schema: moveSchema },
    async ({ visitor, params, query, body }, reply) => {
      const form = { pit: Number(body.pit), version: Number(body.version), side: query.side };
      const game = await turns.move(visitor, params.id, form);
      return showChange(reply, game, { sowFrom: lastOwnMove(game.stored, game.match) });
    },
  );

  app.post('/games/:id/undo', { schema: undoSchema }, async ({ visitor, params, body }, reply) =>
    showChange(reply, await turns.undo(visitor, params.id, Number(body.version))),
  );

  app.post('/games/:id/hint', { schema: hintSchema }, async ({ visitor, params, body }, reply) =>
    showChange(
      reply,
      await turns.hint(visitor, params.id, toNumber(body.version), Boolean(body.gently)),
    ),
  );

  app.post('/games/:id/resign', { schema: actSchema }, async ({ visitor, params, body }, reply) =>
    showChange(reply, await turns.resign(visitor, params.id, toNumber(body.version))),
  );

  app.post('/games/:id/agree', { schema: agreeSchema }, async ({ visitor, params, body }, reply) =>
    showChange(reply, await turns.agree(visitor, params.id, body.how, toNumber(body.version))),
  );

  app.post('/games/:id/flip', { schema: actSchema }, async ({ visitor, params, body }, reply) => {
    games.flip(visitor, params.id, toNumber(body.version));
    return seeOther(reply, `/games/${params.id}`);
  });

  // Without JavaScript, a refused form leaves its address in the bar, and browsers revisit that.
  for (const act of ['moves', 'undo', 'hint', 'resign', 'agree', 'flip', 'delete']) {
    app.get(`/games/:id/${act}`, { schema: gameSchema }, async ({ visitor, params }, reply) =>
      seeOther(reply, `/games/${games.find(visitor, params.id).id}`),
    );
  }
};
