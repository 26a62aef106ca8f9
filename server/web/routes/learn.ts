import { randomInt } from 'node:crypto';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { DEFAULT_GAME, GAMES } from '../../rules/games.ts';
import { mostSeeds } from '../../rules/notation.ts';
import { optional, text, whole } from '../fields.ts';
import { drillView } from '../models/drill.ts';
import { helpView } from '../models/help.ts';
import { clockLessonView, lessonView } from '../models/lesson.ts';
import { HttpProblem } from '../problems.ts';
import { seeOther, showPage } from '../replies.ts';

const params = Type.Object({ game: text });
const lessonSchema = { params, querystring: optional({ pit: whole, count: whole }) };
const drillSchema = {
  params,
  querystring: optional({
    set: whole,
    answers: Type.String({ pattern: '^[0-9]{1,2}(-[0-9]{1,2}){0,9}$' }),
    answer: whole,
  }),
};

function gameAt({ game: id }: { game: string }): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game) throw new HttpProblem(404, 'There is no game of that name here.');
  return game;
}

/** Pages that are the same for everyone, and make no player. */
export const learnRoutes: FastifyPluginAsyncTypebox = async (app) => {
  app.get('/help', async (_request, reply) => showPage(reply, 'help', helpView(DEFAULT_GAME)));

  app.get('/help/:game', { schema: { params } }, async (request, reply) =>
    showPage(reply, 'help', helpView(gameAt(request.params))),
  );

  app.get('/learn', async (_request, reply) => showPage(reply, 'learn', clockLessonView()));

  app.get('/learn/:game', { schema: lessonSchema }, async ({ params, query }, reply) => {
    const game = gameAt(params);
    const pit = within('pit', query.pit ?? '3', 1, game.rowLength);
    const count = within('count', query.count ?? '17', 1, mostSeeds(game));
    return showPage(reply, 'lesson', lessonView(game, pit, count));
  });

  app.get('/learn/:game/drill', { schema: drillSchema }, async ({ params, query }, reply) => {
    const game = gameAt(params);
    if (!query.set) return seeOther(reply, `/learn/${game.id}/drill?set=${randomInt(1, 10_000)}`);
    return showPage(
      reply,
      'drill',
      drillView(game, Number(query.set), query.answers, query.answer),
    );
  });
};
