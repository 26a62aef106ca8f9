import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { lastOwnMove } from '../../play/saved-game.ts';
import { OPPONENTS } from '../../store/games.ts';
import {
  gameField,
  idParams,
  oneOf,
  optional,
  sideField,
  text,
  toNumber,
  whole,
} from '../fields.ts';
import { seeOther, showBoard, showGame } from '../replies.ts';

const homeSchema = { querystring: optional({ game: gameField }) };
const startSchema = {
  body: optional({
    game: gameField,
    opponent: oneOf(OPPONENTS),
    seeds: whole,
    first: sideField,
    seat: sideField,
    position: text,
    capture: text,
    leftovers: text,
  }),
};
const moveSchema = {
  params: idParams,
  querystring: optional({ side: sideField }),
  body: Type.Object({ pit: whole, version: whole }),
};
const undoSchema = { params: idParams, body: Type.Object({ version: whole }) };
const actSchema = { params: idParams, body: optional({ version: whole }) };

export const playRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, turns } = app.play;

  app.get('/', { schema: homeSchema }, async ({ visitor, query }, reply) =>
    showGame(reply, await games.current(visitor, query.game)),
  );

  app.post('/games', { schema: startSchema }, async ({ visitor, body }, reply) => {
    const { game, opponent, seeds, first, seat, position, capture, leftovers } = body;
    const form = {
      game,
      opponent,
      seeds: toNumber(seeds),
      first,
      seat,
      position,
      capture,
      leftovers,
    };
    return showBoard(reply, await games.start(visitor, form));
  });

  app.get('/games/:id', { schema: { params: idParams } }, async ({ visitor, params }, reply) =>
    showGame(reply, games.open(visitor, params.id)),
  );

  app.post(
    '/games/:id/moves',
    { schema: moveSchema },
    async ({ visitor, params, query, body }, reply) => {
      const form = { pit: Number(body.pit), version: Number(body.version), side: query.side };
      const game = await turns.move(visitor, params.id, form);
      return showBoard(reply, game, { sowFrom: lastOwnMove(game.row, game.match) });
    },
  );

  app.post('/games/:id/undo', { schema: undoSchema }, async ({ visitor, params, body }, reply) =>
    showBoard(reply, await turns.undo(visitor, params.id, Number(body.version))),
  );

  for (const act of ['hint', 'resign'] as const) {
    app.post(`/games/:id/${act}`, { schema: actSchema }, async ({ visitor, params, body }, reply) =>
      showBoard(reply, await turns[act](visitor, params.id, toNumber(body.version))),
    );
  }

  // Without JavaScript, a refused form leaves its address in the bar, and browsers revisit that.
  for (const act of ['moves', 'undo', 'hint', 'resign']) {
    app.get(
      `/games/:id/${act}`,
      { schema: { params: idParams } },
      async ({ visitor, params }, reply) =>
        seeOther(reply, `/games/${games.row(visitor, params.id).id}`),
    );
  }
};
