/*
 * `npm run book [ENTRIES]` writes the opening book of standard Kalah from the project's solver.
 *
 * It follows the lines that Expert can meet from either seat, likeliest first, and stops a line
 * once the server's own search would prove it. Every limit is in nodes, so a run is repeatable.
 */
import { appendFileSync, writeFileSync } from 'node:fs';
import { BOOK_FILE, bookKey, bookLine } from '../ai/kalah/book.ts';
import { KALAH_ENDGAMES } from '../ai/kalah/endgames.ts';
import { KalahSearch } from '../ai/kalah/search.ts';
import { KalahSolver } from '../ai/kalah/solver.ts';
import { valueOfPit } from '../ai/search/analysis.ts';
import { Budget } from '../ai/search/budget.ts';
import { trickiestEqual } from '../ai/search/expert.ts';
import { Table } from '../ai/tables/table.ts';
import { kalah } from '../rules/kalah.ts';
import { Match } from '../rules/match.ts';
import { SIDES, type Side } from '../rules/position.ts';
import { makeSetup, type Setup } from '../rules/setup.ts';

const ENTRIES = Number(process.argv[2] ?? Infinity);
const TABLE_SEEDS = 22;
/** About half of what Expert searches in a move, with the table that a server has by default. */
const IN_TIME = { nodes: 350_000, seeds: 16 };
/** An answer that costs this many seeds is taken to be e times less likely than the best. */
const SEEDS_PER_DOUBT = 8;

interface Line {
  readonly setup: Setup;
  readonly moves: string;
  readonly expert: Side;
  readonly likelihood: number;
}

const table = Table.empty(KALAH_ENDGAMES, TABLE_SEEDS).fill(KALAH_ENDGAMES, {}, TABLE_SEEDS);
const solver = new KalahSolver(new KalahSearch(25), table);
const server = new KalahSolver(new KalahSearch(21), { values: table.values, seeds: IN_TIME.seeds });

/** The pit of a new entry, or nothing if the server needs none here. */
function solveForBook(match: Match): number | undefined {
  if (server.solve(match, new Budget({ nodes: IN_TIME.nodes })).exact) return undefined;
  const best = solver.solve(match, new Budget());
  const pit = trickiestEqual(best, match, solver, new Budget());
  appendFileSync(BOOK_FILE, bookLine(match.position, { ...best, pit }));
  return pit;
}

function likelyAnswers(match: Match): [pit: number, likelihood: number][] {
  const pits = match.legalPits();
  const weights = pits.map((pit) => {
    const { margin } = valueOfPit(pit, match, solver, new Budget({ nodes: 2_000 }));
    return Math.exp(margin / SEEDS_PER_DOUBT);
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  return pits.map((pit, index) => [pit, weights[index] / total]);
}

const lines: Line[] = [3, 4].flatMap((seeds) =>
  SIDES.map((expert) => ({ setup: makeSetup(kalah, { seeds }), moves: '', expert, likelihood: 1 })),
);
const visited = new Set<string>();
let written = 0;
writeFileSync(BOOK_FILE, '');

while (written < ENTRIES && lines.length > 0) {
  const line = lines.sort((a, b) => a.likelihood - b.likelihood).pop() as Line;
  const match = new Match(line.setup, line.moves);
  const follow = (pit: number, chance: number): void => {
    const moves = match.trying(pit, () => match.letters);
    lines.push({ ...line, moves, likelihood: line.likelihood * chance });
  };
  const key = bookKey(match.position);
  if (match.over) continue;
  if (match.position.turn !== line.expert) {
    for (const [pit, chance] of likelyAnswers(match)) follow(pit, chance);
  } else if (!visited.has(key)) {
    visited.add(key);
    const pit = solveForBook(match);
    if (pit === undefined) continue;
    follow(pit, 1);
    if (++written % 100 === 0) {
      console.log(`${written} entries, down to likelihood ${line.likelihood}`);
    }
  }
}
console.log(`${written} entries written; ${lines.length} lines left open`);
