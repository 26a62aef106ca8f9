import type { Game } from '../../rules/game.ts';
import { mostSeeds } from '../../rules/notation.ts';
import { SOUTH } from '../../rules/position.ts';
import { openingPosition } from '../../rules/setup.ts';
import { Sowing } from '../../rules/sowing.ts';

/** *Places* count the mover's pits from 0, and the opponent's from this, however long a row is. */
export const THEIRS = 9;
/** The word that holds each place, in the order that a network takes them, and its lowest bit there. */
export const WORD = Uint8Array.of(0, 0, 0, 1, 1, 1, 4, 4, 4, 2, 2, 2, 3, 3, 3, 5, 5, 5);
export const SHIFT = WORD.map((_, place) => (place % 3) * 8);

/** After the six words that a sowing adds comes the place where it ends. */
export const LAST = 6;
export const sowingAt = (pit: number, seeds: number): number => (seeds * 9 + pit) * 8;

/** Every sowing of a game, with places as the next side to move counts them. */
export function sowingsOf(game: Game): Int32Array {
  const row = game.rowLength;
  const sowings = new Int32Array(sowingAt(0, mostSeeds(game) + 1));
  const placeOf = (slot: number): number => (slot < row ? THEIRS + slot : slot - row);
  const bare = openingPosition(game, 0, SOUTH);
  for (let seeds = 1; seeds <= mostSeeds(game); seeds++) {
    for (let pit = 0; pit < row; pit++) {
      const pits = bare.pits.with(pit, seeds);
      const sowing = new Sowing({ ...bare, pits }, game.ring, pit);
      const at = sowingAt(pit, seeds);
      sowing.pits.forEach((after, slot) => {
        sowings[at + WORD[placeOf(slot)]] += (after - pits[slot]) << SHIFT[placeOf(slot)];
      });
      sowings[at + LAST] = placeOf(sowing.last);
    }
  }
  return sowings;
}
