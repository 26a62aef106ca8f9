import {
  LEVEL,
  LEVELS,
  OWN_THREAT,
  PHASE,
  THEIR_THREAT,
  THREATS,
} from '../../engine/boards/inputs.ts';
import {
  HIDDEN,
  PHASE_ROWS,
  pitRow,
  WEIGHT_SCALE,
  weightCount,
} from '../../engine/network/network.ts';
import type { Random } from '../../rules/random.ts';

/** A larger error, in seeds, pulls no harder than this. It is mostly a tactic that only search sees. */
const LARGEST_PULL = 2;
const UNITS = HIDDEN;

/** A network's weights as fractions, which gradient descent can move a little at a time. */
export interface Learner {
  /** Goes about `pace` of the way to `gain` for the inputs at `at`. Gives the error before that. */
  learn(samples: Int32Array, at: number, gain: number, pace: number): number;
  rounded(): Int16Array;
}

function randomWeights(rowLength: number, random: Random): Float64Array {
  const weights = new Float64Array(weightCount(rowLength));
  const near = (size: number): number => size * (random() - random());
  for (let unit = 0; unit < UNITS; unit++) {
    for (let pit = 0; pit < 2 * rowLength; pit++) {
      // A slope gives rare counts a start in line with their neighbours.
      const slope = near(0.02);
      for (let level = 0; level < LEVELS; level++) {
        weights[pitRow(pit >> 1, pit & 1, level) * UNITS + unit] = slope * (level - 3) + near(0.04);
      }
    }
  }
  return weights;
}

export function makeLearner(rowLength: number, random: Random): Learner {
  const weights = randomWeights(rowLength, random);
  const rows = new Int32Array(2 * rowLength + 3);
  const active = new Int32Array(UNITS);
  const hidden = new Float64Array(UNITS);

  function findRows(samples: Int32Array, at: number): void {
    rows[0] = samples[at + OWN_THREAT] * UNITS;
    rows[1] = (THREATS + samples[at + THEIR_THREAT]) * UNITS;
    rows[2] = (PHASE_ROWS + samples[at + PHASE]) * UNITS;
    for (let pit = 0; pit < rowLength; pit++) {
      for (let side = 0; side < 2; side++) {
        const word = samples[at + (pit < 6 ? (pit < 3 ? 0 : 1) + 2 * side : 4 + side)];
        const level = LEVEL[(word >> ((pit % 3) * 8)) & 255];
        rows[3 + 2 * pit + side] = pitRow(pit, side, level) * UNITS;
      }
    }
  }

  function learn(samples: Int32Array, at: number, gain: number, pace: number): number {
    findRows(samples, at);
    hidden.fill(0);
    for (const row of rows) {
      for (let unit = 0; unit < UNITS; unit++) hidden[unit] += weights[row + unit];
    }
    let error = gain;
    let count = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const above = hidden[unit] + Math.abs(hidden[unit]);
      error += ((unit & 1) - 0.5) * above;
      active[count] = unit;
      count += +(above > 0);
    }

    const pull = Math.max(-LARGEST_PULL, Math.min(error, LARGEST_PULL));
    const step = (pace * pull) / (rows.length * (UNITS / 2));
    for (const row of rows) {
      for (let k = 0; k < count; k++) weights[row + active[k]] += step * (1 - 2 * (active[k] & 1));
    }
    return error;
  }

  return {
    learn,
    rounded: () => Int16Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE)),
  };
}
