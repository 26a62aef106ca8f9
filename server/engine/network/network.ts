import {
  LEVEL,
  LEVELS,
  OWN_THREAT,
  PHASE,
  PHASES,
  THEIR_THREAT,
  THREATS,
} from '../boards/inputs.ts';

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

/** Four units share a 64-bit word, which V8 adds with one instruction and no allocation. */
const WORDS = HIDDEN / 4;
/** Added to each unit. This bit is then set in those that are not below zero. */
const ZERO = 0x4000400040004000n;

/**
 * The rows of the network in use, with the two pits of each number already added for every pair of
 * levels. V8 reads a constant array nearly twice as fast as a field, so networks take turns in it.
 */
const SUMS = new BigInt64Array((PIT_ROWS + 9 * LEVELS * LEVELS) * WORDS);
/** The units so far, and room for part of one sum. */
const TOTAL = new BigInt64Array(2);
const TOTALS = new Uint16Array(TOTAL.buffer);
let inUse: Network | undefined;

/** Where `SUMS` has the two pits with this number, whose counts are the low bytes given. */
const pairAt = (pit: number, own: number, theirs: number): number =>
  (PIT_ROWS + (pit * LEVELS + LEVEL[own & 255]) * LEVELS + LEVEL[theirs & 255]) * WORDS;

export class Network {
  private readonly rowLength: number;
  private readonly rows: BigInt64Array;

  constructor(rowLength: number, weights: Int16Array) {
    this.rowLength = rowLength;
    this.rows = new BigInt64Array(weights.length / 4);
    weights.forEach((weight, index) => {
      this.rows[index >> 2] += BigInt(weight) << BigInt(16 * (index & 3));
    });
  }

  gain(inputs: Int32Array): number {
    if (inUse !== this) this.use();
    const nine = this.rowLength === 9;
    const own = inputs[OWN_THREAT] * WORDS;
    const theirs = (THREATS + inputs[THEIR_THREAT]) * WORDS;
    const phase = (PHASE_ROWS + inputs[PHASE]) * WORDS;
    const a = pairAt(0, inputs[0], inputs[2]);
    const b = pairAt(1, inputs[0] >> 8, inputs[2] >> 8);
    const c = pairAt(2, inputs[0] >> 16, inputs[2] >> 16);
    const d = pairAt(3, inputs[1], inputs[3]);
    const e = pairAt(4, inputs[1] >> 8, inputs[3] >> 8);
    const f = pairAt(5, inputs[1] >> 16, inputs[3] >> 16);
    const g = nine ? pairAt(6, inputs[4], inputs[5]) : 0;
    const h = nine ? pairAt(7, inputs[4] >> 8, inputs[5] >> 8) : 0;
    const k = nine ? pairAt(8, inputs[4] >> 16, inputs[5] >> 16) : 0;
    TOTAL[0] = 0n;
    // Each `| 0` spares a check for overflow. A BigInt that outlives a branch would be allocated.
    for (let i = 0; i < WORDS; i++) {
      TOTAL[1] = SUMS[(own + i) | 0] + SUMS[(theirs + i) | 0] + SUMS[(phase + i) | 0];
      if (nine) TOTAL[1] += SUMS[(g + i) | 0] + SUMS[(h + i) | 0] + SUMS[(k + i) | 0];
      const low = SUMS[(a + i) | 0] + SUMS[(b + i) | 0] + SUMS[(c + i) | 0];
      const high = SUMS[(d + i) | 0] + SUMS[(e + i) | 0] + SUMS[(f + i) | 0];
      const units = BigInt.asIntN(64, TOTAL[1] + low + high);
      const active = BigInt.asIntN(64, units & 0x4000400040004000n);
      TOTAL[0] += units & (active - (active >> 14n));
    }
    return (TOTALS[0] - TOTALS[1] + TOTALS[2] - TOTALS[3]) >> 2;
  }

  private use(): void {
    const { rows } = this;
    inUse = this;
    SUMS.set(rows.subarray(0, PIT_ROWS * WORDS));
    for (let at = PHASE_ROWS * WORDS; at < PIT_ROWS * WORDS; at++) SUMS[at] += ZERO;
    for (let pair = 0; pair < this.rowLength * LEVELS * LEVELS; pair++) {
      const pit = Math.floor(pair / (LEVELS * LEVELS));
      const own = pitRow(pit, 0, Math.floor(pair / LEVELS) % LEVELS) * WORDS;
      const theirs = pitRow(pit, 1, pair % LEVELS) * WORDS;
      const to = (PIT_ROWS + pair) * WORDS;
      for (let i = 0; i < WORDS; i++) SUMS[to + i] = rows[own + i] + rows[theirs + i];
    }
  }
}
