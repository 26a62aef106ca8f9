import { parseLetter } from '../../rules/notation.ts';
import type { Position } from '../../rules/position.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import type { Entry } from './entry.ts';
import { keyOf } from './position-keys.ts';

/** `game` is a place among the entries, and `pit` is the one played after `ply` moves, or 0 if none was. */
type Found = (game: number, ply: number, pit: number) => void;

/** Finds each time that a game stood at a position. One game's come together, in order. */
type Finder = (position: Position, found: Found) => void;

export interface PositionIndex {
  readonly find: Finder;
  /** The games that were last sorted all together, which later indexes go on using. */
  readonly base: { readonly entries: readonly Entry[]; readonly find: Finder };
}

/** The base is sorted afresh once this share of the games have come, gone or changed. */
const MOST_CHANGED = 0.1;

const POSITIONS_A_BUCKET = 16;

/** The low bits of a key choose its bucket, and these tell it from the others there. */
const highBits = (key: number): number => Math.floor(key / 2 ** 20);

/**
 * Every position of these games, sorted into buckets by its key. A bucket holds all that a look needs,
 * since visiting ten thousand games, scattered in memory, takes longer than the rest of the page.
 */
async function finderOf(entries: readonly Entry[]): Promise<Finder> {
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

/** After a few changes, only the games that are new since the `earlier` index are sorted. */
export async function indexOf(
  entries: readonly Entry[],
  earlier?: PositionIndex['base'],
): Promise<PositionIndex> {
  const places = new Map(entries.map((entry, place) => [entry, place]));
  const kept = earlier?.entries.map((entry) => places.get(entry)) ?? [];
  for (const entry of earlier?.entries ?? []) places.delete(entry);
  const gone = kept.length + places.size - entries.length;
  if (!earlier || places.size + gone > MOST_CHANGED * entries.length) {
    const find = await finderOf(entries);
    return { find, base: { entries, find } };
  }
  const [added, findAdded] = [[...places.values()], await finderOf([...places.keys()])];
  const find: Finder = (position, found) => {
    findAdded(position, (game, ply, pit) => found(added[game], ply, pit));
    earlier.find(position, (game, ply, pit) => {
      const place = kept[game];
      if (place !== undefined) found(place, ply, pit);
    });
  };
  return { find, base: earlier };
}
