import { type Board, highestPit, MAX_PLY } from './board.ts';

export const WIN = 1_000_000;
/** More than any margin, so that a sooner win beats a bigger one. */
const TURN_COST = 200;
const INFINITE = 2 * WIN;

/** The score of a finished game, `turns` after the root. */
export const finalScore = (lead: number, turns: number): number =>
  lead === 0 ? 0 : (lead > 0 ? WIN - turns * TURN_COST : turns * TURN_COST - WIN) + lead;

export interface Ranking {
  readonly score: number;
  /** The pits, from 0, whose score truly equals the best. */
  readonly best: number[];
}

/** Plain alpha-beta, the search behind Easy, Medium and Hard. Depth is counted in turns. */
export class Negamax {
  positions = 0;
  private readonly board: Board;
  private readonly limit: number;
  /** The last move to cause a cut-off at each ply, which is tried first. */
  private readonly killers = new Array<number>(32).fill(0);
  private horizon = 0;

  constructor(board: Board, limit: number) {
    this.board = board;
    this.limit = limit;
  }

  /** Ranks the moves by looking `turns` ahead. Gives nothing if the position limit came first. */
  rank(turns: number, firstPit = 0): Ranking | undefined {
    let score = -INFINITE;
    let best: number[] = [];
    this.horizon = turns;
    for (let pits = this.board.legal(); pits !== 0; ) {
      const pit = pits & (1 << firstPit) ? firstPit : highestPit(pits);
      pits ^= 1 << pit;
      // With alpha just below the best, an equal score is exact and never a cut-off bound.
      const value = this.scoreMove(pit, 0, 0, score - 1, INFINITE);
      if (this.positions > this.limit) return undefined;
      if (value > score) best = [];
      if (value >= score) best.push(pit);
      score = Math.max(score, value);
    }
    return { score, best };
  }

  private scoreMove(pit: number, turns: number, ply: number, alpha: number, beta: number): number {
    const { board } = this;
    const mover = board.turn();
    board.play(pit);
    this.positions++;
    const same = board.turn() === mover;
    const played = board.extra() ? turns : turns + 1;
    let pits = board.legal();
    let best = -INFINITE;
    if (pits === 0) {
      best = finalScore(board.lead(), played);
    } else if (played === this.horizon || ply === MAX_PLY - 1) {
      best = board.evaluate();
    } else {
      const floor = same ? alpha : 0 - beta;
      const ceiling = same ? beta : 0 - alpha;
      const killer = this.killers[ply & 31];
      while (pits !== 0 && best < ceiling && this.positions <= this.limit) {
        const next = pits & (1 << killer) ? killer : highestPit(pits);
        pits ^= 1 << next;
        best = Math.max(
          best,
          this.scoreMove(next, played, ply + 1, Math.max(floor, best), ceiling),
        );
        if (best >= ceiling) this.killers[ply & 31] = next;
      }
    }
    board.undo();
    return same ? best : 0 - best;
  }
}
