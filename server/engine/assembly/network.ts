/* A network's sums. `../network/network.ts` describes it, and has the same layout of rows. */

const ROW_BYTES = 128;
const THREATS = 64;
const PIT_ROWS = 2 * THREATS + 21;
const LEVELS = 32;

export const WEIGHTS: usize = memory.data((PIT_ROWS + 18 * LEVELS) * ROW_BYTES, 64);
/** For each count, how far its level's row is from that of an empty pit. */
const LEVEL_AT: usize = memory.data(2 * 256);
/** Where the rows are that a position picks. */
const PICKED: usize = memory.data(4 * 21);
let pickedEnd: usize = 0;

export function useRowLength(rowLength: i32): usize {
  pickedEnd = PICKED + 4 * (3 + 2 * rowLength);
  return LEVEL_AT;
}

/** Picks the rows of one side's three pits in a word. */
function pick(word: u32, firstPit: i32, side: i32): void {
  const slot = 2 * firstPit + side;
  const row = WEIGHTS + (PIT_ROWS + slot * LEVELS) * ROW_BYTES;
  const next = 2 * LEVELS * ROW_BYTES;
  const to = PICKED + 4 * (3 + slot);
  store<usize>(to, row + load<u16>(2 * (word & 255), LEVEL_AT));
  store<usize>(to + 8, row + next + load<u16>(2 * ((word >> 8) & 255), LEVEL_AT));
  store<usize>(to + 16, row + 2 * next + load<u16>(2 * ((word >> 16) & 255), LEVEL_AT));
}

function active(units: v128): v128 {
  return i32x4.dot_i16x8_s(i16x8.max_s(units, i16x8.splat(0)), i16x8(1, -1, 1, -1, 1, -1, 1, -1));
}

function sumByVectors(): i32 {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (let at = PICKED, end = pickedEnd; at < end; at += 4) {
    const row = load<usize>(at);
    a = i16x8.add(a, v128.load(row));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
    e = i16x8.add(e, v128.load(row, 64));
    f = i16x8.add(f, v128.load(row, 80));
    g = i16x8.add(g, v128.load(row, 96));
    h = i16x8.add(h, v128.load(row, 112));
  }
  const low = i32x4.add(i32x4.add(active(a), active(b)), i32x4.add(active(c), active(d)));
  const high = i32x4.add(i32x4.add(active(e), active(f)), i32x4.add(active(g), active(h)));
  const all = i32x4.add(low, high);
  const halves = i32x4.add(all, i32x4.shuffle(all, all, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** For processors without vectors, as some virtual machines are. */
function sumByPairs(): i32 {
  let total = 0;
  for (let pair = 0; pair < ROW_BYTES; pair += 4) {
    let even = 0;
    let odd = 0;
    for (let at = PICKED; at < pickedEnd; at += 4) {
      even += load<i16>(load<usize>(at) + pair);
      odd += load<i16>(load<usize>(at) + pair, 2);
    }
    total += max(even, 0) - max(odd, 0);
  }
  return total;
}

/** What the side to move will still gain, 64 to a seed. It takes the inputs of `../boards/inputs.ts`. */
export function estimate(
  a: u32,
  b: u32,
  c: u32,
  d: u32,
  e: u32,
  f: u32,
  ownThreat: i32,
  theirThreat: i32,
  phase: i32,
): i32 {
  store<usize>(PICKED, WEIGHTS + ownThreat * ROW_BYTES);
  store<usize>(PICKED + 4, WEIGHTS + (THREATS + theirThreat) * ROW_BYTES);
  store<usize>(PICKED + 8, WEIGHTS + (2 * THREATS + phase) * ROW_BYTES);
  pick(a, 0, 0);
  pick(b, 3, 0);
  pick(c, 0, 1);
  pick(d, 3, 1);
  if (pickedEnd > PICKED + 4 * 15) {
    pick(e, 6, 0);
    pick(f, 6, 1);
  }
  return (ASC_FEATURE_SIMD ? sumByVectors() : sumByPairs()) >> 2;
}
