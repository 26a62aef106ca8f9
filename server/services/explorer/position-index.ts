import { parseLetter } from '../../rules/notation.ts';
import type { Position } from '../../rules/position.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import type { Entry } from './entry.ts';
import { keyOf } from './position-keys.ts';

/** `game` is a place among the entries, and `pit` is the one played after `ply` moves, or 0 if none was. */
type Found = (game: number, ply: number, pit: number) => void;

/** Finds each time that a game stood at a position, in order of game and then of move. */
export type PositionIndex = (position: Position, found: Found) => void;

const POSITIONS_A_BUCKET = 16;

/** The low bits of a key choose its bucket, and these tell it from the others there. */
const highBits = (key: number): number => Math.floor(key / 2 ** 20);

/**
 * Every position of these games, sorted into buckets by its key. A bucket holds all that a look needs,
 * since visiting ten thousand games, scattered in memory, takes longer than the rest of the page.
 */
export async function indexOf(entries: readonly Entry[]): Promise<PositionIndex> {
  const total = entries.reduce((sum, { keys }) => sum + keys.length, 0);
  const longest = entries.reduce((most, { keys }) => Math.max(most, keys.length), 1);
  const mask = 2 ** Math.ceil(Math.log2(1 + total / POSITIONS_A_BUCKET)) - 1;
  const [starts, pause] = [new Uint32Array(mask + 2), timeSlicer()];
  for (const { keys } of entries) {
    for (const key of keys) starts[key & mask]++;
    await pause();
  }
  // Each bucket is filled from its end, which leaves `starts` at its start.
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  const [highs, places] = [new Uint32Array(total), new Uint32Array(total)];
  const pits = new Uint8Array(total);
  for (let game = entries.length - 1; game >= 0; game--) {
    const { keys, moves } = entries[game];
    for (let ply = moves.length; ply >= 0; ply--) {
      const at = --starts[keys[ply] & mask];
      highs[at] = highBits(keys[ply]);
      places[at] = game * longest + ply;
      if (ply < moves.length) pits[at] = parseLetter(moves[ply]).pit;
    }
    await pause();
  }
  return (position, found) => {
    const key = keyOf(position);
    const [bucket, high] = [key & mask, highBits(key)];
    for (let at = starts[bucket]; at < starts[bucket + 1]; at++)
      if (highs[at] === high)
        found(Math.floor(places[at] / longest), places[at] % longest, pits[at]);
  };
}
