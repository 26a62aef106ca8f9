/*
 * The fast board packs three pits into a word, a byte a pit, lowest first. A row of six is two
 * words, `low` and `high`. Those that test several pits at once need counts below 128.
 */

export const seedsAt = (low: number, high: number, pit: number): number =>
  (pit < 3 ? low >> (pit * 8) : high >> (pit * 8 - 24)) & 255;

export const rowTotal = (low: number, high: number): number =>
  (Math.imul(low + high, 0x010101) >> 16) & 255;

export const lowestPit = (pits: number): number => 31 - Math.clz32(pits & -pits);
export const highestPit = (pits: number): number => 31 - Math.clz32(pits);

const filledBytes = (word: number): number =>
  ((((word & 0x7f7f7f) + 0x7f7f7f) | word) >> 7) & 0x010101;

/** A bit for each pit of a row of three words that holds seeds, however many. */
export function filledInRow(low: number, high: number, third: number): number {
  const bytes = filledBytes(low) | (filledBytes(high) << 3);
  const six = (bytes | (bytes >> 7) | (bytes >> 14)) & 63;
  return third === 0 ? six : six | (filledInRow(third, 0, 0) << 6);
}

/** A bit for each pit of a row that holds seeds. */
export const filledPits = (low: number, high: number): number => pitsOver(low, high, 0);

/** A bit for each pit of a row that holds more than `seeds`. */
export function pitsOver(low: number, high: number, seeds: number): number {
  const offset = Math.imul(127 - seeds, 0x010101);
  const bytes = (((low + offset) >> 7) & 0x010101) | (((high + offset) >> 4) & 0x080808);
  return (bytes | (bytes >> 7) | (bytes >> 14)) & 63;
}

/** Joins what a table, of 128 counts for each of six pits, has for the pits of a row. */
export const lookUpRow = (table: Int32Array, low: number, high: number): number =>
  table[low & 255] |
  table[128 + ((low >> 8) & 255)] |
  table[256 + (low >> 16)] |
  table[384 + (high & 255)] |
  table[512 + ((high >> 8) & 255)] |
  table[640 + (high >> 16)];

export const rowTable = (entry: (pit: number, seeds: number) => number): Int32Array =>
  Int32Array.from({ length: 6 * 128 }, (_, i) => (i & 127 ? entry(i >> 7, i & 127) : 0));
