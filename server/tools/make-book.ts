/*
 * `npm run book -- GAME ENTRIES` remakes the estimates in a game's opening book, and
 * `npm run book -- kalah proofs` the proven lines for 3 and 4 seeds. Each leaves the other kind.
 *
 * It follows the lines that Expert can meet from either seat, likeliest first, and stops a line
 * once the server's own search would prove it. Every limit is in nodes, so a run is repeatable.
 */

import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { trickiestEqual } from '../engine/levels/expert.ts';
import { PackedSearch } from '../engine/packed/search.ts';
import { PackedSolver } from '../engine/packed/solver.ts';
import { builtTable, playerFor } from '../engine/registry.ts';
import { valueOfPit } from '../engine/search/analysis.ts';
import { Book, bookFile, bookKey, bookLine } from '../engine/search/book.ts';
import { Budget } from '../engine/search/budget.ts';
import type { BestMove } from '../engine/search/solver.ts';
import { gameById } from '../games/games.ts';
import { Match } from '../rules/match.ts';
import { SIDES, type Side } from '../rules/position.ts';
import { makeSetup, type Setup } from '../rules/setup.ts';

const game = gameById(process.argv[2]);
const proofs = process.argv[3] === 'proofs';
const ENTRIES = proofs ? Infinity : Number(process.argv[3]);
/** About half of what Expert searches in a move, with the table that a server has by default. */
const IN_TIME = { nodes: 350_000, seeds: 16 };
const ESTIMATE_NODES = 3_000_000;
/** An answer that costs this many seeds is taken to be e times less likely than the best. */
const SEEDS_PER_DOUBT = proofs ? 8 : 2;

interface Line {
  readonly setup: Setup;
  readonly moves: string;
  readonly expert: Side;
  readonly likelihood: number;
}

const { table: plan, searcher } = playerFor(game);
const table = builtTable(game, Math.min(proofs ? 22 : IN_TIME.seeds, plan?.mostSeeds ?? 0));
const solver = proofs ? new PackedSolver(new PackedSearch(game, 25), table) : searcher(table);
const server = searcher(table && { values: table.values, seeds: IN_TIME.seeds });

/** A new entry, or nothing if the server needs none here. */
function solveForBook(match: Match): BestMove | undefined {
  if (!proofs) {
    const found = solver.solve(match, new Budget({ nodes: ESTIMATE_NODES }));
    return found.exact ? undefined : found;
  }
  if (server.solve(match, new Budget({ nodes: IN_TIME.nodes })).exact) return undefined;
  const best = solver.solve(match, new Budget());
  return { ...best, pit: trickiestEqual(best, match, solver, new Budget()) };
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

const file = bookFile(game);
appendFileSync(file, '');
const others = readFileSync(file, 'utf8').match(proofs ? /^.*~.*\n/gm : /^[^~\n]+\n/gm) ?? [];
writeFileSync(file, others.join(''));
const kept = new Book(game);

const lines: Line[] = (proofs ? [3, 4] : game.seedChoices)
  .map((seeds) => makeSetup(game, { seeds }))
  .filter((setup) => !kept.find(new Match(setup)))
  .flatMap((setup) => SIDES.map((expert) => ({ setup, moves: '', expert, likelihood: 1 })));
const visited = new Set(kept.entries.keys());
let written = 0;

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
    const entry = solveForBook(match);
    if (!entry) continue;
    appendFileSync(file, bookLine(match.position, entry));
    follow(entry.pit, 1);
    if (++written % 100 === 0) {
      console.log(`${written} entries, down to likelihood ${line.likelihood}`);
    }
  }
}
console.log(`${written} entries written; ${lines.length} lines left open`);
