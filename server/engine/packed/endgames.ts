import { rulesOfPlay } from '../../rules/house-rules.ts';
import {
  BLOCKS,
  endgameIndex,
  MOST_ENDGAME_SEEDS,
  positionsUpTo,
  ROWS,
  rowsOf,
} from '../boards/order.ts';
import type { TablePlan } from '../endgames/table.ts';
import { type Instance, instantiate } from '../network/instance.ts';
import { flagsOf } from './flags.ts';

/**
 * A move that stores no seed only lowers the rank of the mover's row. So if each pair of rows is
 * solved for both sides to move, in order of rank, every position finds its successors done.
 */
function solveBlock(
  values: Int8Array,
  bestGain: Instance['bestGain'],
  rules: number,
  smaller: number,
  larger: number,
): void {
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
      values[forwards + i * ROWS[larger] + j] = bestGain(rules, a, b, c, d);
      values[backwards + j * ROWS[smaller] + i] = bestGain(rules, c, d, a, b);
    }
  }
}

/** The exact gain of the side to move, a signed byte for each position. */
export const PACKED_ENDGAMES: TablePlan = {
  mostSeeds: MOST_ENDGAME_SEEDS,
  rulesThatMatter: rulesOfPlay,
  size: positionsUpTo,
  solve(values, rules, seeds, game) {
    const { bestGain } = instantiate(6, new Int16Array(0), {
      tableGain: (a, b, c, d) => values[endgameIndex(a, b, c, d)],
      spend: () => false,
    });
    for (let smaller = rules.emptyRow === 'ends' ? 1 : 0; 2 * smaller <= seeds; smaller++) {
      solveBlock(values, bestGain, flagsOf(game, rules), smaller, seeds - smaller);
    }
  },
};
