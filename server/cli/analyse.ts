import { createInterface } from 'node:readline';
import { playerFor } from '../engine/registry.ts';
import { Budget } from '../engine/search/budget.ts';
import type { Solver } from '../engine/search/solver.ts';
import { DEFAULT_GAME, gameById } from '../games/games.ts';
import { readPosition } from '../records/position.ts';
import { InputError, quote } from '../rules/errors.ts';
import type { AskedRules } from '../rules/house-rules.ts';
import { Match } from '../rules/match.ts';
import { formatPosition } from '../rules/notation.ts';
import { SIDE_NAMES } from '../rules/position.ts';
import { checkRules, makeSetup } from '../rules/setup.ts';
import { ENGLISH } from '../words/words.ts';
import { millisecondsOf, tablesFor } from './engine.ts';
import { print } from './output.ts';
import type { Settings } from './settings.ts';

export interface AnalyseFlags extends AskedRules {
  readonly game?: string;
  readonly time?: string;
  readonly json?: boolean;
}

function report(match: Match, solver: Solver, time: number, json: boolean): string {
  const started = performance.now();
  const budget = new Budget({ ms: time || Infinity });
  const { pit, margin, exact } = solver.solve(match, budget);
  const ms = Math.round(performance.now() - started);
  const { nodes } = budget;
  const position = formatPosition(match.position);
  if (json) return JSON.stringify({ position, pit, margin, exact, nodes, ms });
  const value = `${margin > 0 ? '+' : ''}${margin}`;
  const verdict = exact ? `${value}, proven` : `about ${value}, an estimate`;
  return `${position}: ${SIDE_NAMES[match.position.turn]} plays pit ${pit} for ${verdict} (${nodes} nodes, ${ms} ms)`;
}

/** Analyses each position. A bad one is reported and the rest go on. Returns the exit code. */
export async function analyse(
  flags: AnalyseFlags,
  positions: string[],
  settings: Settings,
): Promise<number> {
  const time = millisecondsOf(flags.time ?? '1000');
  const game = gameById(flags.game ?? DEFAULT_GAME.id);
  const rules = checkRules(game, flags);
  const tableFor = tablesFor(settings);
  let exitCode = 0;
  for await (const line of positions.length > 0 ? positions : createInterface(process.stdin)) {
    const position = line.trim();
    if (!position && positions.length === 0) continue;
    try {
      const written = formatPosition(readPosition(game, position));
      const match = new Match(makeSetup(game, { ...rules, position: written }));
      const solver = playerFor(game).solver(tableFor(match.setup));
      await print(report(match, solver, time, flags.json ?? false));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`mancala: ${quote(position)}: ${ENGLISH.tell(error.fact)}`);
      exitCode = 1;
    }
  }
  return exitCode;
}
