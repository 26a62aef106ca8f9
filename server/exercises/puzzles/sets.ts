import { seededRandom } from '../../rules/random.ts';
import type { Puzzle } from './puzzle.ts';
import type { Theme } from './themes.ts';

/* An address gives the same ten in every release, so nothing here may change, and a test pins it. */

export const SET_SIZE = 10;
export const SET_LEVELS = [1, 2, 3] as const;
export type SetLevel = (typeof SET_LEVELS)[number];

/** The highest rating of levels 1 and 2. */
const HARDEST = [850, 1150];

const levelOf = ({ rating }: Puzzle): number => 1 + HARDEST.filter((most) => rating > most).length;

/** What a choice draws on. `puzzles` are those that a game had when sets came in. */
export const poolOf = (puzzles: readonly Puzzle[], level: SetLevel, theme?: Theme): Puzzle[] =>
  puzzles.filter(
    (puzzle) => levelOf(puzzle) === level && (!theme || puzzle.themes.includes(theme)),
  );

/** Ten of a pool, the easiest first. */
export function drawSet(pool: readonly Puzzle[], set: number): Puzzle[] {
  const [left, random] = [[...pool], seededRandom(set)];
  const drawn = Array.from(
    { length: SET_SIZE },
    () => left.splice(Math.floor(random() * left.length), 1)[0],
  );
  return drawn.sort((a, b) => a.rating - b.rating);
}
