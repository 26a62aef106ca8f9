import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type, { type Static } from 'typebox';
import type { LessonExercise } from '../../exercises/course/exercise.ts';
import { InputError, within } from '../../rules/errors.ts';
import { exercisesOf } from '../../services/course/shipped.ts';
import { oneOf, optional, switchField, text, toNumber, whole } from '../http/fields.ts';
import type { Action } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { seeOther, showScreen } from '../http/render.ts';
import { gameAt } from '../learn/game-at.ts';
import { lessonSheet } from '../paper/lesson-sheet.ts';
import { showSheet } from '../paper/sheet.ts';
import { MISTAKES } from '../puzzles/mistake.ts';
import { exercisePath, lessonPath, pathAfter } from './addresses.ts';
import { type CourseView, EXAMPLE_STEPS, exampleView, questionView } from './lesson.ts';
import { ownPositionView } from './own-position.ts';
import { tellLesson } from './sentences.ts';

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

export const lessonRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { course, reviews } = app.services;

  async function viewOf(
    reply: FastifyReply,
    lesson: Lesson,
    asked: Asked,
  ): Promise<CourseView | undefined> {
    const { visitor, words } = reply.request;
    const { steps, practice } = lesson;
    const [{ game, lesson: id }] = steps;
    const { t } = words;
    const { from, again } = asked;
    const [exercise, step] = [exerciseAt(lesson, asked), Number(asked.step ?? 1)];
    const answer = { pit: toNumber(asked.pit), shown: Boolean(asked.show) };
    const nextLesson = {
      id: 'next-lesson',
      label: t('course.next-lesson'),
      path: pathAfter(game, id),
    };
    const more = (): Action => ({
      id: 'practise',
      label: t('course.more-practice'),
      path: exercisePath(course.nextPractice(visitor, practice, exercise)),
      swaps: true,
    });
    if (exercise && asked.exercise) {
      const onward = again
        ? [{ id: 'next', label: t('review.next'), path: MISTAKES }]
        : [more(), nextLesson];
      const place = {
        aside: t('lesson.practise'),
        fields: { exercise: exercise.id, again },
        onward,
      };
      return questionView(words, exercise, answer, place);
    }

    const own =
      step >= steps.length ? await reviews.mistakeAbout(visitor, game, id, from) : undefined;
    const next = {
      id: 'next',
      key: 'n',
      path: lessonPath(game, id, { step: step + 1, from }),
      swaps: true,
    };
    const label = t(
      step === 1 ? 'course.to-example' : step < steps.length ? 'review.next' : 'course.to-own',
    );
    const place = {
      aside: t('course.progress', { number: Math.min(step, steps.length), total: steps.length }),
      fields: { step, from },
      onward: step < steps.length + (own ? 1 : 0) ? [{ ...next, label }] : [nextLesson, more()],
    };
    if (exercise?.role === 'example') return exampleView(words, exercise, step, place);
    if (exercise) return questionView(words, exercise, answer, place);
    if (!own) return undefined;
    const pit = answer.shown ? own.findings.judged[own.ply]?.bestPit : answer.pit;
    const tried = await reviews.retry(visitor, own.findings, own.ply, pit);
    return ownPositionView(words, id, own, { ...answer, tried }, place);
  }

  app.get(
    '/learn/:game/course/:idea',
    { schema: { params, querystring: fields } },
    async (request, reply) => {
      const lesson = lessonAt(request.params);
      const [{ game, lesson: id }] = lesson.steps;
      const { words } = request;
      if (request.query.print)
        return showSheet(reply, game, lessonSheet(words, [...new Set(lesson.steps)]));
      const model = await viewOf(reply, lesson, request.query);
      if (!model) return seeOther(reply, pathAfter(game, id));
      // A look at the first step, as from a review's link, is not yet taking the lesson.
      const step = Math.min(Number(request.query.step ?? 1), lesson.steps.length);
      if (step > 1) course.bookmark(request.visitor, game, id, step);
      return showScreen(reply, 'course/board', model, {
        title: `${model.screen.headline} · ${words.t(`game.${game.id}`)}`,
        description: tellLesson(words, game, id),
        section: 'learn',
        game: game.id,
        address: addressOf(lesson, request.query),
      });
    },
  );

  app.post(
    '/learn/:game/course/:idea',
    { schema: { params, body: fields } },
    async (request, reply) => {
      const { visitor, body } = request;
      const lesson = lessonAt(request.params);
      const exercise = exerciseAt(lesson, body);
      if (!body.pit && !body.show) throw new InputError({ code: 'field.missing', field: 'pit' });
      if (exercise && exercise.role !== 'example')
        course.answer(visitor, exercise, body.show ? undefined : Number(body.pit));
      return seeOther(reply, addressOf(lesson, body));
    },
  );
};

function addressOf(
  { steps: [{ game, lesson }] }: Lesson,
  { step, exercise, pit, show, from, again }: Asked,
): string {
  return lessonPath(game, lesson, { step, exercise, pit, show, from, again });
}
