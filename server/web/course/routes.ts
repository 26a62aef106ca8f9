import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type, { type Static } from 'typebox';
import type { LessonExercise } from '../../exercises/course/exercise.ts';
import { within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { endingsOf } from '../../services/course/shipped.ts';
import { trendOf } from '../../services/reviews/trend.ts';
import { addAnswerRoutes, answerExercise, isPosted, requireAnswer } from '../exercise/answer.ts';
import { oneOf, optional, pitsField, switchField, text, whole } from '../http/fields.ts';
import { HttpProblem } from '../http/problems.ts';
import { seeOther, showPage } from '../http/render.ts';
import { gameAt, learnFrame, gameParams as params } from '../learn/game-at.ts';
import { lessonSheet } from '../paper/lesson-sheet.ts';
import { showSheet } from '../paper/sheet.ts';
import { pathAfter } from './addresses.ts';
import { showClosing } from './closing.ts';
import { posedEnding } from './ending.ts';
import { addressOf, closingPath, exerciseAt, lessonOf, posedStep } from './lesson-steps.ts';
import { pathView } from './path.ts';
import { todayOf } from './today.ts';

const tickSchema = { params, body: Type.Object({ done: oneOf(['tutorial', 'counting']) }) };
const endingFields = optional({
  number: whole,
  pits: pitsField,
  pit: whole,
  show: oneOf(['solution']),
  again: switchField,
});

const lessonParams = Type.Object({ game: text, idea: text });
const lessonFields = optional({
  step: whole,
  /** In place of a step, the id of one position to practise. */
  exercise: text,
  pit: whole,
  show: oneOf(['solution']),
  /** The game and the move of the review that led here. */
  from: Type.String({ pattern: '^[\\w-]{1,40}\\.[0-9]{1,5}$' }),
  /** It has come back, and leads on to whatever else has. */
  again: switchField,
  /** A pit has been tried already, so the question comes with a pointer. */
  tried: switchField,
  done: switchField,
  print: switchField,
});
type Asked = Static<typeof lessonFields>;

/** The steps up to the example and the player's own position store nothing, and nor does a pit that is not on the board. */
const isNoted = (exercise: LessonExercise | undefined, { pit, show, step }: Asked): boolean =>
  exercise !== undefined &&
  !(exercise.role === 'example' && step) &&
  (show !== undefined || exercise.costs[Number(pit) - 1] !== undefined);

async function answerLesson(
  reply: FastifyReply,
  named: Static<typeof lessonParams>,
  asked: Asked,
): Promise<FastifyReply> {
  const { request } = reply;
  const game = gameAt(named);
  const lesson = lessonOf(game, named.idea);
  if (!isPosted(request) && asked.print)
    return showSheet(reply, game, lessonSheet(request.words, lesson));
  if (!isPosted(request) && asked.done) return showClosing(reply, lesson);
  if (isPosted(request) && !isNoted(exerciseAt(lesson, asked), asked)) {
    requireAnswer(asked);
    return seeOther(reply, addressOf(lesson, asked));
  }
  const posed = await posedStep(request, lesson, asked);
  if (!posed) return seeOther(reply, closingPath(lesson));
  return answerExercise(reply, posed);
}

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
  return showPage(reply, 'course/path', model, { ...learnFrame(model.title, game), dated: true });
}

/** A game's path, its lessons and its endings. */
export const courseRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { course } = app.services;

  app.get('/learn/:game/course', { schema: { params } }, async (request, reply) =>
    showPath(
      reply,
      gameAt(request.params, ({ course }) => course),
    ),
  );

  app.post('/learn/:game/course', { schema: tickSchema }, async (request, reply) => {
    const game = gameAt(request.params, ({ course }) => course);
    course.tick(request.visitor, game, request.body.done);
    course.bookmark(request.visitor, game, request.body.done);
    return seeOther(reply, pathAfter(game, request.body.done));
  });

  const lessonSchema = { params: lessonParams, fields: lessonFields };
  addAnswerRoutes(app, '/learn/:game/course/:idea', lessonSchema, answerLesson);

  const endingSchema = { params, fields: endingFields };
  addAnswerRoutes(app, '/learn/:game/endings', endingSchema, (reply, address, asked) => {
    const game = gameAt(address);
    const all = endingsOf(game);
    if (all.length === 0) throw new HttpProblem(404, { code: 'problem.no-page' });
    const ending = asked.number
      ? all[within('number', asked.number, 1, all.length) - 1]
      : course.nextEnding(reply.request.visitor, game);
    return answerExercise(reply, posedEnding(reply.request, ending, asked));
  });
};
