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
}
