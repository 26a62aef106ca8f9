import type { FastifyRequest } from 'fastify';
import { type Attempt, retryOf } from '../../exercises/attempt.ts';
import { type LessonExercise, matchOf } from '../../exercises/course/exercise.ts';
import type { Plan } from '../../exercises/course/pupil.ts';
import { type Reading, readingOf } from '../../exercises/course/reading.ts';
import type { LessonId } from '../../exercises/course/rules-of-thumb.ts';
import type { Game } from '../../rules/game.ts';
import { figuresOf } from '../../services/course/shipped.ts';
import type { Mistake } from '../../services/reviews/reviews.ts';
import type { Words } from '../../words/words.ts';
import { lessonNaming, type Naming, namingOf } from '../board/naming.ts';
import { type ExercisePage, type Feedback, type Posed, toneOf } from '../exercise/kind.ts';
import type { Action, Fields } from '../http/forms.ts';
import { retryFeedback } from '../study/retry.ts';
import { coursePath, lessonPath } from './addresses.ts';
import {
  rightFeedback,
  rivalMarks,
  tellLesson,
  tellPrompt,
  tellSeat,
  wrongFeedback,
} from './sentences.ts';

/** Where a board stands in its lesson. */
export interface LessonStep extends Pick<Posed, 'answer' | 'address' | 'bookmark'> {
  readonly game: Game;
  readonly lesson: LessonId;
  readonly aside: string;
  /** The fields that name it in an address. */
  readonly fields: Fields;
  onward(): Action[];
}

/** The example takes three steps: the idea, the pit that tempts, and the pit that the idea finds. */
export const EXAMPLE_STEPS = 3;

function lessonPage(words: Words, step: LessonStep): Omit<ExercisePage, 'feedback'> {
  const { t } = words;
  const { game, lesson, aside, fields } = step;
  const headline = t(`coach.${lesson}.name`);
  return {
    naming: lessonNaming(words, game),
    frame: {
      title: `${headline} · ${t(`game.${game.id}`)}`,
      description: tellLesson(words, game, lesson),
      section: 'learn',
    },
    headline,
    aside,
    course: coursePath(game),
    form: { method: 'post', path: lessonPath(game, lesson), fields },
    buttons: {
      onward: step.onward(),
      solution: { label: t('review.answer') },
      again: { key: 'n' },
    },
  };
}

const exerciseOf =
  (exercise: LessonExercise, reading: Reading): Posed['exercise'] =>
  () => ({
    setup: matchOf(exercise).setup,
    moves: exercise.moves,
    goal: { kind: 'lesson', reading },
  });

export function lessonExample(
  words: Words,
  example: LessonExercise,
  number: number,
  step: LessonStep,
): Posed {
  const { t } = words;
  const { game, lesson, id } = example;
  const [naming, reading] = [lessonNaming(words, game), readingOf(example)];
  const { rival, right } = reading;
  return {
    ...step,
    exercise: exerciseOf(example, reading),
    answer: { pit: [undefined, rival.pit, right.pit][number - 1] },
    page: () => ({
      ...lessonPage(words, step),
      worked: true,
      data: { exercise: id },
      context:
        number > 1
          ? tellSeat(words, example)
          : t('course.figure', { found: figuresOf(game).lessons[lesson] }),
      feedback: [
        { text: tellLesson(words, game, lesson) },
        wrongFeedback(naming, example, reading, rival),
        { lead: t('course.with'), ...rightFeedback(naming, example, reading) },
      ][number - 1],
    }),
  };
}

function feedbackFor(
  naming: Naming,
  exercise: LessonExercise,
  reading: Reading,
  tried: Attempt,
): Feedback {
  const { words } = naming;
  const { t } = words;
  if (toneOf(tried) === 'right')
    return { lead: t('retry.yes'), ...rightFeedback(naming, exercise, reading) };
  if (toneOf(tried) === 'wrong') {
    const plan = reading.plans.find(({ pit }) => pit === tried.moves[0].pit) as Plan;
    return wrongFeedback(naming, exercise, reading, plan);
  }
  if (exercise.role !== 'exception')
    return { lead: t('course.your-move'), text: tellPrompt(words, exercise) };
  const text = t('course.exception', reading.rival);
  return { lead: t('course.careful'), text, marks: rivalMarks(words, reading) };
}

export function lessonQuestion(
  request: FastifyRequest,
  exercise: LessonExercise,
  step: LessonStep,
): Posed {
  const { words, visitor, server } = request;
  const reading = readingOf(exercise);
  return {
    ...step,
    exercise: exerciseOf(exercise, reading),
    note: (verdict) => server.services.course.noteLesson(visitor, exercise, verdict),
    page: (tried) => ({
      ...lessonPage(words, step),
      data: { exercise: exercise.id },
      context: tellSeat(words, exercise),
      feedback: feedbackFor(lessonNaming(words, step.game), exercise, reading, tried),
    }),
  };
}

/** A lesson's last step: the move of the player's own game at which the coach named its idea. */
export const ownPosition = (words: Words, { findings, ply }: Mistake, step: LessonStep): Posed => ({
  ...step,
  exercise: () => retryOf(findings, ply),
  page(tried) {
    const page = lessonPage(words, step);
    const naming = namingOf(words, findings.stored, findings.side);
    return {
      ...page,
      naming,
      context: words.t('course.own-game'),
      feedback: { ...retryFeedback(naming, findings, ply, tried), lesson: undefined },
      form: { ...page.form, method: 'get' },
      buttons: { ...page.buttons, again: undefined },
    };
  },
});
