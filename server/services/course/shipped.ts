import { readFileSync } from 'node:fs';
import { type Ending, parseEnding } from '../../exercises/course/ending.ts';
import { type LessonExercise, parseExercise } from '../../exercises/course/exercise.ts';
import type { LessonId } from '../../exercises/course/rules-of-thumb.ts';
import { hasEndings } from '../../exercises/course/syllabus.ts';
import { linesOf, packagePath } from '../../paths.ts';
import type { Game } from '../../rules/game.ts';
import { forEachGame } from '../../rules/game.ts';

/** What `npm run bench course` measured. */
export interface Figures {
  /** The highest rung that the pupil of the whole course holds. */
  readonly rung: number;
  /** Where a lesson's rule changes the choice, the percentage of those choices that are best moves. */
  readonly lessons: Readonly<Record<LessonId, number>>;
}

export const courseFile = ({ id }: Game, part: 'lessons' | 'endings'): string =>
  packagePath(`server/data/course/${id}-${part}.txt`);

/** Lesson by lesson, and within each from the easiest. */
export const exercisesOf = forEachGame((game): readonly LessonExercise[] =>
  game.course ? linesOf(courseFile(game, 'lessons')).map((line) => parseExercise(game, line)) : [],
);

/** The smallest first. */
export const endingsOf = forEachGame((game): readonly Ending[] =>
  hasEndings(game)
    ? linesOf(courseFile(game, 'endings')).map((line) => parseEnding(game, line))
    : [],
);

export const figuresOf = forEachGame(
  ({ id }): Figures =>
    JSON.parse(readFileSync(packagePath(`server/data/course/${id}.json`), 'utf8')),
);
