import type { Game } from '../../rules/game.ts';
import { mostSeeds } from '../../rules/notation.ts';
import { SOUTH } from '../../rules/position.ts';
import { openingPosition } from '../../rules/setup.ts';
import { Sowing } from '../../rules/sowing.ts';

/** *Places* count the mover's pits from 0, and the opponent's from this, however long a row is. */
export const THEIRS = 9;
export const STORE = 2 * THEIRS;
/** The word that holds each place, in the order that a network takes them, and its lowest bit there. */
export const WORD = Uint8Array.of(0, 0, 0, 1, 1, 1, 4, 4, 4, 2, 2, 2, 3, 3, 3, 5, 5, 5);
export const SHIFT = WORD.map((_, place) => (place % 3) * 8);

/** After the six words that a sowing adds come the place where it ends, and the seeds that it stores. */
export const LAST = 6;
export const STORED = 7;
export const sowingAt = (place: number, seeds: number): number => (seeds * 18 + place) * 8;

/**
 * Every sowing of a game, with places as the next side to move counts them. So the mover's pits start
 * at `THEIRS`, and only a relay sows from the others.
 */
export function sowingsOf(game: Game): Int32Array {
  const row = game.rowLength;
  const sowings = new Int32Array(sowingAt(0, mostSeeds(game) + 1));
  const placeOf = (slot: number): number =>
    slot < row ? THEIRS + slot : slot < 2 * row ? slot - row : STORE;
  const bare = openingPosition(game, 0, SOUTH);
  for (let seeds = 1; seeds <= mostSeeds(game); seeds++) {
    for (let origin = 0; origin < 2 * row; origin++) {
      const pits = bare.pits.with(origin, seeds);
      const sowing = new Sowing({ ...bare, pits }, game.ring, origin);
      const at = sowingAt(placeOf(origin), seeds);
      sowing.pits.forEach((after, slot) => {
        sowings[at + WORD[placeOf(slot)]] += (after - pits[slot]) << SHIFT[placeOf(slot)];
      });
      sowings[at + LAST] = placeOf(sowing.last);
      sowings[at + STORED] = sowing.stores[SOUTH];
    }
  }
  return sowings;
}
