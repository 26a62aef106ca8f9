import { rowTotal } from './bits.ts';

/*
 * The order of an endgame table for two rows of six. Positions are ordered by the seeds in the
 * pits, then by the mover's share of them, then by the rank of each row. So a smaller table is the
 * start of a larger one, and can be used as it grows.
 */

/** A table of this size takes 1.25 GB. Indexes must fit a signed 32-bit number. */
export const MOST_ENDGAME_SEEDS = 24;

function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return ways;
}

/** How many positions have up to this many seeds in the pits. */
export const positionsUpTo = (seeds: number): number => choose(seeds + 12, 12);

/** `RANKS[k * 32 + s]`: what it adds to a row's rank that its first `k + 1` pits hold `s` seeds. */
const RANKS = Int32Array.from({ length: 5 * 32 }, (_, i) =>
  choose((i & 31) + (i >> 5), (i >> 5) + 1),
);
/** How many rows hold this many seeds. */
export const ROWS = Int32Array.from({ length: 32 }, (_, seeds) => choose(seeds + 5, 5));
/** `BLOCKS[own * 32 + theirs]`: where the positions with these row totals start. */
export const BLOCKS = new Int32Array(32 * 32);
for (let seeds = 0, start = 0; seeds <= MOST_ENDGAME_SEEDS; seeds++) {
  for (let own = 0; own <= seeds; own++) {
    BLOCKS[own * 32 + seeds - own] = start;
    start += ROWS[own] * ROWS[seeds - own];
  }
}

/** A row's place among rows with the same total. Moving seeds towards the store lowers it. */
function rank(low: number, high: number): number {
  const first = Math.imul(low, 0x010101); // Each byte becomes the sum of the pits up to it.
  const third = (first >> 16) & 255;
  const fourth = third + (high & 255);
  return (
    (first & 255) +
    RANKS[32 + ((first >> 8) & 255)] +
    RANKS[64 + third] +
    RANKS[96 + fourth] +
    RANKS[128 + fourth + ((high >> 8) & 255)]
  );
}

export function endgameIndex(a: number, b: number, c: number, d: number): number {
  const theirs = rowTotal(c, d);
  return BLOCKS[rowTotal(a, b) * 32 + theirs] + Math.imul(rank(a, b), ROWS[theirs]) + rank(c, d);
}

/** Every row with this total, as pairs of words, in order of rank. */
export function rowsOf(total: number): Int32Array {
  const rows = new Int32Array(2 * ROWS[total]);
  const fill = (pit: number, left: number, low: number, high: number): void => {
    for (let seeds = pit === 5 ? left : 0; seeds <= left; seeds++) {
      const nextLow = pit < 3 ? low | (seeds << (pit * 8)) : low;
      const nextHigh = pit < 3 ? high : high | (seeds << (pit * 8 - 24));
      if (pit < 5) fill(pit + 1, left - seeds, nextLow, nextHigh);
      else rows.set([nextLow, nextHigh], 2 * rank(nextLow, nextHigh));
    }
  };
  fill(0, total, 0, 0);
  return rows;
}
