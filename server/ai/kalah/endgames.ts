import { PLAY_ON, ruleFlags } from '../search/rule-flags.ts';
import type { TablePlan } from '../tables/table.ts';
import { GAIN, LEFT, OUTCOME, rowTotal, SIGN, seedsAt, sow } from './sow.ts';

/*
 * The exact gain of the side to move, a signed byte for every position with few enough seeds in
 * the pits. Positions are ordered by those seeds, then by the mover's share of them, then by the
 * rank of each row. So a smaller table is the start of a larger one, and can be used as it grows.
 */

/** A table of this size takes 1.25 GB. Indexes must fit a signed 32-bit number. */
export const MOST_ENDGAME_SEEDS = 24;

function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return ways;
}

/** `RANKS[k * 32 + s]`: what it adds to a row's rank that its first `k + 1` pits hold `s` seeds. */
const RANKS = Int32Array.from({ length: 5 * 32 }, (_, i) =>
  choose((i & 31) + (i >> 5), (i >> 5) + 1),
);
/** How many rows hold this many seeds. */
const ROWS = Int32Array.from({ length: 32 }, (_, seeds) => choose(seeds + 5, 5));
/** `BLOCKS[own * 32 + theirs]`: where the positions with these row totals start. */
const BLOCKS = new Int32Array(32 * 32);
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
function rowsOf(total: number): Int32Array {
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

const next = new Int32Array(OUTCOME);

function bestGain(
  values: Int8Array,
  rules: number,
  a: number,
  b: number,
  c: number,
  d: number,
): number {
  let best = -128;
  for (let pit = 0; pit < 6; pit++) {
    const seeds = seedsAt(a, b, pit);
    if (seeds === 0) continue;
    sow(next, 0, rules, a, b, c, d, pit, seeds);
    let gain = next[GAIN];
    if (next[LEFT] > 0) {
      gain += Math.imul(next[SIGN], values[endgameIndex(next[0], next[1], next[2], next[3])]);
    }
    if (gain > best) best = gain;
  }
  return best;
}

/**
 * A move that stores no seed only lowers the rank of the mover's row. So if each pair of rows is
 * solved for both sides to move, in order of rank, every position finds its successors done.
 */
function solveBlock(values: Int8Array, rules: number, smaller: number, larger: number): void {
  const firsts = rowsOf(smaller);
  const seconds = rowsOf(larger);
  const forwards = BLOCKS[smaller * 32 + larger];
  const backwards = BLOCKS[larger * 32 + smaller];
  for (let i = 0; i < ROWS[smaller]; i++) {
    const a = firsts[2 * i];
    const b = firsts[2 * i + 1];
    for (let j = smaller === larger ? i : 0; j < ROWS[larger]; j++) {
      const c = seconds[2 * j];
      const d = seconds[2 * j + 1];
      values[forwards + i * ROWS[larger] + j] = bestGain(values, rules, a, b, c, d);
      values[backwards + j * ROWS[smaller] + i] = bestGain(values, rules, c, d, a, b);
    }
  }
}

export const KALAH_ENDGAMES: TablePlan = {
  size: (seeds) => choose(seeds + 12, 12),
  solve(values, houseRules, seeds) {
    const rules = ruleFlags(houseRules);
    for (let smaller = rules & PLAY_ON ? 0 : 1; 2 * smaller <= seeds; smaller++) {
      solveBlock(values, rules, smaller, seeds - smaller);
    }
  },
};
