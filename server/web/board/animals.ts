import { rungOfLevel } from '../../engine/levels/ladder.ts';
import type { Game } from '../../rules/game.ts';
import type { Seating } from '../../store/tables/stored-game.ts';

/** The ladder's opponents from the lowest rung, as `public/animals.svg` draws them. */
// biome-ignore format: a list
export const ANIMALS = [
  'snail', 'chick', 'mouse', 'frog', 'rabbit', 'cat', 'fox', 'owl', 'elephant', 'lion',
] as const;
export type Animal = (typeof ANIMALS)[number];

export const animalAt = (rung: number): Animal => ANIMALS[Math.min(rung, ANIMALS.length) - 1];

/** A level looks like the rung that it stands beside. A person, or a level that is not measured, has no picture. */
export function animalOf(
  game: Game,
  { opponent, rung }: Omit<Seating, 'seat'>,
): Animal | undefined {
  // Hard needs a face of its own, even where it holds no higher rung than Medium.
  const twins = opponent === 'hard' && game.ladder?.levels.medium === game.ladder?.levels.hard;
  const level = rungOfLevel(game, opponent);
  const at = rung ?? (level && level + Number(twins));
  return at ? animalAt(at) : undefined;
}
