import { bestPitOf, matchOf } from '../exercises/course/exercise.ts';
import { GAMES } from '../games/games.ts';
import { formatPosition } from '../rules/notation.ts';
import { exercisesOf } from '../services/course/shipped.ts';

/** Prints every shipped position of the lessons as a JSON line. */
export function printLessons(): void {
  for (const exercise of GAMES.flatMap(exercisesOf)) {
    const { id, game, lesson: idea, role, exact } = exercise;
    const position = formatPosition(matchOf(exercise).position);
    console.log(
      JSON.stringify({
        id,
        game: game.id,
        idea,
        role,
        position,
        pits: [bestPitOf(exercise)],
        exact,
      }),
    );
  }
}
