import { estimate } from './network';
import { CAPTURE_EVEN, filled, high, low, Move, rowTotal, seedsAt } from './sow';

/**
 * For each pit and count, a bit for the own pit where the last seed lands: in byte 0 if it gets
 * there directly, in byte 1 if it laps, and in byte 2 if it laps back into the emptied pit.
 */
const LANDINGS: usize = memory.data(6 * 512);
for (let pit = 0; pit < 6; pit++) {
  for (let seeds = 1; seeds <= 13; seeds++) {
    const last = (pit + seeds) % 13;
    const byte = seeds === 13 ? 2 : last < pit ? 1 : 0;
    if (last < 6) store<i32>(LANDINGS + 512 * pit + 4 * seeds, 1 << (last + 8 * byte));
  }
}

function landing(row: u64, pit: i32): i32 {
  return load<i32>(4 * seedsAt(row, pit) + LANDINGS + 512 * pit);
}

/** The most opposing seeds that a row could capture with one move, up to 15. */
function threat(row: u64, other: u64): i32 {
  const empty = <i32>(((filled(row) >> 7) * 0x0102040810204080) >> 56) ^ 63;
  const near = landing(row, 0) | landing(row, 1) | landing(row, 2);
  const far = landing(row, 3) | landing(row, 4) | landing(row, 5);
  let most = 0;
  for (let all = (near | far) & (empty | (empty << 8) | (63 << 16)); all !== 0; all &= all - 1) {
    const bit = ctz(all);
    most = max(most, seedsAt(other, 5 - (bit & 7)) + i32(bit > 7));
  }
  return min(most, 15);
}

/** Half of the same, where the first seed stays behind and an even count captures too. */
function evenThreat(row: u64, other: u64): i32 {
  let most = 0;
  for (let pit = 0; pit < 6; pit++) {
    const seeds = seedsAt(row, pit);
    const sown = seeds - i32(seeds > 1);
    const last = (pit + sown) % 13;
    if (last > 6) {
      const reached = seedsAt(other, last - 7) + 1 + (sown - 1) / 13;
      most = max(most, reached & 1 ? 0 : reached);
    } else if (last < 6 && sown < 13 && seeds > 0 && seedsAt(row, last) === 0) {
      most = max(most, seedsAt(other, 5 - last) + i32(last < pit));
    }
  }
  return min(most >> 1, 31);
}

function choices(row: u64): i32 {
  return <i32>popcnt(filled(row));
}

/** How many pits reach the store exactly, without a lap. */
function earners(row: u64): i32 {
  return 6 - choices(row ^ 0x010203040506);
}

/** Prefers the pits near the store. */
const PIT_PROMISE: usize = memory.data<i16>([-17, 21, 76, 48, 36, 96]);

/**
 * Sets a move's guess and promise. The weights were tuned for the smallest proofs, not the best
 * moves: once a move seems to reach the target, a proof ends sooner where seeds leave the board,
 * even by the opponent's captures, and where the opponent has few answers.
 */
export function rate(move: Move, rules: i32, target: i32): void {
  const own = move.own;
  const theirs = move.theirs;
  const gain: i32 = move.gain;
  const left: i32 = move.left;
  const even = rules & CAPTURE_EVEN;
  const next = even ? evenThreat(own, theirs) : threat(own, theirs);
  const after = even ? evenThreat(theirs, own) : threat(theirs, own);
  const ahead = estimate(
    low(own),
    high(own),
    low(theirs),
    high(theirs),
    0,
    0,
    next,
    after,
    min(left >> 2, 20),
  );
  const guess = move.again ? ahead : -ahead;
  const spare = guess + 64 * (gain - target);
  let promise = ((75 * spare + 83 * min(spare, 0)) >> 6) + 166 * gain + 216 * min(gain, 1);
  if (even) {
    promise += move.again ? 95 + 41 * <i32>move.pit : 178 * next + 98 * after - 84 * choices(own);
  } else if (move.again) {
    promise += 95 + 41 * <i32>move.pit + 39 * (after - choices(own)) + 67 * earners(own);
  } else {
    promise += <i32>load<i16>(PIT_PROMISE + 2 * move.pit) + 89 * next + 49 * after;
    promise += 13 * choices(theirs) + 126 * earners(theirs) - 109 * min(seedsAt(theirs, 5), 1);
    promise -= 84 * choices(own) + 45 * earners(own) + 26 * rowTotal(own);
    promise -= 22 * seedsAt(own, 5) - 54 * min(seedsAt(own, 5), 1);
  }
  move.guess = gain + max(-left, min(left, (guess + 32) >> 6));
  move.promise = promise;
}
