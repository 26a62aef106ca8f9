import type { Match } from '../../rules/match.ts';
import type { RingBoard } from '../boards/ring.ts';
import { lowestPit, MAX_PLY, SEED } from './board.ts';
import { BATCH, Budget } from './budget.ts';
import type { Solver, Verdict } from './solver.ts';

/** Added to a winning margin, so that any win outranks any estimate. */
const WIN = 4096;
const INFINITE = 2 * WIN;
/** The depth recorded for a proven score. */
const PROVEN = 255;

const finalScore = (lead: number): number => Math.sign(lead) * WIN + SEED * lead || 0;

function marginOf(score: number): number {
  const bonus = Math.abs(score) > WIN / 2 ? Math.sign(score) * WIN : 0;
  return Math.round((score - bonus) / SEED) || 0;
}

/*
 * A table entry is four words: two independent hashes, the score, and from the lowest bit its
 * depth (8 bits), the best pit (4) and whether it is a lower bound, an upper bound or both (2).
 */
const BITS = 19;
const LOWER = 1 << 12;
const UPPER = 1 << 13;

export const makeEntries = (): Int32Array => new Int32Array(4 << BITS);

/**
 * Expert for the games without a solver of their own: principal variation search.
 *
 * A score is proven if no guess went into it. Because repetition ends a game, a position's value
 * can depend on how it was reached, so proofs are shared only where the past no longer matters.
 */
export class RingSolver implements Solver {
  private readonly board: RingBoard;
  private readonly entries: Int32Array;
  private readonly salt: number;
  /** How often each side's pits have caused a cut-off, by ply modulo 16. */
  private readonly history = new Int32Array(16 * 32);
  private budget = new Budget();
  private nodes = 0;
  private guesses = 0;
  private stopped = false;
  private rootPit = 0;

  /** Games can share `entries` if each has its own `salt`. */
  constructor(board: RingBoard, entries: Int32Array, salt: number) {
    this.board = board;
    this.entries = entries;
    this.salt = salt;
  }

  solve(match: Match, budget: Budget): Verdict {
    this.board.load(match);
    this.history.fill(0);
    this.budget = budget;
    this.stopped = false;
    this.nodes = 0;
    let score = 0;
    let exact = false;
    for (let depth = 1; depth < MAX_PLY && !exact && (depth === 1 || !budget.spent); depth++) {
      this.guesses = 0;
      const found = this.search(depth, 0, -INFINITE, INFINITE);
      if (this.stopped) break;
      score = found;
      exact = this.guesses === 0;
    }
    budget.spend(this.nodes);
    return { pit: this.rootPit + 1, margin: marginOf(score), exact };
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    const { board, entries } = this;
    let pits = board.legal();
    if (pits === 0) return finalScore(board.lead());
    if (depth <= 0) {
      this.guesses++;
      return board.evaluateFully();
    }
    if (++this.nodes === BATCH) {
      this.budget.spend(BATCH);
      this.nodes = 0;
      this.stopped = this.budget.spent;
    }
    if (ply > 0 && (alpha > WIN || beta < -WIN)) {
      const most = finalScore(board.lead() + board.inPlay());
      const least = finalScore(board.lead() - board.inPlay());
      if (most <= alpha) return most;
      if (least >= beta) return least;
    }

    const hash = board.hash();
    const check = board.digest(0x85ebca77) ^ this.salt ^ (board.bothRows ? 256 : 0);
    const at = (hash >>> (32 - BITS)) << 2;
    const known = entries[at] === hash && entries[at + 1] === check ? entries[at + 3] : 0;
    if (ply > 0 && (known & 255) >= depth) {
      const score = entries[at + 2];
      const bounds = (score >= beta ? LOWER : score <= alpha ? UPPER : LOWER | UPPER) & ~known;
      if (bounds === 0) {
        if ((known & 255) !== PROVEN || !board.forgetsPast()) this.guesses++;
        return score;
      }
    }

    const guessesBefore = this.guesses;
    const mover = board.turn();
    const row = (ply & 15) * 32 + mover * 16;
    let best = -INFINITE;
    let bestPit = 0;
    for (let tried = 0; pits !== 0 && best < beta; tried++) {
      const pit =
        tried === 0 && known !== 0 && pits & (1 << ((known >> 8) & 15))
          ? (known >> 8) & 15
          : this.likeliest(pits, row);
      pits ^= 1 << pit;
      const floor = Math.max(alpha, best);
      board.play(pit);
      let score = floor + 1;
      if (tried > 1 && depth > 3 && !board.forgetsPast()) {
        score = this.scoreFor(mover, depth - (tried > 3 ? 3 : 2), ply + 1, floor, floor + 1);
      }
      if (tried > 0 && score > floor) {
        score = this.scoreFor(mover, depth - 1, ply + 1, floor, floor + 1);
      }
      if (tried === 0 || (score > floor && score < beta)) {
        score = this.scoreFor(mover, depth - 1, ply + 1, floor, beta);
      }
      board.undo();
      if (this.stopped) return 0;
      if (score > best) {
        best = score;
        bestPit = pit;
        if (ply === 0) this.rootPit = pit;
      }
    }
    if (best >= beta) this.history[row + bestPit] += depth * depth;

    // A proof that rests on the past keeps only its move, or later passes would take it for a guess.
    const proofDepth = board.forgetsPast() ? PROVEN : 0;
    const reach = this.guesses === guessesBefore ? proofDepth : depth;
    entries[at] = hash;
    entries[at + 1] = check;
    entries[at + 2] = best;
    entries[at + 3] =
      reach | (bestPit << 8) | (best > alpha ? LOWER : 0) | (best < beta ? UPPER : 0);
    return best;
  }

  /** Searches the position after a move, and scores it for the side that moved. */
  private scoreFor(mover: number, depth: number, ply: number, alpha: number, beta: number): number {
    if (this.board.turn() === mover) return this.search(depth, ply, alpha, beta);
    return 0 - this.search(depth, ply, 0 - beta, 0 - alpha);
  }

  private likeliest(pits: number, row: number): number {
    let best = lowestPit(pits);
    for (let rest = pits & (pits - 1); rest !== 0; rest &= rest - 1) {
      const pit = lowestPit(rest);
      if (this.history[row + pit] >= this.history[row + best]) best = pit;
    }
    return best;
  }
}
