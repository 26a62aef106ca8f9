import { LEVELS, OWN_THREAT, PHASE, PHASES, THEIR_THREAT, THREATS } from '../boards/inputs.ts';
import { type Instance, instantiate } from './instance.ts';

/*
 * A network estimates what the side to move will still gain on the other. Each input picks a row
 * of weights, and the rows add up to the hidden units. A unit below zero counts as zero. The
 * estimate is the sum of the even units less the sum of the odd.
 */

/** Estimates, and Expert's scores, count this many to a seed. */
export const FINE = 64;
export const HIDDEN = 64;
/** Weights are whole numbers, this many to a seed. */
export const WEIGHT_SCALE = 4 * FINE;

/** The rows: each side's threats, the phases, then the levels of each pit of each side. */
export const PHASE_ROWS = 2 * THREATS;
const PIT_ROWS = PHASE_ROWS + PHASES;
export const pitRow = (pit: number, side: number, level: number): number =>
  PIT_ROWS + (2 * pit + side) * LEVELS + level;
export const weightCount = (rowLength: number): number => pitRow(rowLength, 0, 0) * HIDDEN;

export class Network {
  private readonly estimate: Instance['estimate'];

  constructor(rowLength: number, weights: Int16Array) {
    this.estimate = instantiate(rowLength, weights).estimate;
  }

  gain(inputs: Int32Array): number {
    return this.estimate(
      inputs[0],
      inputs[1],
      inputs[2],
      inputs[3],
      inputs[4],
      inputs[5],
      inputs[OWN_THREAT],
      inputs[THEIR_THREAT],
      inputs[PHASE],
    );
  }
}
