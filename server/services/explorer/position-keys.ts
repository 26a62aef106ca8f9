import { Match } from '../../rules/match.ts';
import type { Position } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';

/** A hash of 52 bits. */
export function keyOf({ pits, stores, tuzdyks, turn }: Position): number {
  let low = stores[0] ^ (turn << 8) ^ ((tuzdyks[0] + 1) << 9) ^ ((tuzdyks[1] + 1) << 14);
  let high = ~low ^ (stores[1] << 20);
  for (const seeds of pits) {
    low = Math.imul(low ^ (low >>> 15), 0x85ebca6b) + seeds;
    high = Math.imul(high ^ (high >>> 13), 0xc2b2ae35) + seeds;
  }
  return (Math.imul(high, 0x9e3779b1) >>> 12) * 2 ** 32 + (low >>> 0);
}

/** The key of each position that a game passes through, the last included. */
export function keysOf(setup: Setup, letters: string): Float64Array {
  const { moves } = new Match(setup, letters);
  const keys = new Float64Array(moves.length + 1);
  keys[0] = keyOf(setup.start);
  moves.forEach(({ after }, ply) => {
    keys[ply + 1] = keyOf(after);
  });
  return keys;
}
