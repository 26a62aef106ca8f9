import { Move, rowTotal } from './sow';

/** The depth of a search that goes to the end of the game, and of a bound that is proven. */
export const PROOF = 63;

/*
 * What is known of a position is one word. From the lowest bit: a lower bound + 128 (8 bits) and
 * its depth (6), an upper bound + 128 (8) and its depth (6), and the best pit + 1 (3).
 */
const BOUND = 0x3fff;
const UNKNOWN = 255 << 14;

function lowerOf(known: i32): i32 {
  return (known & 255) - 128;
}

function lowerDepth(known: i32): i32 {
  return (known >> 8) & 63;
}

function upperOf(known: i32): i32 {
  return lowerOf(known >> 14);
}

function upperDepth(known: i32): i32 {
  return lowerDepth(known >> 14);
}

export function bestPitOf(known: i32): i32 {
  return (known >> 28) - 1;
}

/** A search's result is twice its bound on the mover's gain, plus 1 if that bound is proven. */
export const NO_RESULT = -1024;

export function resultFrom(known: i32, depth: i32, target: i32): i32 {
  if (lowerOf(known) >= target && lowerDepth(known) >= depth) {
    return 2 * lowerOf(known) + i32(lowerDepth(known) === PROOF);
  }
  if (upperOf(known) < target && upperDepth(known) >= depth) {
    return 2 * upperOf(known) + i32(upperDepth(known) === PROOF);
  }
  return NO_RESULT;
}

/** A new bound also drops an unproven one that it contradicts. */
export function withLower(known: i32, gain: i32, depth: i32, pit: i32): i32 {
  const upper =
    upperOf(known) < gain && upperDepth(known) < PROOF ? UNKNOWN : known & (BOUND << 14);
  return upper | (gain + 128) | (depth << 8) | ((pit + 1) << 28);
}

export function withUpper(known: i32, gain: i32, depth: i32): i32 {
  const lower = lowerOf(known) > gain && lowerDepth(known) < PROOF ? 0 : known & BOUND;
  return lower | ((gain + 128) << 14) | (depth << 22) | (known & (7 << 28));
}

/*
 * Buckets of two entries. An entry has the mover's row in 6 bytes, the other row in 6, and what is
 * known in 4, so a hit is never a collision. The first keeps the position with more seeds, which
 * cost more to search.
 */
const ENTRY: usize = 16;
const BUCKETS: usize = (__heap_base + 63) & ~63;
let bits = 0;
let writes = 0;

/** Makes an empty table of `16 << bits` bytes. */
export function reserve(tableBits: i32): void {
  bits = tableBits;
  memory.grow(<i32>((BUCKETS + (ENTRY << bits)) >> 16) + 1 - memory.size());
}

export function clear(): void {
  writes = 0;
  memory.fill(BUCKETS, 0, ENTRY << bits);
}

export function bucketOf(own: u64, theirs: u64): usize {
  const mixed = own * 0x9e3779b97f4a7c15 + theirs * 0xc2b2ae3d27d4eb4f;
  return (
    BUCKETS + <usize>(((mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93) >> (65 - bits)) * 2 * ENTRY
  );
}

function holds(entry: usize, own: u64, theirs: u64): bool {
  return ((load<u64>(entry) ^ own) | (load<u64>(entry, 6) ^ theirs)) << 16 === 0;
}

export function find(position: Move): i32 {
  const first = position.bucket;
  if (holds(first, position.own, position.theirs)) return load<i32>(first, 12);
  return holds(first + ENTRY, position.own, position.theirs) ? load<i32>(first, 28) : UNKNOWN;
}

export function keep(position: Move, known: i32): void {
  const own = position.own;
  const theirs = position.theirs;
  let entry = position.bucket;
  if (!holds(entry, own, theirs)) {
    const held = rowTotal(load<u64>(entry) + load<u64>(entry, 6));
    // Now and then the first entry goes anyway, so that old games do not hold it for ever.
    writes = (writes + 1) & 255;
    if ((held > position.left && writes > 0) || holds(entry + ENTRY, own, theirs)) entry += ENTRY;
  }
  store<u64>(entry, own | (theirs << 48));
  store<u64>(entry, (theirs >> 16) | ((<u64>known) << 32), 8);
}
