import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyRequest } from 'fastify';
import Type, { type Static } from 'typebox';
import type { LessonExercise } from '../../exercises/course/exercise.ts';
import { within } from '../../rules/errors.ts';
import { exercisesOf } from '../../services/course/shipped.ts';
import { addAnswerRoutes, answerExercise, isPosted, requireAnswer } from '../exercise/answer.ts';
import { oneOf, optional, switchField, text, whole } from '../http/fields.ts';
import type { Action } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { seeOther } from '../http/render.ts';
import { gameAt } from '../learn/game-at.ts';
import { lessonSheet } from '../paper/lesson-sheet.ts';
import { showSheet } from '../paper/sheet.ts';
import { MISTAKES } from '../puzzles/mistake.ts';
import { exercisePath, lessonPath, pathAfter } from './addresses.ts';
import {
  EXAMPLE_STEPS,
  type LessonStep,
  lessonExample,
  lessonQuestion,
  ownPosition,
} from './lesson.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'course.no-lesson': Bare;
  }
}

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

interface Lesson {
  /** What each step shows, up to the exception. The player's own position may follow. */
  readonly steps: readonly LessonExercise[];
  readonly practice: readonly LessonExercise[];
}

function lessonAt(address: Static<typeof params>): Lesson {
  const all = exercisesOf(gameAt(address)).filter(({ lesson }) => lesson === address.idea);
  if (all.length === 0) throw new HttpProblem(404, { code: 'course.no-lesson' });
  return {
    steps: all.flatMap((each) =>
      each.role === 'practice'
        ? []
        : each.role === 'example'
          ? Array(EXAMPLE_STEPS).fill(each)
          : each,
    ),
    practice: all.filter(({ role }) => role === 'practice'),
  };
}

/** Absent for the step that is the player's own position. */
function exerciseAt(
  { steps, practice }: Lesson,
  { step = '1', exercise }: Asked,
): LessonExercise | undefined {
  if (!exercise) return steps[within('step', step, 1, steps.length + 1) - 1];
  const found = [...steps, ...practice].find(
    ({ id, role }) => id === exercise && role !== 'example',
  );
  if (!found) throw new HttpProblem(404, { code: 'course.no-lesson' });
  return found;
}

/** An example and the player's own position store nothing, and nor does a pit that is not on the board. */
const isNoted = (exercise: LessonExercise | undefined, { pit, show }: Asked): boolean =>
  exercise !== undefined &&
  exercise.role !== 'example' &&
  (show !== undefined || exercise.costs[Number(pit) - 1] !== undefined);

/** `ownFollows` is true if the player's own position comes after the lesson's last step. */
function stepOf(
  request: FastifyRequest,
  { steps, practice }: Lesson,
  asked: Asked,
  address: string,
  ownFollows: boolean,
): LessonStep {
  const { visitor, words, server } = request;
  const { t } = words;
  const [{ game, lesson }] = steps;
  const { exercise, from, again } = asked;
  const [step, total] = [Number(asked.step ?? 1), steps.length];
  const number = Math.min(step, total);
  // A look at the first step, as from a review's link, is not yet taking the lesson.
  const bookmark = number > 1 && !isPosted(request) ? { step: lesson, page: number } : undefined;
  const common = { game, lesson, answer: asked, address, bookmark };
  const nextLesson = {
    id: 'next-lesson',
    label: t('course.next-lesson'),
    path: pathAfter(game, lesson),
  };
  const more = (): Action => ({
    id: 'practise',
    label: t('course.more-practice'),
    path: exercisePath(
      server.services.course.nextPractice(
        visitor,
        practice,
        exerciseAt({ steps, practice }, asked),
      ),
    ),
    swaps: true,
  });
  if (exercise) {
    const onward = (): Action[] =>
      again ? [{ id: 'next', label: t('review.next'), path: MISTAKES }] : [more(), nextLesson];
    return { ...common, aside: t('lesson.practise'), fields: { exercise, again }, onward };
  }
  const next = {
    id: 'next',
    key: 'n',
    label: t(step === 1 ? 'course.to-example' : step < total ? 'review.next' : 'course.to-own'),
    path: lessonPath(game, lesson, { step: step + 1, from }),
    swaps: true,
  };
  return {
    ...common,
    aside: t('course.progress', { number, total }),
    fields: { step, from },
    onward: () => (step < total + Number(ownFollows) ? [next] : [nextLesson, more()]),
  };
}

export const lessonRoutes: FastifyPluginAsyncTypebox = async (app) => {
  addAnswerRoutes(
    app,
    '/learn/:game/course/:idea',
    { params, fields },
    async (reply, named, asked) => {
      const { request } = reply;
      const { visitor, words } = request;
      const lesson = lessonAt(named);
      const [{ game, lesson: id }] = lesson.steps;
      const posted = isPosted(request);
      if (asked.print && !posted)
        return showSheet(reply, game, lessonSheet(words, [...new Set(lesson.steps)]));

      const exercise = exerciseAt(lesson, asked);
      const { step, pit, show, from, again } = asked;
      const address = lessonPath(game, id, {
        step,
        exercise: asked.exercise,
        pit,
        show,
        from,
        again,
      });
      if (posted && !isNoted(exercise, asked)) {
        requireAnswer(asked);
        return seeOther(reply, address);
      }
      const number = Number(step ?? 1);
      const atEnd = number >= lesson.steps.length && !asked.exercise && !posted;
      const own = atEnd
        ? await app.services.reviews.mistakeAbout(visitor, game, id, from)
        : undefined;
      const at = stepOf(request, lesson, asked, address, own !== undefined);
      if (exercise?.role === 'example')
        return answerExercise(reply, lessonExample(words, exercise, number, at));
      if (exercise) return answerExercise(reply, lessonQuestion(request, exercise, at));
      return own
        ? answerExercise(reply, ownPosition(words, own, at))
        : seeOther(reply, pathAfter(game, id));
    },
  );
};
