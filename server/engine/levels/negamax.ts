import { highestPit } from '../boards/bits.ts';
import { type Board, MAX_PLY } from '../boards/board.ts';
import { evaluate } from '../boards/evaluate.ts';

const WIN = 1_000_000;
/** More than any margin, so that a sooner win beats a bigger one. */
const TURN_COST = 200;
const INFINITE = 2 * WIN;

/** The score of a finished game, `turns` after the root. */
export const finalScore = (lead: number, turns: number): number =>
  lead === 0 ? 0 : (lead > 0 ? WIN - turns * TURN_COST : turns * TURN_COST - WIN) + lead;

/** What positions are worth to the side to move. */
export interface Scoring {
  finished(lead: number, turns: number): number;
  open(board: Board): number;
}

const LEVEL_SCORING: Scoring = { finished: finalScore, open: evaluate };

export interface Ranking {
  readonly turns: number;
  readonly score: number;
  /** The pits, from 0, whose score truly equals the best. */
  readonly best: number[];
}

/** Plain alpha-beta, the search behind the levels, the low rungs, self-play and the puzzle miner. Depth is counted in turns. */
export class Negamax {
  positions = 0;
  private readonly board: Board;
  private readonly limit: number;
  private readonly scoring: Scoring;
  /** For each turn, a bit for the last turn-ending move to cause a cut-off, which is tried early. */
  private readonly killers = new Array<number>(32).fill(0);
  private horizon = 0;
  private longest = MAX_PLY;

  constructor(board: Board, limit: number, scoring = LEVEL_SCORING) {
    this.scoring = scoring;
    this.board = board;
    this.limit = limit;
  }

  /**
   * Ranks the moves by looking `turns` ahead. Gives nothing if the position limit came first.
   * If the best score is `known`, it only has to find the pits that reach it.
   */
  rank(turns: number, firstPit = 0, known?: number): Ranking | undefined {
    let score = known ?? -INFINITE;
    let best: number[] = [];
    this.horizon = turns;
    for (let pits = this.board.legal(); pits !== 0; ) {
      const pit = pits & (1 << firstPit) ? firstPit : highestPit(pits);
      pits ^= 1 << pit;
      // With alpha just below the best, an equal score is exact and never a cut-off bound.
      const value = this.search(1 << pit, 0, 0, score - 1, known ?? INFINITE);
      if (this.positions > this.limit) return undefined;
      if (value > score) best = [];
      if (value >= score) best.push(pit);
      score = Math.max(score, value);
    }
    return { turns, score, best };
  }

  /**
   * The best pit when each one's score is off by its `errors`, looking some moves ahead, where an
   * extra move counts as one. Gives nothing if the position limit came first.
   */
  misjudge(moves: number, errors: readonly number[]): { pit: number; score: number } | undefined {
    let score = -INFINITE;
    let best = 0;
    this.horizon = this.longest = moves;
    for (let pits = this.board.legal(); pits !== 0; pits ^= 1 << highestPit(pits)) {
      const pit = highestPit(pits);
      const value = this.search(1 << pit, 0, 0, score - errors[pit], INFINITE) + errors[pit];
      if (this.positions > this.limit) return undefined;
      if (value > score) [score, best] = [value, pit];
    }
    return { pit: best, score };
  }

  /** The best score among some pits of the side to move, `turns` after the root. */
  private search(pits: number, turns: number, ply: number, alpha: number, beta: number): number {
    const { board } = this;
    const mover = board.turn();
    const earners = board.earners();
    const killer = this.killers[turns & 31];
    let best = -INFINITE;
    while (pits !== 0 && this.positions <= this.limit) {
      const pit = highestPit(pits & earners || pits & killer || pits);
      pits ^= 1 << pit;
      board.play(pit);
      this.positions++;
      const same = board.turn() === mover;
      const played = board.extra() ? turns : turns + 1;
      const next = board.legal();
      let score: number;
      if (next === 0) score = this.scoring.finished(board.lead(), played);
      else if (played === this.horizon || ply === this.longest - 1)
        score = this.scoring.open(board);
      else if (same) score = this.search(next, played, ply + 1, alpha, beta);
      else score = this.search(next, played, ply + 1, 0 - beta, 0 - alpha);
      board.undo();
      if (!same) score = 0 - score;
      best = Math.max(best, score);
      alpha = Math.max(alpha, best);
      if (best < beta) continue;
      if (played > turns) this.killers[turns & 31] = 1 << pit;
      break;
    }
    return best;
  }
}
