/** The order of a lesson's steps: which one an address names, and what follows it. */
import type { FastifyRequest } from 'fastify';
import type { LessonExercise } from '../../exercises/course/exercise.ts';
import { within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { exercisesOf } from '../../services/course/shipped.ts';
import { isPosted } from '../exercise/answer.ts';
import type { Answer, Posed } from '../exercise/kind.ts';
import type { Action } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { MISTAKES } from '../puzzles/mistake.ts';
import { exercisePath, lessonPath, pathAfter } from './addresses.ts';
import {
  EXAMPLE_STEPS,
  type LessonStep,
  lessonExample,
  lessonQuestion,
  ownPosition,
} from './lesson.ts';

type LessonAddress = Answer & Partial<Record<'step' | 'exercise' | 'from' | 'again', string>>;

interface Lesson {
  /** What each step shows, up to the exception. The player's own position may follow. */
  readonly steps: readonly LessonExercise[];
  readonly practice: readonly LessonExercise[];
}

export function lessonOf(game: Game, idea: string): Lesson {
  const all = exercisesOf(game).filter(({ lesson }) => lesson === idea);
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
export function exerciseAt(
  { steps, practice }: Lesson,
  { step = '1', exercise }: LessonAddress,
): LessonExercise | undefined {
  if (!exercise) return steps[within('step', step, 1, steps.length + 1) - 1];
  const found = [...steps, ...practice].find(
    ({ id, role }) => id === exercise && role !== 'example',
  );
  if (!found) throw new HttpProblem(404, { code: 'course.no-lesson' });
  return found;
}

export function addressOf({ steps: [{ game, lesson }] }: Lesson, asked: LessonAddress): string {
  const { step, exercise, pit, show, from, again } = asked;
  return lessonPath(game, lesson, { step, exercise, pit, show, from, again });
}

/** `ownFollows` is true if the player's own position comes after the last step. */
function onwardOf(
  { visitor, words: { t }, server }: FastifyRequest,
  lesson: Lesson,
  asked: LessonAddress,
  ownFollows: boolean,
): Action[] {
  const [{ game, lesson: id }] = lesson.steps;
  const [step, total] = [Number(asked.step ?? 1), lesson.steps.length];
  if (asked.exercise && asked.again)
    return [{ id: 'next', label: t('review.next'), path: MISTAKES }];
  if (!asked.exercise && step < total + Number(ownFollows)) {
    const label = t(
      step === 1 ? 'course.to-example' : step < total ? 'review.next' : 'course.to-own',
    );
    const path = lessonPath(game, id, { step: step + 1, from: asked.from });
    return [{ id: 'next', key: 'n', label, path, swaps: true }];
  }
  const fresh = server.services.course.nextPractice(
    visitor,
    lesson.practice,
    exerciseAt(lesson, asked),
  );
  const more = {
    id: 'practise',
    label: t('course.more-practice'),
    path: exercisePath(fresh),
    swaps: true,
  };
  const next = { id: 'next-lesson', label: t('course.next-lesson'), path: pathAfter(game, id) };
  return asked.exercise ? [more, next] : [next, more];
}

/** Absent for the player's own position, if they have none. */
export async function posedStep(
  request: FastifyRequest,
  lesson: Lesson,
  asked: LessonAddress,
): Promise<Posed | undefined> {
  const { visitor, words, server } = request;
  const { t } = words;
  const [{ game, lesson: id }] = lesson.steps;
  const { from, again } = asked;
  const exercise = exerciseAt(lesson, asked);
  const [step, total] = [Number(asked.step ?? 1), lesson.steps.length];
  const number = Math.min(step, total);
  const atEnd = step >= total && !asked.exercise && !isPosted(request);
  const own = atEnd
    ? await server.services.reviews.mistakeAbout(visitor, game, id, from)
    : undefined;
  const at: LessonStep = {
    game,
    lesson: id,
    answer: asked,
    address: addressOf(lesson, asked),
    // A look at the first step, as from a review's link, is not yet taking the lesson.
    bookmark: number > 1 && !isPosted(request) ? { step: id, page: number } : undefined,
    aside: asked.exercise ? t('lesson.practise') : t('course.progress', { number, total }),
    fields: asked.exercise ? { exercise: asked.exercise, again } : { step, from },
    onward: () => onwardOf(request, lesson, asked, own !== undefined),
  };
  if (exercise?.role === 'example') return lessonExample(words, exercise, step, at);
  return exercise ? lessonQuestion(request, exercise, at) : own && ownPosition(words, own, at);
}
