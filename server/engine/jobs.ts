import type { Match } from '../rules/match.ts';
import { playPoolRungTurn, TOP_RUNG } from './levels/ladder.ts';
import { type Analysis, analyseAll } from './search/analysis.ts';
import type { Budget } from './search/budget.ts';
import { examineLast } from './search/examine.ts';
import { type Playouts, playOut } from './search/playouts.ts';
import type { Solver } from './search/solver.ts';

/** What a worker can be asked, and what it answers. */
interface Outcomes {
  /** The pits of the computer's whole turn. */
  reply: number[];
  /** For a review: an analysis for each of the last moves. */
  examine: Analysis[];
  playOut: { playouts: Playouts; hurried: boolean };
  /** An analysis, and whether a busy pool cut its time. */
  advise: { analysis: Analysis; hurried: boolean };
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
}

/** What a worker does for each job. It may change the match. */
export const JOBS: {
  [J in Job]: (
    match: Match,
    solver: Solver,
    budget: Budget,
    terms: Terms & { hurried: boolean },
  ) => Outcome<J>;
} = {
  reply(match, solver, budget, { rung = TOP_RUNG }) {
    const played = match.moves.length;
    playPoolRungTurn(match, rung, Math.random, solver, budget);
    return match.moves.slice(played).map((move) => move.pit);
  },
  examine: (match, solver, budget, { count = 1 }) => examineLast(count, match, solver, budget),
  playOut: (match, solver, budget, { pits = [], hurried }) => ({
    playouts: playOut(match, pits, solver, budget),
    hurried,
  }),
  advise: (match, solver, budget, { hurried }) => ({
    analysis: analyseAll(match, solver, budget),
    hurried,
  }),
};
