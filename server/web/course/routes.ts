import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type, { type Static } from 'typebox';
import type { Ending } from '../../exercises/course/ending.ts';
import { InputError, within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { endingsOf } from '../../services/course/shipped.ts';
import type { Visitor } from '../../services/players/visitor.ts';
import { progressOf } from '../../services/reviews/progress.ts';
import { oneOf, optional, pitsField, switchField, whole } from '../http/fields.ts';
import { HttpProblem } from '../http/problems.ts';
import { seeOther, showPage, showScreen } from '../http/render.ts';
import { gameAt, gameParams as params } from '../learn/game-at.ts';
import { endingPath, pathAfter } from './addresses.ts';
import { endingView } from './ending.ts';
import { pathView } from './path.ts';

const tickBody = Type.Object({ done: oneOf(['tutorial', 'counting']) });
const endingFields = optional({
  number: whole,
  pits: pitsField,
  pit: whole,
  show: oneOf(['solution']),
  again: switchField,
});
type Asked = Static<typeof endingFields>;

const addressOf = (ending: Ending, { pits, pit, show, again }: Asked): string =>
  endingPath(ending, { pits, pit, show, again });

export async function showPath(reply: FastifyReply, game: Game): Promise<FastifyReply> {
  const { visitor, words } = reply.request;
  const { course, history, puzzles, practice, reviews } = reply.server.services;
  const { commonest } = await progressOf(reviews, visitor, game);
  const model = pathView(words.at(game), game, {
    ...course.standing(visitor, game),
    rung: history.rung(visitor, game.id),
    rating: puzzles.standing(visitor, game).rating,
    solvedToday: puzzles.solvedToday(visitor),
    due: practice.due(visitor).length,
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

  function endingAt(visitor: Visitor, game: Game, { number }: Asked): Ending {
    const all = endingsOf(game);
    if (all.length === 0) throw new HttpProblem(404, { code: 'problem.no-page' });
    return number
      ? all[within('number', number, 1, all.length) - 1]
      : course.nextEnding(visitor, game);
  }

  app.get('/learn/:game/course', { schema: { params } }, async (request, reply) =>
    showPath(reply, gameAt(request.params)),
  );

  app.post(
    '/learn/:game/course',
    { schema: { params, body: tickBody } },
    async (request, reply) => {
      const game = gameAt(request.params);
      course.tick(request.visitor, game, request.body.done);
      course.bookmark(request.visitor, game, request.body.done);
      return seeOther(reply, pathAfter(game, request.body.done));
    },
  );

  app.get(
    '/learn/:game/endings',
    { schema: { params, querystring: endingFields } },
    async (request, reply) => {
      const { visitor, query } = request;
      const game = gameAt(request.params);
      const { words } = request;
      const ending = endingAt(visitor, game, query);
      return showScreen(reply, 'course/board', endingView(words, ending, query), {
        title: `${words.t('course.step.endings')} · ${words.t(`game.${game.id}`)}`,
        section: 'learn',
        game: game.id,
        address: addressOf(ending, query),
      });
    },
  );

  app.post(
    '/learn/:game/endings',
    { schema: { params, body: endingFields } },
    async (request, reply) => {
      const { visitor, body } = request;
      const ending = endingAt(visitor, gameAt(request.params), body);
      if (!body.pit && !body.show) throw new InputError({ code: 'field.missing', field: 'pit' });
      course.playEnding(visitor, ending, body.pits ?? '', body.show ? undefined : Number(body.pit));
      if (!body.again) course.bookmark(visitor, ending.game, 'endings');
      return seeOther(reply, addressOf(ending, body));
    },
  );
};
