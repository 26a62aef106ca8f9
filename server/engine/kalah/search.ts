import { kalah } from '../../rules/kalah.ts';
import { filledBytes, rowTotal, seedsAt } from '../boards/bits.ts';
import { INPUTS, OWN_THREAT, THEIR_THREAT } from '../boards/inputs.ts';
import { endgameIndex } from '../boards/order.ts';
import type { Endgames } from '../endgames/table.ts';
import { FINE } from '../network/network.ts';
import { readNetwork } from '../network/weights-file.ts';
import { BATCH, Budget } from '../search/budget.ts';
import { describeKalah } from './describe.ts';
import { EXTRA, GAIN, LEFT, MOST_SEEDS, OUTCOME, SIGN, sow } from './sow.ts';
import {
  bestPitOf,
  NO_RESULT,
  PROOF,
  resultFrom,
  Transpositions,
  withLower,
  withUpper,
} from './transpositions.ts';

/** Beside each move's outcome: its pit, its estimated value, and how early to try it. */
const PIT = OUTCOME;
const GUESS = OUTCOME + 1;
const PROMISE = OUTCOME + 2;
const MOVE = OUTCOME + 3;
const TRIED = -1_000_000;
/** Each move stores a seed or brings one nearer its store, which bounds the length of a game. */
const LONGEST_GAME = MOST_SEEDS * MOST_SEEDS * 6;

/** Short of a proof, a move is left unsearched at the horizon, or if its guess is far from the target. */
function isWorthSearching(guess: number, again: boolean, depth: number, target: number): boolean {
  if (again && guess < target) return true;
  return (again || depth > 1) && 4 * Math.abs(guess - target) < 16 + 3 * depth;
}

/** Null-window search of Kalah: can the side to move still gain `target` seeds on the other? */
export class KalahSearch {
  /** The pit that reached the target in the last test. */
  bestPit = 0;
  /** The budget ran out, so the last test's result means nothing. */
  stopped = false;
  /** Positions generated, whether or not they were expanded. */
  seen = 0;
  private nodes = 0;
  private rules = 0;
  private endgames: Int8Array = new Int8Array(0);
  private endgameSeeds = 0;
  private budget = new Budget();
  private readonly moves = new Int32Array(LONGEST_GAME * 6 * MOVE);
  private readonly network = readNetwork(kalah);
  private readonly inputs = new Int32Array(INPUTS);
  private readonly known: Transpositions;

  constructor(tableBits: number) {
    this.known = new Transpositions(tableBits);
  }

  prepare(rules: number, table: Endgames | undefined): void {
    if (rules !== this.rules) this.known.clear();
    this.rules = rules;
    this.endgameSeeds = table?.seeds ?? 0;
    if (table) this.endgames = table.values;
  }

  /** Gives twice a bound on the gain, plus 1 if the bound is proven. Depth is counted in turns. */
  test(
    words: readonly number[],
    left: number,
    depth: number,
    target: number,
    budget: Budget,
  ): number {
    this.budget = budget;
    this.stopped = false;
    this.nodes = 0;
    this.moves.set(words);
    this.moves[LEFT] = left;
    const result = this.search(0, MOVE, depth, target);
    budget.spend(this.nodes);
    return result;
  }

  /** Searches the position at `from` in the move stack, and puts its moves from `first` on. */
  private search(from: number, first: number, depth: number, target: number): number {
    const { moves, endgameSeeds } = this;
    const a = moves[from];
    const b = moves[from + 1];
    const c = moves[from + 2];
    const d = moves[from + 3];
    const known = this.known.find(a, b, c, d);
    const remembered = from > 0 ? resultFrom(known, depth, target) : NO_RESULT;
    if (remembered !== NO_RESULT) return remembered;
    if (++this.nodes === BATCH) this.pay();

    let end = first;
    let best = -128;
    let bestPit = 0;
    let proven = 1;

    // First the moves that need no search: by the seeds left, the endgame table or a guess.
    for (let pit = 5; pit >= 0 && best < target; pit--) {
      const seeds = seedsAt(a, b, pit);
      if (seeds === 0) continue;
      sow(moves, end, this.rules, a, b, c, d, pit, seeds);
      moves[end + PIT] = pit;
      this.seen++;
      const left = moves[end + LEFT];
      let value = moves[end + GAIN];
      let sure = 1;
      if (value - left >= target) value -= left;
      else if (value + left < target) value += left;
      else if (left <= endgameSeeds) {
        const index = endgameIndex(moves[end], moves[end + 1], moves[end + 2], moves[end + 3]);
        value += Math.imul(moves[end + SIGN], this.endgames[index]);
      } else if (depth === PROOF) {
        end += MOVE;
        continue;
      } else {
        this.rate(end);
        value = moves[end + GUESS];
        sure = 0;
        if (isWorthSearching(value, moves[end + SIGN] > 0, depth, target)) {
          end += MOVE;
          continue;
        }
      }
      proven = value >= target ? sure : proven & sure;
      if (value > best) {
        best = value;
        bestPit = pit;
      }
    }

    if (best < target) this.order(from, first, end, depth, target, bestPitOf(known));
    for (let tried = 0; best < target && first + tried * MOVE < end; tried++) {
      const at = this.mostPromising(first, end);
      const late = tried > 1 && depth > 3 && depth !== PROOF;
      let result = late ? this.searchMove(at, end, depth - 2, target) : NO_RESULT;
      if (!late || result >> 1 >= target) result = this.searchMove(at, end, depth, target);
      if (this.stopped) return 0;
      const value = result >> 1;
      proven = value >= target ? result & 1 : proven & result;
      if (value > best) {
        best = value;
        bestPit = moves[at + PIT];
      }
    }

    const reach = proven ? PROOF : depth;
    const learnt =
      best >= target ? withLower(known, best, reach, bestPit) : withUpper(known, best, reach);
    this.known.keep(a, b, c, d, moves[from + LEFT], learnt);
    this.bestPit = bestPit;
    return 2 * best + proven;
  }

