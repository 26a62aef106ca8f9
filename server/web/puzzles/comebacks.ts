import { GAMES } from '../../games/games.ts';
import { endingsOf, exercisesOf } from '../../services/course/shipped.ts';
import { puzzleById } from '../../services/puzzles/shipped.ts';
import { endingPath, exercisePath } from '../course/addresses.ts';
import { pathWith } from '../http/forms.ts';

const AGAIN = { again: 'on' };

/** Where a failed puzzle, exercise or ending is tried again. */
export function comebackPath(id: string): string | undefined {
  if (puzzleById(id)) return pathWith(`/puzzles/${id}`, AGAIN);
  const exercise = GAMES.flatMap(exercisesOf).find((each) => each.id === id);
  if (exercise) return exercisePath(exercise, AGAIN);
  const ending = GAMES.flatMap(endingsOf).find((each) => each.id === id);
  return ending && endingPath(ending, AGAIN);
}
