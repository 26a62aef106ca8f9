import { boardFor } from '../../engine/boards/shared.ts';
import { Negamax, type Scoring } from '../../engine/levels/negamax.ts';
import type { Match } from '../../rules/match.ts';

/** Added to the margin of a finished game, so that a win is worth more than any lead. */
const WIN = 1000;
const DEEPEST = 30;

const STORES: Scoring = {
  finished: (lead) => lead + WIN * Math.sign(lead),
  open: (board) => board.lead(),
};

export interface BestPits {
  /** The lead in the stores that the side to move can be sure of, as far as was seen. */
  readonly lead: number;
  /** Every pit that keeps that lead. */
  readonly best: readonly number[];
}

/**
 * Looks as far ahead as so many positions allow, and counts nothing but the seeds in the stores. Both
 * sides get the same number of turns, or else the last capture seen would never be answered.
 */
export function lookAhead(match: Match, nodes: number, mostTurns = DEEPEST): BestPits {
  const search = new Negamax(boardFor(match), nodes, STORES);
  let seen: BestPits = { lead: 0, best: match.legalPits() };
  for (let turns = 2; turns <= mostTurns; turns += 2) {
    const deeper = search.rank(turns, seen.best[0] - 1);
    if (!deeper) break;
    seen = { lead: deeper.score, best: deeper.best.map((pit) => pit + 1) };
  }
  return seen;
}
