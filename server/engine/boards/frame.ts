import * as places from './sowings.ts';

const { SHIFT, WORD } = places;

/* The layout of one position, as the side to move sees it. Six words of pits come first. */

/** The pit that the mover owns in the other row, + 1, and 16 times the same for the opponent. */
const TUZDYKS = 6;
const LEAD = 7;
const LEFT = 8;
const TURN = 9;
/** A bit for each legal pit. */
const LEGAL = 10;
/** 1 if the last move earned another. */
const EXTRA = 11;
/** How many earlier positions had the same stores. Only those can be repeated. */
const QUIET = 12;
const HASH = 13;
/** Where the last earlier position starts whose hash starts the same way, or `NONE`. */
const ALIKE = 14;
const FRAME = 15;
const NONE = -1;

export const LAYOUT = { TUZDYKS, LEAD, LEFT, TURN, LEGAL, EXTRA, QUIET, HASH, ALIKE, FRAME, NONE };

export const seedsIn = (cells: Int32Array, at: number, place: number): number =>
  (cells[at + WORD[place]] >> SHIFT[place]) & 255;

/** The number of the opposing pit that is owned by the side whose places start at `row`, or 0. */
export const tuzdykOf = (cells: Int32Array, at: number, row: number): number =>
  (cells[at + TUZDYKS] >> (row === 0 ? 0 : 4)) & 15;

/** True if that side may make this opposing pit its tuzdyk. `last` is the last pit of a row. */
export const mayClaim = (
  cells: Int32Array,
  at: number,
  row: number,
  pit: number,
  last: number,
): boolean =>
  tuzdykOf(cells, at, row) === 0 &&
  pit < last &&
  tuzdykOf(cells, at, row === 0 ? 1 : 0) !== pit + 1;

/** A hash of the whole position. Each odd multiplier gives an independent one. */
export function digest(cells: Int32Array, at: number, multiplier: number): number {
  let hash = Math.imul(cells[at] | (cells[at + LEAD] << 24), multiplier);
  hash = Math.imul(hash ^ (hash >>> 15) ^ cells[at + 1] ^ (cells[at + TUZDYKS] << 24), multiplier);
  hash = Math.imul(
    hash ^ (hash >>> 15) ^ cells[at + 2] ^ (cells[at + LEAD] & ~0xffffff),
    multiplier,
  );
  hash = Math.imul(hash ^ (hash >>> 15) ^ cells[at + 3], multiplier);
  if ((cells[at + 4] | cells[at + 5]) === 0) return hash;
  hash = Math.imul(hash ^ (hash >>> 15) ^ cells[at + 4], multiplier);
  return Math.imul(hash ^ (hash >>> 15) ^ cells[at + 5], multiplier);
}
