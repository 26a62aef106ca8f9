/* `npm run mine-course [GAME…]` writes the positions of the lessons, and the endings. */
import { writeFileSync } from 'node:fs';
import { formatEnding } from '../../exercises/course/ending.ts';
import { formatExercise } from '../../exercises/course/exercise.ts';
import { hasEndings, syllabusOf } from '../../exercises/course/syllabus.ts';
import { GAMES, gameById } from '../../games/games.ts';
import { courseFile } from '../../services/course/shipped.ts';
import { mineEndings } from './ending-miner.ts';
import { mineLesson } from './lesson-miner.ts';

const SEED = 1;

const write = (file: string, lines: readonly string[]): void =>
  writeFileSync(file, `${lines.join('\n')}\n`);

const asked = process.argv.slice(2).map(gameById);
for (const game of asked.length > 0 ? asked : GAMES) {
  const exercises = syllabusOf(game).flatMap(({ id }) => mineLesson(game, id, SEED));
  write(courseFile(game, 'lessons'), exercises.map(formatExercise));
  if (hasEndings(game))
    write(courseFile(game, 'endings'), mineEndings(game, SEED).map(formatEnding));
  console.log(`${game.name}: ${exercises.length} positions`);
}
