import type { FastifyRequest } from 'fastify';
import { type Attempt, retryOf } from '../../exercises/attempt.ts';
import type { Demonstration } from '../../exercises/course/demonstration.ts';
import { type LessonExercise, matchOf } from '../../exercises/course/exercise.ts';
import type { Plan } from '../../exercises/course/pupil.ts';
import { type Reading, readingOf } from '../../exercises/course/reading.ts';
import type { LessonId } from '../../exercises/course/rules-of-thumb.ts';
import type { Game } from '../../rules/game.ts';
import type { Mistake } from '../../services/reviews/reviews.ts';
import type { Words } from '../../words/words.ts';
import { lessonNaming, type Naming, namingOf } from '../board/naming.ts';
import { tellMoves } from '../board/note.ts';
import { type ExercisePage, type Feedback, type Posed, toneOf } from '../exercise/kind.ts';
import type { Action, Fields } from '../http/forms.ts';
import { retryFeedback } from '../study/retry.ts';
import { coursePath, lessonPath } from './addresses.ts';
import { demonstrationMarks, planMarks } from './marks.ts';
import {
  questionFeedback,
  rightFeedback,
  tellLesson,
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

/** `number` is its step. The right pit plays its whole line, and it stores nothing. */
export function demonstration(
  words: Words,
  shown: Demonstration,
  number: number,
  step: LessonStep,
): Posed {
  const { game, lesson } = step;
  const { setup, line } = shown;
  const naming = lessonNaming(words, game);
  const feedbackOn = (tried: Attempt): Feedback => {
    const { moves, match } = tried;
    const task = tellLesson(words, game, lesson, `${number}`);
    if (toneOf(tried) === 'open') return { text: task, marks: demonstrationMarks(naming, shown) };
    if (toneOf(tried) === 'wrong') return { lead: words.t('retry.no'), text: task };
    const { position, over } = match;
    return {
      lead: words.t('retry.yes'),
      text: tellLesson(words, game, lesson, `${number}-done`),
      marks: planMarks(naming, lesson, { setup, own: moves, reply: [], position, over }),
    };
  };
  return {
    ...step,
    exercise: () => ({ setup, moves: '', goal: { kind: 'line', line } }),
    page: (tried) => {
      const page = lessonPage(words, step);
      return { ...page, form: { ...page.form, method: 'get' }, feedback: feedbackOn(tried) };
    },
  };
}

function feedbackFor(
  naming: Naming,
  exercise: LessonExercise,
  reading: Reading,
  tried: Attempt,
  triedBefore: boolean,
): Feedback {
  if (toneOf(tried) === 'open')
    return questionFeedback(naming, exercise, reading, triedBefore || exercise.role === 'example');
  // The eye has seen the board play them.
  const unseen = tellMoves(naming, tried.moves);
  if (toneOf(tried) === 'right')
    return { lead: naming.words.t('retry.yes'), unseen, ...rightFeedback(naming, reading) };
  const plan = reading.plans.find(({ pit }) => pit === tried.moves[0].pit) as Plan;
  return { unseen, ...wrongFeedback(naming, exercise, reading, plan, !triedBefore) };
}

export function lessonQuestion(
  request: FastifyRequest,
  exercise: LessonExercise,
  step: LessonStep,
): Posed {
  const { words, visitor, server } = request;
  const { game, lesson, fields } = step;
  const reading = readingOf(exercise);
  return {
    ...step,
    exercise: () => ({
      setup: matchOf(exercise).setup,
      moves: exercise.moves,
      goal: { kind: 'lesson', reading },
    }),
    note: (verdict) => server.services.course.noteLesson(visitor, exercise, verdict),
    page: (tried) => {
      const page = lessonPage(words, step);
      const again = { key: 'n', path: lessonPath(game, lesson, { ...fields, tried: 'on' }) };
      return {
        ...page,
        buttons: { ...page.buttons, again },
        data: { exercise: exercise.id },
        context: tellSeat(words, exercise),
        feedback: feedbackFor(
          lessonNaming(words, game),
          exercise,
          reading,
          tried,
          Boolean(fields.tried),
        ),
      };
    },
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
