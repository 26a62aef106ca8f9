import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { endingsOf } from '../../services/course/shipped.ts';
import { trendOf } from '../../services/reviews/trend.ts';
import { addAnswerRoutes, answerExercise } from '../exercise/answer.ts';
import { oneOf, optional, pitsField, switchField, whole } from '../http/fields.ts';
import { HttpProblem } from '../http/problems.ts';
import { seeOther, showPage } from '../http/render.ts';
import { gameAt, gameParams as params } from '../learn/game-at.ts';
import { pathAfter } from './addresses.ts';
import { posedEnding } from './ending.ts';
import { pathView } from './path.ts';
import { todayOf } from './today.ts';

const tickBody = Type.Object({ done: oneOf(['tutorial', 'counting']) });
const fields = optional({
  number: whole,
  pits: pitsField,
  pit: whole,
  show: oneOf(['solution']),
  again: switchField,
});

export async function showPath(reply: FastifyReply, game: Game): Promise<FastifyReply> {
  const { visitor, words } = reply.request;
  const { course, history, puzzles, reviews } = reply.server.services;
  const { commonest } = await trendOf(reviews, visitor, game);
  const model = pathView(words.at(game), game, {
    ...course.pathPosition(visitor, game),
    rung: history.rung(visitor, game.id),
    rating: puzzles.rating(visitor, game).rating,
    today: todayOf(words.at(game), reply.server.services, visitor, game),
    scoreOf: (step) => course.scoreOf(visitor, game, step),
    workOn: commonest?.idea,
  });
  return showPage(reply, 'course/path', model, {
    title: model.title,
    dated: true,
    section: 'learn',
    game: game.id,
  });
}

/** A game's path, and its endings. */
export const courseRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { course } = app.services;

  app.get('/learn/:game/course', { schema: { params } }, async (request, reply) =>
    showPath(reply, gameAt(request.params, 'course')),
  );

  app.post(
    '/learn/:game/course',
    { schema: { params, body: tickBody } },
    async (request, reply) => {
      const game = gameAt(request.params, 'course');
      course.tick(request.visitor, game, request.body.done);
      course.bookmark(request.visitor, game, request.body.done);
      return seeOther(reply, pathAfter(game, request.body.done));
    },
  );

  addAnswerRoutes(app, '/learn/:game/endings', { params, fields }, (reply, address, asked) => {
    const game = gameAt(address);
    const all = endingsOf(game);
    if (all.length === 0) throw new HttpProblem(404, { code: 'problem.no-page' });
    const ending = asked.number
      ? all[within('number', asked.number, 1, all.length) - 1]
      : course.nextEnding(reply.request.visitor, game);
    return answerExercise(reply, posedEnding(reply.request, ending, asked));
  });
};
