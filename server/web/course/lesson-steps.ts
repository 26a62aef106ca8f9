/** The order of a lesson's steps: which one an address names, and what follows it. */
import type { FastifyRequest } from 'fastify';
import { type Demonstration, demonstrationsOf } from '../../exercises/course/demonstration.ts';
import type { LessonExercise } from '../../exercises/course/exercise.ts';
import type { LessonId } from '../../exercises/course/rules-of-thumb.ts';
import { within } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { everyExerciseOf, exercisesOf } from '../../services/course/shipped.ts';
import { isPosted } from '../exercise/answer.ts';
import type { Answer, Posed } from '../exercise/kind.ts';
import type { Action } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { MISTAKES } from '../puzzles/mistake.ts';
import { exercisePath, lessonPath } from './addresses.ts';
import { demonstration, type LessonStep, lessonQuestion, ownPosition } from './lesson.ts';

type LessonAddress = Answer &
  Partial<Record<'step' | 'exercise' | 'from' | 'again' | 'tried', string>>;

/** Its steps are the demonstrations, the example, and what is asked. The player's own position may follow. */
export interface Lesson {
  readonly game: Game;
  readonly id: LessonId;
  readonly demonstrations: readonly Demonstration[];
  readonly example: LessonExercise;
  /** The exercises, and then the exception. */
  readonly asked: readonly LessonExercise[];
  readonly practice: readonly LessonExercise[];
}

export function lessonOf(game: Game, idea: string): Lesson {
  const [example, ...others] = exercisesOf(game).filter(({ lesson }) => lesson === idea);
  if (!example) throw new HttpProblem(404, { code: 'course.no-lesson' });
  return {
    ...{ game, example, id: example.lesson },
    demonstrations: demonstrationsOf(game, example.lesson),
    asked: others.filter(({ role }) => role !== 'practice'),
    practice: others.filter(({ role }) => role === 'practice'),
  };
}

const lengthOf = ({ demonstrations, asked }: Lesson): number =>
  demonstrations.length + 1 + asked.length;

/** Absent for a demonstration, and for the player's own position. */
export function exerciseAt(
  lesson: Lesson,
  { step = '1', exercise }: LessonAddress,
): LessonExercise | undefined {
  const { game, demonstrations, example, asked } = lesson;
  if (!exercise)
    return [example, ...asked][
      within('step', step, 1, lengthOf(lesson) + 1) - 1 - demonstrations.length
    ];
  const found = everyExerciseOf(game).find(({ id }) => id === exercise);
  if (found?.lesson !== lesson.id) throw new HttpProblem(404, { code: 'course.no-lesson' });
  return found;
}

export function addressOf({ game, id }: Lesson, asked: LessonAddress): string {
  const { step, exercise, pit, show, from, again, tried } = asked;
  return lessonPath(game, id, { step, exercise, pit, show, from, again, tried });
}

export const closingPath = ({ game, id }: Lesson): string => lessonPath(game, id, { done: 'on' });

/** `ownFollows` is true if the player's own position comes after the last step. */
function onwardOf(
  { visitor, words: { t }, server }: FastifyRequest,
  lesson: Lesson,
  asked: LessonAddress,
  ownFollows: boolean,
): Action[] {
  const { game, id } = lesson;
  const [step, total] = [Number(asked.step ?? 1), lengthOf(lesson)];
  if (asked.exercise && asked.again)
    return [{ id: 'next', label: t('review.next'), path: MISTAKES }];
  const finish = { id: 'done', label: t('course.finish'), path: closingPath(lesson) };
  if (asked.exercise) {
    const fresh = server.services.course.nextPractice(
      visitor,
      lesson.practice,
      exerciseAt(lesson, asked),
    );
    const label = t('course.more-practice');
    return [{ id: 'practise', label, path: exercisePath(fresh), swaps: true }, finish];
  }
  if (step >= total + Number(ownFollows)) return [{ ...finish, key: 'n' }];
  const label = t(step < total ? 'review.next' : 'course.to-own');
  const path = lessonPath(game, id, { step: step + 1, from: asked.from });
  return [{ id: 'next', key: 'n', label, path, swaps: true }];
}

/** Absent for the player's own position, if they have none. */
export async function posedStep(
  request: FastifyRequest,
  lesson: Lesson,
  asked: LessonAddress,
): Promise<Posed | undefined> {
  const { visitor, words, server } = request;
  const { t } = words;
  const { game, id } = lesson;
  const { from, again, tried } = asked;
  const exercise = exerciseAt(lesson, asked);
  const [step, total] = [Number(asked.step ?? 1), lengthOf(lesson)];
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
    fields: asked.exercise ? { exercise: asked.exercise, again, tried } : { step, from, tried },
    onward: () => onwardOf(request, lesson, asked, own !== undefined),
  };
  if (exercise) return lessonQuestion(request, exercise, at);
  const shown = lesson.demonstrations[step - 1];
  return shown ? demonstration(words, shown, step, at) : own && ownPosition(words, own, at);
}
