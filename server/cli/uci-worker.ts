/* The thread that thinks for `mancala uci`, so that the main one can go on reading. */
import { parentPort, workerData } from 'node:worker_threads';
import { Table } from '../engine/endgames/table.ts';
import { expertMove } from '../engine/levels/expert.ts';
import { playerFor } from '../engine/registry.ts';
import { linesFrom } from '../engine/search/analysis.ts';
import { Budget, type Limits } from '../engine/search/budget.ts';
import type { BestMove } from '../engine/search/solver.ts';
import { parseSetup } from '../games/games.ts';
import { Match } from '../rules/match.ts';
import type { SetupText } from '../rules/setup.ts';

export interface Start {
  readonly setup: SetupText;
  readonly table: SharedArrayBuffer | undefined;
  /** Holds the number of the last question that was told to stop. */
  readonly stopped: Int32Array;
}

export interface Question {
  readonly number: number;
  readonly setup: SetupText;
  readonly moves: string;
  readonly limits: Limits;
  readonly book: boolean;
  /** The answer is held back until it is told to stop. */
  readonly waits: boolean;
}

const start = workerData as Start;
const table = start.table && new Table(start.table);

/** While it thinks, it reports after searches of this many nodes, then twice as many, and so on. */
const FIRST_LOOK_NODES = 10_000;
/** None of those may take more of the time than this. They warm the table for the search that decides. */
const LOOK_SHARE = 0.05;
/** The most that goes on finding the rest of a line. */
const LINE = { share: 0.03, nodes: 200_000 };

/** Gives each `info` line to `tell`, and returns the move. */
function answer(question: Question, tell: (line: string) => void): string {
  const began = performance.now();
  const interrupted = (): boolean => Atomics.load(start.stopped, 0) >= question.number;
  const budget = new Budget({ ...question.limits, interrupted });
  const match = new Match(parseSetup(question.setup), question.moves);
  if (match.over) {
    tell('info string The game is over.');
    return '0000';
  }
  const player = playerFor(match.game);
  const solver = question.book ? player.solver(table) : player.searcher(table);
  const report = ({ pit, margin }: BestMove, forLine: Budget): string => {
    const { expected } = linesFrom(pit, match, solver, forLine);
    const effort = `nodes ${budget.nodes} time ${Math.round(performance.now() - began)}`;
    tell(`info score cp ${100 * margin} ${effort} pv ${expected}`);
    return expected[0];
  };

  let reported: string | undefined;
  for (let nodes = FIRST_LOOK_NODES; match.legalPits().length > 1; nodes *= 2) {
    const look = budget.share(LOOK_SHARE, nodes);
    const found = solver.solve(match, look);
    const endedEarly = look.nodes < nodes;
    // With no limit, the book's estimate ends each look early, until one is ample enough to do better.
    if (found.exact || interrupted() || (endedEarly && (!question.waits || look.ample))) break;
    if (!endedEarly || !reported) reported = report(found, budget.share(LINE.share, nodes / 8));
  }
  // A search that begins after `stop` would see only one move ahead.
  if (reported && interrupted()) return reported;
  return report(expertMove(match, solver, budget, 1 - LINE.share), budget.share(1, LINE.nodes));
}

const say = (line: string): void => parentPort?.postMessage(line);

parentPort?.on('message', (question: Question) => {
  const move = answer(question, say);
  while (question.waits) {
    const last = Atomics.load(start.stopped, 0);
    if (last >= question.number) break;
    Atomics.wait(start.stopped, 0, last);
  }
  say(`bestmove ${move}`);
});

// So that the first move's time does not go on loading and compiling.
const limits = { nodes: 20_000 };
answer(
  { number: Infinity, setup: start.setup, moves: '', limits, book: false, waits: false },
  () => {},
);
say('');
