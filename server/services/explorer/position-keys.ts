import { Match } from '../../rules/match.ts';
import type { Position } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';

const HASHES = 2 ** 44;

/** The seeds in the stores, above 44 bits of a hash. Stores only grow, so a game's keys are in order of that part. */
export function keyOf({ pits, stores, tuzdyks, turn }: Position): number {
  let low = stores[0] ^ (turn << 8) ^ ((tuzdyks[0] + 1) << 9) ^ ((tuzdyks[1] + 1) << 14);
  let high = ~low;
  for (const seeds of pits) {
    low = Math.imul(low ^ (low >>> 15), 0x85ebca6b) + seeds;
    high = Math.imul(high ^ (high >>> 13), 0xc2b2ae35) + seeds;
  }
  return (
    (stores[0] + stores[1]) * HASHES + (Math.imul(high, 0x9e3779b1) >>> 20) * 2 ** 32 + (low >>> 0)
  );
}

/** Of each position that a game passes through, the last included. */
export function keysOf(setup: Setup, letters: string): Float64Array {
  const { moves } = new Match(setup, letters);
  const keys = new Float64Array(moves.length + 1);
  keys[0] = keyOf(setup.start);
  moves.forEach(({ after }, ply) => {
    keys[ply + 1] = keyOf(after);
  });
  return keys;
}

/** Finds each number of moves after which a game stood at one position. */
export function finderOf(
  position: Position,
): (keys: Float64Array, found: (ply: number) => void) => void {
  const key = keyOf(position);
  const least = key - (key % HASHES);
  return (keys, found) => {
    let [from, to] = [0, keys.length];
    while (from < to) {
      const middle = (from + to) >> 1;
      if (keys[middle] < least) from = middle + 1;
      else to = middle;
    }
    for (; from < keys.length && keys[from] < least + HASHES; from++)
      if (keys[from] === key) found(from);
  };
}
