/** The depth of a search that goes to the end of the game, and of a bound that is proven. */
export const PROOF = 63;

/*
 * What is known of a position is one word. From the lowest bit: a lower bound + 128 (8 bits) and
 * its depth (6), an upper bound + 128 (8) and its depth (6), and the best pit + 1 (3).
 */
const BOUND = 0x3fff;
const UNKNOWN = 255 << 14;
const lowerOf = (known: number): number => (known & 255) - 128;
const lowerDepth = (known: number): number => (known >> 8) & 63;
const upperOf = (known: number): number => ((known >> 14) & 255) - 128;
const upperDepth = (known: number): number => (known >> 22) & 63;
export const bestPitOf = (known: number): number => (known >> 28) - 1;

/** A search's result is twice its bound on the mover's gain, plus 1 if that bound is proven. */
export const NO_RESULT = -1024;

export function resultFrom(known: number, depth: number, target: number): number {
  if (lowerOf(known) >= target && lowerDepth(known) >= depth) {
    return 2 * lowerOf(known) + (lowerDepth(known) === PROOF ? 1 : 0);
  }
  if (upperOf(known) < target && upperDepth(known) >= depth) {
    return 2 * upperOf(known) + (upperDepth(known) === PROOF ? 1 : 0);
  }
  return NO_RESULT;
}

/** A new bound also drops an unproven one that it contradicts. */
export function withLower(known: number, gain: number, depth: number, pit: number): number {
  const upper =
    upperOf(known) < gain && upperDepth(known) < PROOF ? UNKNOWN : known & (BOUND << 14);
  return upper | (gain + 128) | (depth << 8) | ((pit + 1) << 28);
}

export function withUpper(known: number, gain: number, depth: number): number {
  const lower = lowerOf(known) > gain && lowerDepth(known) < PROOF ? 0 : known & BOUND;
  return lower | ((gain + 128) << 14) | (depth << 22) | (known & (7 << 28));
}

/**
 * Buckets of two entries, each of four words. Three words hold all twelve pits, so a hit is never
 * a collision. The first entry keeps the position with more seeds, which cost more to search.
 */
export class Transpositions {
  private readonly entries: Int32Array;
  private readonly shift: number;
  private writes = 0;

  /** Takes `16 << bits` bytes. */
  constructor(bits: number) {
    this.entries = new Int32Array(4 << bits);
    this.shift = 33 - bits;
  }

  clear(): void {
    this.entries.fill(0);
  }

  find(a: number, b: number, c: number, d: number): number {
    const at = this.bucket(a, b, c, d);
    if (this.holds(at, a, b, c, d)) return this.entries[at + 3];
    return this.holds(at + 4, a, b, c, d) ? this.entries[at + 7] : UNKNOWN;
  }

  keep(a: number, b: number, c: number, d: number, seeds: number, known: number): void {
    const { entries } = this;
    let at = this.bucket(a, b, c, d);
    if (!this.holds(at, a, b, c, d)) {
      const held = Math.imul(entries[at] + entries[at + 1] + entries[at + 2], 0x01010101) >>> 24;
      // Now and then the first entry goes anyway, so that old games do not hold it for ever.
      this.writes = (this.writes + 1) & 255;
      if ((held > seeds && this.writes > 0) || this.holds(at + 4, a, b, c, d)) at += 4;
    }
    entries[at] = a | (d << 24);
    entries[at + 1] = b | ((d >> 8) << 24);
    entries[at + 2] = c | ((d >> 16) << 24);
    entries[at + 3] = known;
  }

  private holds(at: number, a: number, b: number, c: number, d: number): boolean {
    const { entries } = this;
    return (
      entries[at] === (a | (d << 24)) &&
      entries[at + 1] === (b | ((d >> 8) << 24)) &&
      entries[at + 2] === (c | ((d >> 16) << 24))
    );
  }

  private bucket(a: number, b: number, c: number, d: number): number {
    const own = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca77);
    const mixed = (own + Math.imul(c, 0xc2b2ae3d) + Math.imul(d, 0x27d4eb2f)) | 0;
    return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> this.shift) << 3;
  }
}
