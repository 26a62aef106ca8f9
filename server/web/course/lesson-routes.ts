import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type, { type Static } from 'typebox';
import type { LessonExercise } from '../../exercises/course/exercise.ts';
import { addAnswerRoutes, answerExercise, isPosted, requireAnswer } from '../exercise/answer.ts';
import { oneOf, optional, switchField, text, whole } from '../http/fields.ts';
import { seeOther } from '../http/render.ts';
import { gameAt } from '../learn/game-at.ts';
import { lessonSheet } from '../paper/lesson-sheet.ts';
import { showSheet } from '../paper/sheet.ts';
import { pathAfter } from './addresses.ts';
import { addressOf, exerciseAt, lessonOf, posedStep } from './lesson-steps.ts';

const params = Type.Object({ game: text, idea: text });
const fields = optional({
  step: whole,
  /** In place of a step, the id of one position to practise. */
  exercise: text,
  pit: whole,
  show: oneOf(['solution']),
  /** The game and the move of the review that led here. */
  from: Type.String({ pattern: '^[\\w-]{1,40}\\.[0-9]{1,5}$' }),
  /** It has come back, and leads on to whatever else has. */
  again: switchField,
  print: switchField,
});
type Asked = Static<typeof fields>;

/** An example and the player's own position store nothing, and nor does a pit that is not on the board. */
const isNoted = (exercise: LessonExercise | undefined, { pit, show }: Asked): boolean =>
  exercise !== undefined &&
  exercise.role !== 'example' &&
  (show !== undefined || exercise.costs[Number(pit) - 1] !== undefined);

async function answerLesson(
  reply: FastifyReply,
  named: Static<typeof params>,
  asked: Asked,
): Promise<FastifyReply> {
  const { request } = reply;
  const game = gameAt(named);
  const lesson = lessonOf(game, named.idea);
  if (!isPosted(request) && asked.print)
    return showSheet(reply, game, lessonSheet(request.words, [...new Set(lesson.steps)]));
  if (isPosted(request) && !isNoted(exerciseAt(lesson, asked), asked)) {
    requireAnswer(asked);
    return seeOther(reply, addressOf(lesson, asked));
  }
  const posed = await posedStep(request, lesson, asked);
  if (!posed) return seeOther(reply, pathAfter(game, lesson.steps[0].lesson));
  return answerExercise(reply, posed);
}

export const lessonRoutes: FastifyPluginAsyncTypebox = async (app) => {
  addAnswerRoutes(app, '/learn/:game/course/:idea', { params, fields }, answerLesson);
};
