/*
 * `npm run mine-course [GAME…]` mines what a course lacks. A shipped exercise that its lesson no
 * longer sets is retired and not deleted, since it may still be due for someone.
 */
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { formatEnding } from '../../exercises/course/ending.ts';
import { formatExercise, named } from '../../exercises/course/exercise.ts';
import { hasEndings, syllabusOf } from '../../exercises/course/syllabus.ts';
import { GAMES, gameById } from '../../games/games.ts';
import { courseFile, exercisesOf } from '../../services/course/shipped.ts';
import type { Candidate } from './candidates.ts';
import { mineEndings } from './ending-miner.ts';
import { mineLesson, stillTeaches } from './lesson-miner.ts';

const SEED = 1;

const asLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

const asked = process.argv.slice(2).map(gameById);
for (const game of asked.length > 0 ? asked : GAMES) {
  const shipped = exercisesOf(game);
  const kept = shipped.filter(stillTeaches);
  const exercises: Candidate[] = [];
  for (const { id } of syllabusOf(game)) {
    const own = kept.filter(({ lesson }) => lesson === id);
    exercises.push(...mineLesson(game, id, own, exercises, SEED));
    console.log(`${game.name}: ${id}`);
  }
  writeFileSync(courseFile(game, 'lessons'), asLines(exercises.map(formatExercise)));
  const inUse = new Set(exercises.map((each) => named(each).id));
  const retired = shipped.filter(({ id }) => !inUse.has(id));
  if (retired.length > 0)
    appendFileSync(courseFile(game, 'retired'), asLines(retired.map(formatExercise)));
  if (hasEndings(game) && !existsSync(courseFile(game, 'endings')))
    writeFileSync(courseFile(game, 'endings'), asLines(mineEndings(game, SEED).map(formatEnding)));
  const added = exercises.length + retired.length - shipped.length;
  console.log(`${game.name}: ${added} new positions, ${retired.length} retired`);
}
