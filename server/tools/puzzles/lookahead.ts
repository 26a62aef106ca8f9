import { highestPit, MAX_PLY } from '../../engine/boards/board.ts';
import { leadOf, type RulesBoard, rulesBoard } from '../../exercises/rules-board.ts';
import type { Match } from '../../rules/match.ts';

/** Added to the margin of a finished game, so that a win is worth more than any lead. */
const WIN = 1000;
const INFINITE = 2 * WIN;
const DEEPEST = 30;

export interface BestPits {
  /** The lead in the stores that the side to move can be sure of, as far as was seen. */
  readonly lead: number;
  /** Every pit that keeps that lead. */
  readonly best: readonly number[];
}

/** Alpha-beta that counts nothing but the seeds in the stores. */
class Lookahead {
  private readonly board: RulesBoard;
  private readonly killers = new Int32Array(MAX_PLY);
  private nodesLeft: number;

  constructor(board: RulesBoard, nodes: number) {
    this.board = board;
    this.nodesLeft = nodes;
  }

  /** Nothing if the nodes run out first. */
  rank(pits: readonly number[], turns: number): BestPits | undefined {
    let lead = -INFINITE;
    let best: number[] = [];
    for (const pit of pits) {
      // With alpha just below the best, an equal value is exact and never a bound.
      const value = this.search(1 << (pit - 1), turns, 0, lead - 1, INFINITE);
      if (value > lead) [lead, best] = [value, []];
      if (value === lead) best.push(pit);
    }
    return this.nodesLeft > 0 ? { lead, best } : undefined;
  }

  private search(pits: number, turns: number, ply: number, alpha: number, beta: number): number {
    const { board, killers } = this;
    const mover = board.turn();
    while (pits !== 0 && alpha < beta && this.nodesLeft-- > 0) {
      const pit = highestPit(pits & killers[ply] || pits);
      pits ^= 1 << pit;
      board.play(pit);
      const next = board.legal();
      const left = board.extra() ? turns : turns - 1;
      let value: number;
      if (next === 0) value = leadOf(board, mover) + WIN * Math.sign(leadOf(board, mover));
      else if (left === 0) value = leadOf(board, mover);
      else if (board.turn() === mover) value = this.search(next, left, ply + 1, alpha, beta);
      else value = 0 - this.search(next, left, ply + 1, 0 - beta, 0 - alpha);
      board.undo();
      if (value > alpha) [alpha, killers[ply]] = [value, 1 << pit];
    }
    return alpha;
  }
}

/**
 * Looks as far ahead as so many positions allow. Both sides get the same number of turns, or else
 * the last capture seen would never be answered.
 */
export function lookAhead(match: Match, nodes: number, mostTurns = DEEPEST): BestPits {
  const search = new Lookahead(rulesBoard(match), nodes);
  const pits = match.legalPits();
  let seen: BestPits = { lead: 0, best: pits };
  for (let turns = 2; turns <= mostTurns; turns += 2) {
    const deeper = search.rank([...new Set([...seen.best, ...pits])], turns);
    if (!deeper) break;
    seen = deeper;
  }
  return seen;
}
