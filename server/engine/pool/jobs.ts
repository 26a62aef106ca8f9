import type { Match } from '../../rules/match.ts';
import { playPoolRungTurn, TOP_RUNG } from '../levels/ladder.ts';
import { analyseAll } from '../search/analysis.ts';
import type { Budget } from '../search/budget.ts';
import { examineLast } from '../search/examine.ts';
import { playOut } from '../search/playouts.ts';
import type { Solver } from '../search/solver.ts';
import type { Job, Outcome, Terms } from './task.ts';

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
