import { parseSetup } from '../../games/games.ts';
import { Match } from '../../rules/match.ts';
import { Table } from '../endgames/table.ts';
import { doCounted, JOBS, partForReviews } from '../jobs.ts';
import { playerFor } from '../registry.ts';
import { Budget } from '../search/budget.ts';
import { lowerThisThread } from '../thread-priority.ts';
import { type Answer, LOAD, type Task } from './task.ts';

lowerThisThread();

function timeFor({ limits: { ms, due }, load, workers }: Task): number {
  if (due === undefined) return ms;
  const fairShare = ms * Math.min(1, workers / Atomics.load(load, LOAD.live));
  return Math.max(2, Math.min(fairShare, due - Date.now()));
}

export default function run(task: Task): Answer | undefined {
  const { job, limits } = task;
  const match = new Match(parseSetup(task.setup), task.moves);
  const table = task.table && new Table(task.table);
  const ms = timeFor(task);
  // The computer's move is promised by the clock, and so is any answer that others are waiting behind.
  if (job === 'reply' || ms < limits.ms) {
    const solver = playerFor(match.game).solver(table);
    return { outcome: JOBS[job](match, solver, new Budget({ ms }), limits), hurried: true };
  }
  let gaveWay = false;
  const interrupted = (): boolean => {
    gaveWay ||= task.yields && Atomics.load(task.load, LOAD.queued) > 0;
    return gaveWay;
  };
  const live = limits.due !== undefined;
  const outcome = doCounted(job, match, live ? table : partForReviews(table), {
    ...limits,
    interrupted,
  });
  return gaveWay ? undefined : { outcome, hurried: live && task.tableGrows };
}
