import { type Attempt, attempt } from '../../exercises/attempt.ts';
import { bestPitOf, type LessonExercise, matchOf } from '../../exercises/course/exercise.ts';
import type { Plan } from '../../exercises/course/pupil.ts';
import { type Reading, readingOf } from '../../exercises/course/reading.ts';
import { figuresOf } from '../../services/course/shipped.ts';
import type { Words } from '../../words/words.ts';
import { type ExerciseView, exerciseView, type Feedback, toneOf } from '../board/exercise.ts';
import { lessonNaming, type Naming } from '../board/naming.ts';
import { type Action, type Fields, leading, pathWith } from '../http/forms.ts';
import { coursePath, lessonPath } from './addresses.ts';
import {
  rightFeedback,
  rivalMarks,
  tellLesson,
  tellPrompt,
  tellSeat,
  wrongFeedback,
} from './sentences.ts';

declare module '../views.ts' {
  interface Views {
    'course/board': CourseView;
  }
}

export interface CourseView extends ExerciseView {
  /** Back to the game's path. */
  readonly path?: string;
  readonly context: string;
}

/** Where a board stands in its lesson. */
export interface Place {
  readonly aside: string;
  /** The fields that name it in an address. */
  readonly fields: Fields;
  /** Offered once it has been answered, the main one first. */
  readonly onward: readonly Action[];
}

/** The example takes three steps: the idea, the pit that tempts, and the pit that the idea finds. */
export const EXAMPLE_STEPS = 3;

function tryPit(exercise: LessonExercise, reading: Reading, pit: number | undefined): Attempt {
  const { setup } = matchOf(exercise);
  return attempt({ setup, moves: exercise.moves, goal: { kind: 'lesson', reading } }, pit);
}

function viewOf(
  naming: Naming,
  exercise: LessonExercise,
  tried: Attempt,
  feedback: Feedback,
  { aside, fields }: Place,
  actions: readonly Action[],
): CourseView {
  const { game, lesson, role, id } = exercise;
  const view = exerciseView(naming, tried, feedback, {
    headline: naming.words.t(`coach.${lesson}.name`),
    aside,
    form: { method: 'post', path: lessonPath(game, lesson), fields },
    actions,
    ...(role === 'example' && { press: () => undefined }),
  });
  const data = { ...view.screen.data, exercise: id };
  return {
    ...view,
    screen: { ...view.screen, data },
    path: coursePath(game),
    context: tellSeat(naming.words, exercise),
  };
}

export function exampleView(
  words: Words,
  example: LessonExercise,
  step: number,
  place: Place,
): CourseView {
  const { t } = words;
  const { game, lesson } = example;
  const [naming, reading] = [lessonNaming(words, game), readingOf(example)];
  const { rival, right } = reading;
  const feedback = [
    { text: tellLesson(words, game, lesson) },
    wrongFeedback(naming, example, reading, rival),
    { lead: t('course.with'), ...rightFeedback(naming, example, reading) },
  ][step - 1];
  const tried = tryPit(example, reading, [undefined, rival.pit, right.pit][step - 1]);
  const view = viewOf(naming, example, tried, feedback, place, leading(place.onward));
  return step > 1
    ? view
    : { ...view, context: t('course.figure', { found: figuresOf(game).lessons[lesson] }) };
}

/** An exercise as it is asked, as `pit` answers it, or with its answer `shown`. */
export function questionView(
  words: Words,
  exercise: LessonExercise,
  { pit, shown }: { readonly pit: number | undefined; readonly shown: boolean },
  place: Place,
): CourseView {
  const { t } = words;
  const { game, lesson, role } = exercise;
  const [naming, reading] = [lessonNaming(words, game), readingOf(exercise)];
  const tried = tryPit(exercise, reading, shown ? bestPitOf(exercise) : pit);
  const tone = toneOf(tried);
  const feedback = {
    open: (): Feedback =>
      role === 'exception'
        ? {
            lead: t('course.careful'),
            text: t('course.exception', reading.rival),
            marks: rivalMarks(words, reading),
          }
        : { lead: t('course.your-move'), text: tellPrompt(words, exercise) },
    wrong: (): Feedback =>
      wrongFeedback(
        naming,
        exercise,
        reading,
        reading.plans.find((plan) => plan.pit === pit) as Plan,
      ),
    right: (): Feedback => ({
      lead: shown ? undefined : t('retry.yes'),
      ...rightFeedback(naming, exercise, reading),
    }),
  }[tone]();

  const path = lessonPath(game, lesson);
  const show = {
    id: 'solution',
    label: t('review.answer'),
    path,
    post: { ...place.fields, show: 'solution' },
    swaps: true,
  };
  const again = {
    id: 'again',
    label: t('study.retry'),
    path: pathWith(path, place.fields),
    swaps: true,
    key: 'n',
  };
  const actions = { open: [show], wrong: leading([again, show]), right: leading(place.onward) };
  return viewOf(naming, exercise, tried, feedback, place, actions[tone]);
}
