import { spend, tableGain } from './host';
import { rate } from './order';
import { high, low, MOST_SEEDS, Move, rowTotal, seedsAt, sow } from './sow';
import {
  bestPitOf,
  bucketOf,
  clear,
  find,
  keep,
  NO_RESULT,
  PROOF,
  resultFrom,
  withLower,
  withUpper,
} from './transpositions';

/** As in `../search/budget.ts`. */
const BATCH = 1024;
const TRIED = -1_000_000;
const MOVE: usize = offsetof<Move>();
/** Each move stores a seed or brings one nearer its store, which bounds the length of a game. */
const LONGEST_GAME = MOST_SEEDS * MOST_SEEDS * 6;
/** The position asked about, and then the moves of each position on the line being searched. */
const STACK: usize = memory.data(LONGEST_GAME * 6 * <i32>MOVE, 32);

/** The pit that reached the target in the last test. */
export let bestPit = 0;
/** The budget ran out, so the last test's result means nothing. */
export let stopped = false;
/** Positions generated, whether or not they were expanded. */
export let seen: i64 = 0;
let nodes = 0;
let rules = 0;
let tableSeeds = 0;

function moveAt(at: usize): Move {
  return changetype<Move>(at);
}

export function useRules(flags: i32, seedsInTable: i32): void {
  if (flags !== rules) clear();
  rules = flags;
  tableSeeds = seedsInTable;
}

/** Can the side to move still gain `target` seeds on the other? Depth is counted in turns. */
export function test(a: u32, b: u32, c: u32, d: u32, depth: i32, target: i32): i32 {
  const root = moveAt(STACK);
  root.own = a | ((<u64>b) << 24);
  root.theirs = c | ((<u64>d) << 24);
  root.left = <i8>rowTotal(root.own + root.theirs);
  root.bucket = bucketOf(root.own, root.theirs);
  stopped = false;
  nodes = 0;
  const result = search(root, STACK + MOVE, depth, target);
  spend(nodes);
  return result;
}

/** Short of a proof, a move is left unsearched at the horizon, or if its guess is far from the target. */
function isWorthSearching(move: Move, depth: i32, target: i32): bool {
  if (move.again && move.guess < target) return true;
  return (move.again || depth > 1) && 4 * abs(move.guess - target) < 16 + 3 * depth;
}

/** A null-window search, which puts the position's moves on the stack from `first` on. */
function search(position: Move, first: usize, depth: i32, target: i32): i32 {
  const known = find(position);
  const remembered = first > STACK + MOVE ? resultFrom(known, depth, target) : NO_RESULT;
  if (remembered !== NO_RESULT) return remembered;
  if (++nodes === BATCH) {
    if (spend(nodes)) stopped = true;
    nodes = 0;
  }

  let end = first;
  let best = -128;
  let chosen = 0;
  let proven = 1;

  // First the moves that need no search: by the seeds left, the endgame table or a guess.
  for (let pit = 5; pit >= 0 && best < target; pit--) {
    const seeds = seedsAt(position.own, pit);
    if (seeds === 0) continue;
    const move = moveAt(end);
    sow(move, rules, position.own, position.theirs, pit, seeds);
    seen++;
    const left: i32 = move.left;
    let value: i32 = move.gain;
    let sure = 1;
    if (value - left >= target) value -= left;
    else if (value + left < target) value += left;
    else if (left <= tableSeeds) {
      const gain = tableGain(low(move.own), high(move.own), low(move.theirs), high(move.theirs));
      value += move.again ? gain : -gain;
    } else {
      if (depth !== PROOF) rate(move, rules, target);
      if (depth === PROOF || isWorthSearching(move, depth, target)) {
        move.bucket = bucketOf(move.own, move.theirs);
        end += MOVE;
        continue;
      }
      value = move.guess;
      sure = 0;
    }
    proven = value >= target ? sure : proven & sure;
    if (value > best) {
      best = value;
      chosen = pit;
    }
  }

  if (best < target) order(position, first, end, depth, target, bestPitOf(known));
  for (let tried: usize = 0; best < target && first + tried * MOVE < end; tried++) {
    const move = mostPromising(first, end);
    const late = tried > 1 && depth > 3 && depth !== PROOF;
    let result = late ? searchMove(move, end, depth - 2, target) : NO_RESULT;
    if (!late || result >> 1 >= target) result = searchMove(move, end, depth, target);
    if (stopped) return 0;
    const value = result >> 1;
    proven = value >= target ? result & 1 : proven & result;
    if (value > best) {
      best = value;
      chosen = move.pit;
    }
  }

  const reach = proven ? PROOF : depth;
  keep(
    position,
    best >= target ? withLower(known, best, reach, chosen) : withUpper(known, best, reach),
  );
  bestPit = chosen;
  return 2 * best + proven;
}

/** The result of a move, for the side that makes it. */
function searchMove(move: Move, free: usize, depth: i32, target: i32): i32 {
  const gain: i32 = move.gain;
  if (move.again) return 2 * gain + search(move, free, depth, target - gain);
  const result = search(move, free, depth === PROOF ? depth : depth - 1, gain - target + 1);
  return 2 * (gain - (result >> 1)) + (result & 1);
}

/** Settles how early to try each move. A proof rates its moves only now, and only if it must. */
function order(
  position: Move,
  first: usize,
  end: usize,
  depth: i32,
  target: i32,
  lastBest: i32,
): void {
  const far = depth > 4 && position.left > tableSeeds + 3;
  const win = far ? knownWin(first, end, depth, target) : 0;
  for (let at = first; at < end; at += MOVE) {
    const move = moveAt(at);
    if (depth === PROOF && (win > 0 || end === first + MOVE)) move.promise = 0;
    else if (depth === PROOF) rate(move, rules, target);
    if (move.pit === lastBest) move.promise += depth === PROOF ? 520 : 10_000;
  }
  if (win > 0) moveAt(win).promise = -TRIED;
}

/** Where a move is that the transposition table already shows to reach the target, or 0. */
function knownWin(first: usize, end: usize, depth: i32, target: i32): usize {
  for (let at = first; at < end; at += MOVE) {
    const move = moveAt(at);
    const again = move.again;
    const needed = again ? target - move.gain : <i32>move.gain - target + 1;
    const result = resultFrom(find(move), again || depth === PROOF ? depth : depth - 1, needed);
    if (result !== NO_RESULT && result >> 1 >= needed === again) return at;
  }
  return 0;
}

function mostPromising(first: usize, end: usize): Move {
  let best = first;
  for (let at = first + MOVE; at < end; at += MOVE) {
    best = select<usize>(at, best, moveAt(at).promise > moveAt(best).promise);
  }
  moveAt(best).promise = TRIED;
  return moveAt(best);
}
