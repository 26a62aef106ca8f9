import { bestPitOf, matchOf } from '../exercises/course/exercise.ts';
import { GAMES } from '../games/games.ts';
import { formatPosition } from '../rules/notation.ts';
import { exercisesOf } from '../services/course/shipped.ts';
import { allPuzzles } from '../services/puzzles/shipped.ts';

/** Prints every shipped puzzle as a JSON line. */
export function printPuzzles(): void {
  for (const { id, game, position, goal, line, rating, themes } of allPuzzles()) {
    const { kind, ...target } = goal;
    const row = { id, game: game.id, position, goal: kind, ...target, line, rating, themes };
    console.log(JSON.stringify(row));
  }
}

/** Prints every shipped position of the lessons as a JSON line. */
export function printLessons(): void {
  for (const exercise of GAMES.flatMap(exercisesOf)) {
    const { id, game, lesson: idea, role, exact } = exercise;
    const position = formatPosition(matchOf(exercise).position);
    const row = { id, game: game.id, idea, role, position, pits: [bestPitOf(exercise)], exact };
    console.log(JSON.stringify(row));
  }
}