  /** The result of the move at `at`, for the side that makes it. */
  private searchMove(at: number, free: number, depth: number, target: number): number {
    const gain = this.moves[at + GAIN];
    if (this.moves[at + SIGN] > 0) return 2 * gain + this.search(at, free, depth, target - gain);
    const result = this.search(at, free, depth === PROOF ? depth : depth - 1, gain - target + 1);
    return 2 * (gain - (result >> 1)) + (result & 1);
  }

  /** Settles how early to try each move. A proof rates its moves only now, and only if it must. */
  private order(
    from: number,
    first: number,
    end: number,
    depth: number,
    target: number,
    lastBest: number,
  ): void {
    const { moves } = this;
    const far = depth > 4 && moves[from + LEFT] > this.endgameSeeds + 2;
    const win = far ? this.knownWin(first, end, depth, target) : 0;
    for (let at = first; at < end; at += MOVE) {
      if (depth === PROOF && (win > 0 || end === first + MOVE)) moves[at + PROMISE] = 0;
      else if (depth === PROOF) this.rate(at);
      if (moves[at + PIT] === lastBest) moves[at + PROMISE] += depth === PROOF ? 350 : 10_000;
    }
    if (win > 0) moves[win + PROMISE] = -TRIED;
  }

  /**
   * Rates the move at `at`. The weights were tuned for the smallest proofs, not the best moves: a
   * proof ends sooner where seeds leave the board, even by the opponent's captures, and where the
   * opponent has few answers.
   */
  private rate(at: number): void {
    const { moves, inputs } = this;
    const pit = moves[at + PIT];
    const left = moves[at + LEFT];
    describeKalah(inputs, moves, at);
    const guess = Math.imul(moves[at + SIGN], this.network.gain(inputs));
    let promise = guess - (guess >> 2) + 210 * moves[at + GAIN] + 20 * pit;
    promise += moves[at + EXTRA] * (180 + 30 * pit);
    if (moves[at + SIGN] < 0) {
      const answers = rowTotal(filledBytes(moves[at]), filledBytes(moves[at + 1]));
      const choices = rowTotal(filledBytes(moves[at + 2]), filledBytes(moves[at + 3]));
      promise += 36 * inputs[OWN_THREAT] + 32 * inputs[THEIR_THREAT] - 35 * answers + 25 * choices;
    }
    const seeds = Math.floor(guess / FINE + 0.5);
    moves[at + GUESS] = moves[at + GAIN] + Math.max(-left, Math.min(left, seeds));
    moves[at + PROMISE] = promise;
  }

  /** Where a move is that the transposition table already shows to reach the target, or 0. */
  private knownWin(first: number, end: number, depth: number, target: number): number {
    const { moves } = this;
    for (let at = first; at < end; at += MOVE) {
      const again = moves[at + SIGN] > 0;
      const needed = again ? target - moves[at + GAIN] : moves[at + GAIN] - target + 1;
      const known = this.known.find(moves[at], moves[at + 1], moves[at + 2], moves[at + 3]);
      const result = resultFrom(known, again || depth === PROOF ? depth : depth - 1, needed);
      if (result !== NO_RESULT && result >> 1 >= needed === again) return at;
    }
    return 0;
  }

  private mostPromising(first: number, end: number): number {
    const { moves } = this;
    let best = first;
    for (let at = first + MOVE; at < end; at += MOVE) {
      if (moves[at + PROMISE] > moves[best + PROMISE]) best = at;
    }
    moves[best + PROMISE] = TRIED;
    return best;
  }

  private pay(): void {
    this.budget.spend(this.nodes);
    this.nodes = 0;
    this.stopped ||= this.budget.spent;
  }
}
