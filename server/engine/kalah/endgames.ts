import { rulesOfPlay } from '../../rules/house-rules.ts';
import { seedsAt } from '../boards/bits.ts';
import {
  BLOCKS,
  endgameIndex,
  MOST_ENDGAME_SEEDS,
  positionsUpTo,
  ROWS,
  rowsOf,
} from '../boards/order.ts';
import { PLAY_ON, ruleFlags } from '../boards/rule-flags.ts';
import type { TablePlan } from '../endgames/table.ts';
import { GAIN, LEFT, OUTCOME, SIGN, sow } from './sow.ts';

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

/** The exact gain of the side to move, a signed byte for each position. */
export const KALAH_ENDGAMES: TablePlan = {
  mostSeeds: MOST_ENDGAME_SEEDS,
  rulesThatMatter: rulesOfPlay,
  size: positionsUpTo,
  solve(values, houseRules, seeds) {
    const rules = ruleFlags(houseRules);
    for (let smaller = rules & PLAY_ON ? 0 : 1; 2 * smaller <= seeds; smaller++) {
      solveBlock(values, rules, smaller, seeds - smaller);
    }
  },
};
