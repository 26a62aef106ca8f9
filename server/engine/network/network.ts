import { readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../paths.ts';
import type { Game } from '../../rules/game.ts';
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

/** Signed 16-bit numbers, low byte first. */
const fileOf = (game: Game): string => packagePath(`server/data/weights/${game.id}.weights`);

export function readWeights(game: Game): Int16Array {
  const bytes = readFileSync(fileOf(game));
  const length = weightCount(game.rowLength);
  return Int16Array.from({ length }, (_, index) => bytes.readInt16LE(2 * index));
}

export function writeWeights(game: Game, weights: Int16Array): void {
  const bytes = Buffer.alloc(2 * weights.length);
  for (const [index, weight] of weights.entries()) bytes.writeInt16LE(weight, 2 * index);
  writeFileSync(fileOf(game), bytes);
}
