import { Match } from '../../rules/match.ts';
import { parseSetup, type SetupText } from '../../rules/setup.ts';
import { playerFor } from '../registry.ts';
import { type Analysis, analyseAll, analyseBest } from '../search/analysis.ts';
import { Budget } from '../search/budget.ts';
import { playExpertTurn } from '../search/expert.ts';
import type { Solver } from '../search/solver.ts';
import { Table } from '../tables/table.ts';

const JOBS = {
  /** The pits of Expert's whole turn. */
  reply(match: Match, solver: Solver, budget: Budget): number[] {
    const played = match.moves.length;
    playExpertTurn(match, solver, budget);
    return match.moves.slice(played).map((move) => move.pit);
  },
  best: analyseBest,
  all: analyseAll,
} satisfies Record<string, (...job: [Match, Solver, Budget]) => Analysis | number[]>;

export type Job = keyof typeof JOBS;
export type Outcome<J extends Job> = ReturnType<(typeof JOBS)[J]>;

export interface Task {
  readonly job: Job;
  readonly setup: SetupText;
  readonly moves: string;
  readonly table: SharedArrayBuffer | undefined;
  readonly ms: number;
  /** When the answer is due, by `Date.now()`. Time spent in the queue comes off the thinking. */
  readonly due: number;
  /** How many players are waiting on the pool, kept up to date by the main thread. */
  readonly waiting: Int32Array;
  readonly workers: number;
  /** Gives up, with no outcome, as soon as waiting players need every worker. */
  readonly background: boolean;
}

export default function run(task: Task): Outcome<Job> | undefined {
  const match = new Match(parseSetup(task.setup), task.moves);
  const solver = playerFor(match.game).solver(task.table && new Table(task.table));
  const waiting = (): number => Atomics.load(task.waiting, 0);
  const fairShare = task.ms * Math.min(1, task.workers / waiting());
  let gaveWay = false;
  const interrupted = (): boolean => {
    gaveWay ||= task.background && waiting() >= task.workers;
    return gaveWay;
  };
  const ms = Math.max(2, Math.min(fairShare, task.due - Date.now()));
  const outcome = JOBS[task.job](match, solver, new Budget({ ms, interrupted }));
  return gaveWay ? undefined : outcome;
}
