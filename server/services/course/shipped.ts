import { existsSync } from 'node:fs';
import { type Ending, parseEnding } from '../../exercises/course/ending.ts';
import { type LessonExercise, parseExercise } from '../../exercises/course/exercise.ts';
import { hasEndings } from '../../exercises/course/syllabus.ts';
import { linesOf, packagePath } from '../../paths.ts';
import type { Game } from '../../rules/game.ts';
import { forEachGame } from '../../rules/game.ts';

export const courseFile = ({ id }: Game, part: 'lessons' | 'retired' | 'endings'): string =>
  packagePath(`server/data/course/${id}-${part}.txt`);

const exercisesIn = (game: Game, file: string): LessonExercise[] =>
  existsSync(file) ? linesOf(file).map((line) => parseExercise(game, line)) : [];

/** Lesson by lesson, and within each from the easiest. */
export const exercisesOf = forEachGame((game): readonly LessonExercise[] =>
  exercisesIn(game, courseFile(game, 'lessons')),
);

/** With those that no lesson sets any more, which a link or a player's schedule may still name. */
export const everyExerciseOf = forEachGame((game): readonly LessonExercise[] => [
  ...exercisesOf(game),
  ...exercisesIn(game, courseFile(game, 'retired')).map(
    (each): LessonExercise => ({ ...each, role: 'practice' }),
  ),
]);

/** The smallest first. */
export const endingsOf = forEachGame((game): readonly Ending[] =>
  hasEndings(game)
    ? linesOf(courseFile(game, 'endings')).map((line) => parseEnding(game, line))
    : [],
);
