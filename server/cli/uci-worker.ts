/* The thread that thinks for `mancala uci`, so that the main one can go on reading. */
import { parentPort, workerData } from 'node:worker_threads';
import { Table } from '../engine/endgames/table.ts';
import { expertMove } from '../engine/levels/expert.ts';
import { playerFor } from '../engine/registry.ts';
import { Budget, type Limits } from '../engine/search/budget.ts';
import { Match } from '../rules/match.ts';
import { letterOf } from '../rules/notation.ts';
import { parseSetup, type SetupText } from '../rules/setup.ts';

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

function answer({ number, setup, moves, limits, book }: Omit<Question, 'waits'>): string {
  const began = performance.now();
  const budget = new Budget({
    ...limits,
    interrupted: () => Atomics.load(start.stopped, 0) >= number,
  });
  const match = new Match(parseSetup(setup), moves);
  if (match.over) return 'info string The game is over.\nbestmove 0000';
  const player = playerFor(match.game);
  const solver = book ? player.solver(table) : player.searcher(table);
  const { pit, margin } = expertMove(match, solver, budget, 1);
  const letter = letterOf(match.position.turn, pit);
  const effort = `nodes ${budget.nodes} time ${Math.round(performance.now() - began)}`;
  return `info score cp ${100 * margin} ${effort} pv ${letter}\nbestmove ${letter}`;
}

parentPort?.on('message', (question: Question) => {
  const lines = answer(question);
  while (question.waits) {
    const last = Atomics.load(start.stopped, 0);
    if (last >= question.number) break;
    Atomics.wait(start.stopped, 0, last);
  }
  parentPort?.postMessage(lines);
});

// So that the first move's time does not go on loading and compiling.
const limits = { nodes: 20_000 };
answer({ number: Infinity, setup: start.setup, moves: '', limits, book: false });
parentPort?.postMessage('');
