import type { Match } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import type { Endgames } from './endgames/table.ts';
import { playPoolRungTurn, TOP_RUNG } from './levels/ladder.ts';
import { playerFor } from './registry.ts';
import { type Analysis, analyseAll } from './search/analysis.ts';
import { Budget, type Limits } from './search/budget.ts';
import { examineLast } from './search/examine.ts';
import { type Holds, lastChance } from './search/last-chance.ts';
import { type Playouts, playOut } from './search/playouts.ts';
import type { Solver } from './search/solver.ts';

/** What a worker can be asked, and what it answers. */
interface Outcomes {
  /** The pits of the computer's whole turn. */
  reply: number[];
  /** For a review: an analysis for each of the last moves. */
  examine: Analysis[];
  lastChance: Map<number, Holds>;
  playOut: Playouts;
  advise: Analysis;
}

export type Job = keyof Outcomes;
export type Outcome<J extends Job> = Outcomes[J];

/** What some jobs need besides the position. */
export interface Terms {
  /** The rung of the ladder that replies. Expert is the top one. */
  readonly rung?: number;
  /** The pits to play out. */
  readonly pits?: readonly number[];
  /** How many moves to examine. */
  readonly count?: number;
  /** Whose last chance to look for. */
  readonly side?: Side;
}

/** What a worker does for each job. It may change the match. */
export const JOBS: {
  [J in Job]: (match: Match, solver: Solver, budget: Budget, terms: Terms) => Outcome<J>;
} = {
  reply(match, solver, budget, { rung = TOP_RUNG }) {
    const played = match.moves.length;
    playPoolRungTurn(match, rung, Math.random, solver, budget);
    return match.moves.slice(played).map((move) => move.pit);
  },
  examine: (match, solver, budget, { count = 1 }) => examineLast(count, match, solver, budget),
  lastChance: (match, solver, budget, { side = 0 }) => lastChance(side, match, solver, budget),
  playOut: (match, solver, budget, { pits = [] }) => playOut(match, pits, solver, budget),
  advise: analyseAll,
};

/** A review uses this much of a table, which is built in seconds, so it is the same while the rest is built. */
export const REVIEW_TABLE_SEEDS = 15;

export const partForReviews = (table: Endgames | undefined): Endgames | undefined =>
  table && { values: table.values, seeds: Math.min(table.seeds, REVIEW_TABLE_SEEDS) };

/**
 * Does a job so that its outcome depends on nothing else: its time is counted in nodes, and it
 * starts with no memory of other searches.
 */
export function doCounted<J extends Job>(
  job: J,
  match: Match,
  table: Endgames | undefined,
  limits: Terms & Pick<Limits, 'ms' | 'interrupted'>,
): Outcome<J> {
  const { solver, forget, pace } = playerFor(match.game);
  forget();
  return JOBS[job](match, solver(table), new Budget({ ...limits, pace }), limits);
}
