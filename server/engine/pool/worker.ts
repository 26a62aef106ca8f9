import { Match } from '../../rules/match.ts';
import { parseSetup } from '../../rules/setup.ts';
import { Table } from '../endgames/table.ts';
import { JOBS, type Job, type Outcome } from '../jobs.ts';
import { playerFor } from '../registry.ts';
import { Budget } from '../search/budget.ts';
import { lowerThisThread } from '../thread-priority.ts';
import { LOAD, type Task } from './task.ts';

lowerThisThread();

function timeFor({ limits: { ms, due }, load, workers }: Task): number {
  if (due === undefined) return ms;
  const fairShare = ms * Math.min(1, workers / Atomics.load(load, LOAD.live));
  return Math.max(2, Math.min(fairShare, due - Date.now()));
}

export default function run(task: Task): Outcome<Job> | undefined {
  const match = new Match(parseSetup(task.setup), task.moves);
  const solver = playerFor(match.game).solver(task.table && new Table(task.table));
  let gaveWay = false;
  const interrupted = (): boolean => {
    gaveWay ||= task.yields && Atomics.load(task.load, LOAD.queued) > 0;
    return gaveWay;
  };
  const ms = timeFor(task);
  const terms = { ...task.limits, hurried: ms < task.limits.ms };
  const outcome = JOBS[task.job](match, solver, new Budget({ ms, interrupted }), terms);
  return gaveWay ? undefined : outcome;
}
