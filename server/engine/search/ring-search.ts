import type { Match } from '../../rules/match.ts';
import { highestPit } from '../boards/bits.ts';
import { type Board, MAX_PLY } from '../boards/board.ts';
import { evaluate, SEED } from '../boards/evaluate.ts';
import { digest } from '../boards/frame.ts';
import { INPUTS } from '../boards/inputs.ts';
import { Threats } from '../boards/threats.ts';
import type { Endgames } from '../endgames/table.ts';
import { FINE, type Network } from '../network/network.ts';
import { BATCH, Budget } from './budget.ts';
import { finalScore, INFINITE, isDecided, tableScore } from './scores.ts';

/** This near the horizon, a position whose estimate is far enough from the window is not searched. */
const PRUNING = { depth: 6, above: 60, below: 100, aMove: 40 };
/** From this depth, moves go by their estimates, and lose a move of depth for each `gap` of shortfall. */
const SORTING = { depth: 3, gap: 40, mostLost: 5 };
const UNKNOWN = 2 * INFINITE;
/** The depth recorded for a proven score. */
const PROVEN = 255;

/*
 * A table entry is four words: two independent hashes, the score, and from the lowest bit its
 * depth (8 bits), the best pit (4) and whether it is a lower bound, an upper bound or both (2).
 */
const BITS = 19;
const LOWER = 1 << 12;
const UPPER = 1 << 13;
const ENTRIES = new Int32Array(4 << BITS);
/** A thread's searches share the entries, so each marks its own with a number. */
let searches = 0;

/**
 * Principal variation search, for the games without a solver of their own.
 *
 * A score is proven if no guess went into it. Because repetition ends a game, a position's value
 * can depend on how it was reached, so proofs are shared only where the past no longer matters.
 */
export class RingSearch {
  /** The best pit so far. It holds even if the search was stopped. */
  bestPit = 0;
  /** The budget ran out, so the last score means nothing. */
  stopped = false;
  private readonly board: Board;
  private readonly threats: Threats;
  private readonly network: Network | undefined;
  private readonly number = searches++;
  private readonly inputs = new Int32Array(INPUTS);
  /** How often each side's pits have caused a cut-off, by ply modulo 16. */
  private readonly history = new Int32Array(16 * 32);
  /** For each ply, what the position after each pit looks worth. */
  private readonly looks = new Int32Array(16 * (MAX_PLY + 1));
  /** For each ply, the estimate of its position if it is known already, since making one costs most. */
  private readonly estimates = new Int32Array(MAX_PLY + 2);
  private budget = new Budget();
  private table: Int8Array = new Int8Array(0);
  private tableSeeds = -1;
  private salt = 0;
  private nodes = 0;
  private guesses = 0;

  /** With no network, it scores positions as the levels do. */
  constructor(board: Board, network: Network | undefined) {
    this.board = board;
    this.threats = new Threats(board);
    this.network = network;
  }

  /** No guess went into the last score. */
  get proven(): boolean {
    return this.guesses === 0;
  }

  static forget(): void {
    ENTRIES.fill(0);
  }

  prepare(match: Match, table: Endgames | undefined): void {
    this.board.load(match);
    this.history.fill(0);
    this.tableSeeds = table?.seeds ?? -1;
    if (table) this.table = table.values;
    this.salt = 2 * this.number + (table ? 1 : 0);
  }

  /** What an earlier search saw of this position, if it found its best pit. That becomes `bestPit`. */
  recalled(): { depth: number; score: number } | undefined {
    const [hash, check] = [this.board.hash(), this.check()];
    const at = (hash >>> (32 - BITS)) << 2;
    const known = ENTRIES[at] === hash && ENTRIES[at + 1] === check ? ENTRIES[at + 3] : 0;
    const depth = known & 255;
    if ((known & LOWER) === 0 || depth === 0) return undefined;
    this.bestPit = (known >> 8) & 15;
    return { depth: depth === PROVEN ? 0 : depth, score: ENTRIES[at + 2] };
  }

  score(depth: number, alpha: number, beta: number, budget: Budget): number {
    this.budget = budget;
    this.stopped = false;
    this.nodes = this.guesses = 0;
    this.estimates[0] = UNKNOWN;
    const score = this.search(depth, 0, alpha, beta);
    budget.spend(this.nodes);
    return score;
  }

  private check(): number {
    return digest(this.board.cells, this.board.at, 0x85ebca77 | 0) ^ this.salt;
  }

  /** The score with no search. */
  private glance(ply: number): number {
    const { board } = this;
    if (board.legal() === 0) return finalScore(board.lead());
    this.guesses++;
    if (this.estimates[ply] === UNKNOWN) this.estimates[ply] = this.estimate();
    return this.estimates[ply];
  }

