import { bestPitOf, type LessonExercise, matchOf } from '../../exercises/course/exercise.ts';
import { readingOf } from '../../exercises/course/reading.ts';
import type { Words } from '../../words/words.ts';
import { lessonNaming } from '../board/naming.ts';
import { paragraph } from '../board/note.ts';
import { lessonPath } from '../course/addresses.ts';
import type { Lesson } from '../course/lesson-steps.ts';
import { questionFeedback, rightFeedback, tellLesson, tellSeat } from '../course/sentences.ts';
import { type Diagram, diagramOf } from './diagram.ts';
import { type Sheet, tellDiagrams } from './sheet.ts';

/** A lesson's idea and example, and then its exercises and its exception. */
export function lessonSheet(
  words: Words,
  { game, id: lesson, example, asked: exercises }: Lesson,
): Sheet {
  const { t } = words;
  const naming = lessonNaming(words, game);
  const drawn = (exercise: LessonExercise, ringed?: number): Diagram =>
    diagramOf(naming, game, matchOf(exercise).position, ringed);
  const why = (exercise: LessonExercise): string => rightFeedback(naming, readingOf(exercise)).text;
  const opens = lessonPath(game, lesson);
  return {
    head: { game: game.id, title: t(`coach.${lesson}.name`), which: t(`game.${game.id}`), opens },
    onScreen: { path: opens, label: t('sheet.on-screen') },
    how: tellDiagrams(words, game),
    example: {
      text: paragraph(
        tellLesson(words, game, lesson),
        t('paper.example', { pit: bestPitOf(example) }),
        why(example),
      ),
      diagram: drawn(example, bestPitOf(example) - 1),
    },
    questions: exercises.map((exercise) => ({
      text: paragraph(
        tellSeat(words, exercise),
        exercise.role === 'exception'
          ? questionFeedback(naming, exercise, readingOf(exercise), false).text
          : t('paper.which-pit'),
      ),
      diagram: drawn(exercise),
    })),
    answers: exercises.map((exercise) => ({
      answer: t('paper.pit', { pit: bestPitOf(exercise) }),
      why: why(exercise),
    })),
  };
}
