import { other, type Position } from '../../rules/position.ts';
import { rowTotal, seedsAt } from '../boards/bits.ts';
import { AVALANCHE, CAPTURE_EMPTY, EMPTIED_TAKES, PLAY_ON } from '../boards/rule-flags.ts';

/*
 * Kalah for the levels and the endgame table. A position is four words of three pits each, a byte a pit, lowest first:
 * `a` and `b` are the mover's row, `c` and `d` the opponent's. The stores are left out, because
 * what the mover can still gain does not depend on them.
 */

const MOST_SEEDS = 72;

/** The layout of a move's outcome: the four words for whoever moves next, then these fields. */
export const GAIN = 4; // What the move adds to the mover's store lead.
export const SIGN = 5; // 1 if the same side moves next, else -1.
export const LEFT = 6; // Seeds still in the pits; 0 when the game is over.
export const EXTRA = 7; // 1 if the last seed fell in the store.
export const OUTCOME = 8;

/** The four words of a position. */
export function pack({ pits, turn }: Position): [number, number, number, number] {
  const word = (at: number): number => pits[at] | (pits[at + 1] << 8) | (pits[at + 2] << 16);
  const own = turn * 6;
  const theirs = other(turn) * 6;
  return [word(own), word(own + 3), word(theirs), word(theirs + 3)];
}

/**
 * Places count round the mover's ring: its pits are 0 to 5, its store 6 and the other row 7 to 12.
 * For each count and place: what sowing adds to the four words and the store, and where it ends.
 */
const SOWINGS = new Int32Array((MOST_SEEDS + 1) * 104);
for (let seeds = 1; seeds <= MOST_SEEDS; seeds++) {
  for (let origin = 0; origin < 13; origin++) {
    const at = seeds * 104 + origin * 8;
    const add = (place: number, amount: number): void => {
      const slot = place < 6 ? place : place - 1;
      if (place === 6) SOWINGS[at + 4] += amount;
      else SOWINGS[at + Math.floor(slot / 3)] += amount << ((slot % 3) * 8);
    };
    add(origin, -seeds);
    for (let step = 1; step <= seeds; step++) add((origin + step) % 13, 1);
    SOWINGS[at + 5] = (origin + seeds) % 13;
  }
}

/** Plays a pit that holds `seeds`, and writes the outcome to `out` from index `to`. */
export function sow(
  out: Int32Array,
  to: number,
  rules: number,
  a: number,
  b: number,
  c: number,
  d: number,
  pit: number,
  seeds: number,
): void {
  let last = pit;
  let gain = 0;
  do {
    const at = seeds * 104 + last * 8;
    a += SOWINGS[at];
    b += SOWINGS[at + 1];
    c += SOWINGS[at + 2];
    d += SOWINGS[at + 3];
    gain += SOWINGS[at + 4];
    last = SOWINGS[at + 5];
    if (!(rules & AVALANCHE) || last === 6) break;
    seeds = last < 6 ? seedsAt(a, b, last) : seedsAt(c, d, last - 7);
  } while (seeds > 1);

  if (last < 6 && seedsAt(a, b, last) === 1 && !(rules & AVALANCHE)) {
    const opposite = seedsAt(c, d, 5 - last);
    if (opposite > 0 || rules & CAPTURE_EMPTY) {
      gain += opposite + 1;
      if (last < 3) {
        a -= 1 << (last * 8);
        d -= opposite << (16 - last * 8);
      } else {
        b -= 1 << (last * 8 - 24);
        c -= opposite << (40 - last * 8);
      }
    }
  }

  const own = rowTotal(a, b);
  const theirs = rowTotal(c, d);
  let left = own + theirs;
  let again = last === 6;
  if (own === 0 || theirs === 0) {
    if (rules & PLAY_ON) {
      again = own > 0;
    } else {
      gain += rules & EMPTIED_TAKES ? theirs - own : own - theirs;
      again = false;
      left = a = b = c = d = 0;
    }
  }
  out[to] = again ? a : c;
  out[to + 1] = again ? b : d;
  out[to + 2] = again ? c : a;
  out[to + 3] = again ? d : b;
  out[to + GAIN] = gain;
  out[to + SIGN] = again ? 1 : -1;
  out[to + LEFT] = left;
  out[to + EXTRA] = again && last === 6 ? 1 : 0;
}