  private estimate(): number {
    const { board } = this;
    if (board.inPlay() <= this.tableSeeds) {
      return tableScore(board.lead(), board.tableGain(this.table), board.forgetsPast());
    }
    if (!this.network) return Math.imul(FINE / SEED, evaluate(board));
    this.threats.describe(this.inputs);
    return Math.imul(FINE, board.lead()) + this.network.gain(this.inputs);
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    const { board, looks } = this;
    let pits = board.legal();
    if (pits === 0 || depth <= 0 || ply === MAX_PLY) return this.glance(ply);
    if (ply > 0) {
      if (board.inPlay() <= this.tableSeeds && board.forgetsPast()) return this.glance(ply);
      if (isDecided(alpha) || isDecided(beta)) {
        const most = finalScore(board.lead() + board.inPlay());
        const least = finalScore(board.lead() - board.inPlay());
        if (most <= alpha) return most;
        if (least >= beta) return least;
      }
    }

    const hash = board.hash();
    const check = this.check();
    const at = (hash >>> (32 - BITS)) << 2;
    const known = ENTRIES[at] === hash && ENTRIES[at + 1] === check ? ENTRIES[at + 3] : 0;
    if (ply > 0 && (known & 255) >= depth) {
      const score = ENTRIES[at + 2];
      const bounds = (score >= beta ? LOWER : score <= alpha ? UPPER : LOWER | UPPER) & ~known;
      if (bounds === 0) {
        if ((known & 255) !== PROVEN || !board.forgetsPast()) this.guesses++;
        return score;
      }
    }
    if (++this.nodes === BATCH) this.pay();

    const guessesBefore = this.guesses;
    if (ply > 0 && depth <= PRUNING.depth && beta - alpha === 1 && !isDecided(beta)) {
      const look = this.glance(ply);
      const margin = (look >= beta ? PRUNING.above : PRUNING.below) + PRUNING.aMove * depth;
      if (Math.abs(look - beta) >= margin && board.inPlay() > this.tableSeeds) return look;
      this.guesses = guessesBefore;
    }

    const mover = board.turn();
    const row = (ply & 15) * 32 + mover * 16;
    const first = known === 0 ? 0 : pits & (1 << ((known >> 8) & 15));
    const sorts = depth >= SORTING.depth;
    let rated = false;
    let best = -INFINITE;
    let bestPit = 0;
    for (let tried = 0; pits !== 0 && best < beta; tried++) {
      let pit = highestPit(pits & first || pits);
      if ((pits & first) === 0) {
        if (!rated && sorts) this.lookAhead(pits, ply);
        else if (!rated) this.recall(pits, ply, row);
        rated = true;
        pit = this.likeliest(pits, ply);
      }
      pits ^= 1 << pit;
      const floor = Math.max(alpha, best);
      const guessesSoFar = this.guesses;
      const reduces = sorts && tried > 0 && !isDecided(floor);
      const shortfall = reduces ? floor - looks[16 * ply + pit] + SORTING.gap : 0;
      const lost = Math.min(SORTING.mostLost, (shortfall / SORTING.gap) | 0);
      board.play(pit);
      const look = board.turn() === mover ? looks[16 * ply + pit] : 0 - looks[16 * ply + pit];
      this.estimates[ply + 1] = rated && sorts ? look : UNKNOWN;
      let score = floor + 1;
      if (lost > 0) score = this.scoreFor(mover, depth - 1 - lost, ply + 1, floor, floor + 1);
      if (tried > 0 && score > floor) {
        this.guesses = guessesSoFar;
        score = this.scoreFor(mover, depth - 1, ply + 1, floor, floor + 1);
      }
      if (tried === 0 || (score > floor && score < beta)) {
        this.guesses = guessesSoFar;
        score = this.scoreFor(mover, depth - 1, ply + 1, floor, beta);
      }
      board.undo();
      if (this.stopped) return 0;
      // A cut-off rests on its own move alone.
      if (score >= beta && this.guesses === guessesSoFar) this.guesses = guessesBefore;
      if (score > best) {
        best = score;
        if (score > alpha || tried === 0) bestPit = pit;
        if (ply === 0 && score > alpha) this.bestPit = pit;
      }
    }
    if (best >= beta) this.history[row + bestPit] += depth * depth;

    // A proof that rests on the past keeps only its move, or later passes would take it for a guess.
    const proofDepth = board.forgetsPast() ? PROVEN : 0;
    const reach = this.guesses === guessesBefore ? proofDepth : depth;
    ENTRIES[at] = hash;
    ENTRIES[at + 1] = check;
    ENTRIES[at + 2] = best;
    ENTRIES[at + 3] =
      reach | (bestPit << 8) | (best > alpha ? LOWER : 0) | (best < beta ? UPPER : 0);
    return best;
  }

  /** Searches the position after a move, and scores it for the side that moved. */
  private scoreFor(mover: number, depth: number, ply: number, alpha: number, beta: number): number {
    if (this.board.turn() === mover) return this.search(depth, ply, alpha, beta);
    return 0 - this.search(depth, ply, 0 - beta, 0 - alpha);
  }

  /** Rates each pit by a glance at the position after it. */
  private lookAhead(pits: number, ply: number): void {
    const { board, guesses } = this;
    const mover = board.turn();
    for (let rest = pits; rest !== 0; rest ^= 1 << highestPit(rest)) {
      board.play(highestPit(rest));
      this.estimates[ply + 1] = UNKNOWN;
      const look = this.glance(ply + 1);
      this.looks[16 * ply + highestPit(rest)] = board.turn() === mover ? look : 0 - look;
      board.undo();
    }
    this.guesses = guesses;
  }

  /** Rates each pit more cheaply: captures first, then by the cut-offs that it has caused. */
  private recall(pits: number, ply: number, row: number): void {
    const captures = this.threats.captures() | this.board.earners();
    for (let rest = pits; rest !== 0; rest ^= 1 << highestPit(rest)) {
      const pit = highestPit(rest);
      this.looks[16 * ply + pit] = this.history[row + pit] + (((captures >> pit) & 1) << 28);
    }
  }

  private likeliest(pits: number, ply: number): number {
    const { looks } = this;
    let best = highestPit(pits);
    for (let rest = pits ^ (1 << best); rest !== 0; rest ^= 1 << highestPit(rest)) {
      if (looks[16 * ply + highestPit(rest)] > looks[16 * ply + best]) best = highestPit(rest);
    }
    return best;
  }

  private pay(): void {
    this.budget.spend(this.nodes);
    this.nodes = 0;
    this.stopped = this.budget.spent;
  }
}
