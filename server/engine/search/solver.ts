import type { Match } from '../../rules/match.ts';
import type { Budget } from './budget.ts';

export interface Value {
  /** The final store lead of the side to move, if both sides play their best. */
  readonly margin: number;
  /** True only if the margin is proven. */
  readonly exact: boolean;
}

export interface BestMove extends Value {
  readonly pit: number;
}

export interface Solver {
  /** Finds the best move of an unfinished match. It answers even if the budget is already spent. */
  solve(match: Match, budget: Budget): BestMove;
  /**
   * A pit with which the side to move is proven to end at least `margin` ahead, or 0 if it is proven
   * to have none. That is far less work than proving a value. Undefined if the budget runs out first.
   */
  pitReaching?(match: Match, margin: number, budget: Budget): number | undefined;
}
