import { filledPits, lookUpRow, rowTable, seedsAt } from '../boards/bits.ts';
import { describeRows } from '../boards/inputs.ts';

/**
 * For each pit and count, a bit for the own pit where the last seed lands: in byte 0 if it gets
 * there directly, in byte 1 if it laps, and in byte 2 if it laps back into the emptied pit.
 */
const LANDINGS = rowTable((pit, seeds) => {
  const last = (pit + seeds) % 13;
  if (seeds > 13 || last > 5) return 0;
  return 1 << (last + (seeds === 13 ? 16 : last < pit ? 8 : 0));
});

/** The most opposing seeds that the row `a`, `b` could capture with one move, up to 15. */
function threat(a: number, b: number, c: number, d: number): number {
  const empty = filledPits(a, b) ^ 63;
  let captures = lookUpRow(LANDINGS, a, b) & (empty | (empty << 8) | (63 << 16));
  let most = 0;
  while (captures !== 0) {
    const bit = 31 - Math.clz32(captures);
    captures ^= 1 << bit;
    most = Math.max(most, seedsAt(c, d, 5 - (bit & 7)) + (bit > 7 ? 1 : 0));
  }
  return Math.min(most, 15);
}

/** Writes the network's inputs for the four words at `at`. */
export function describeKalah(inputs: Int32Array, words: Int32Array, at: number): void {
  const a = words[at];
  const b = words[at + 1];
  const c = words[at + 2];
  const d = words[at + 3];
  describeRows(inputs, a, b, c, d, threat(a, b, c, d), threat(c, d, a, b));
}
