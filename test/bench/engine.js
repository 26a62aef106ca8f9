import { execSync } from 'node:child_process';
import { Table } from '../../dist/engine/endgames/table.js';
import { expertPit } from '../../dist/engine/levels/expert.js';
import { PACKED_ENDGAMES } from '../../dist/engine/packed/endgames.js';
import { PackedSearch } from '../../dist/engine/packed/search.js';
import { PackedSolver } from '../../dist/engine/packed/solver.js';
import { playerFor } from '../../dist/engine/registry.js';
import { valueOfPit } from '../../dist/engine/search/analysis.js';
import { Budget } from '../../dist/engine/search/budget.js';
import { gameById } from '../../dist/games/games.js';
import { formatPosition } from '../../dist/rules/notation.js';
import { allSeeds, seedsInPlay } from '../../dist/rules/position.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { seedsInPits, vectors } from '../support/vectors.js';
import { matchOf, standardTable } from './engine-parts.js';

/** `ONLY=mangala` asks the same of Mangala. */
const game = gameById(process.env.ONLY ?? 'kalah');

/** Each row has a position, and `marginOf(pit)`: its exact value, or with no pit the best one's. */
function tallyExpert(rows) {
  const solver = playerFor(game).solver(standardTable(game));
  const groups = {};
  let longest = 0;
  for (const { position, marginOf } of rows) {
    const match = matchOf({ game: game.id, position });
    const name = `${allSeeds(match.position) / 12} seeds, ${seedsInPits(position) > 30 ? 'over' : 'up to'} 30 in the pits`;
    groups[name] ??= { positions: 0, 'best pit': 0, 'called exact': 0, 'wrongly exact': 0 };
    const verdicts = [];
    const watched = {
      solve: (...question) => verdicts[verdicts.push(solver.solve(...question)) - 1],
    };
    const started = performance.now();
    const pit = expertPit(match, watched, new Budget({ ms: 950 }));
    longest = Math.max(longest, performance.now() - started);
    const { exact, margin } = verdicts[0] ?? solver.solve(match, new Budget({ ms: 800 }));
    const best = marginOf();
    groups[name].positions++;
    groups[name]['best pit'] += marginOf(pit) === best;
    groups[name]['called exact'] += exact;
    groups[name]['wrongly exact'] += exact && margin !== best;
  }
  console.table(Object.fromEntries(Object.entries(groups).sort()));
  console.log(`Longest think: ${Math.round(longest)} ms`);
}

export function accuracy() {
  tallyExpert(
    [
      ...vectors(`${game.id}-values`),
      ...(game.expert.book ? vectors(`${game.id}-openings`) : []),
    ].map(({ position, margins }) => ({
      position,
      marginOf: (pit) => (pit ? margins[pit - 1] : Math.max(...margins.map((m) => m ?? -Infinity))),
    })),
  );
}

/** Positions from random play, which no tuning has seen, judged by a search with no time limit. */
export function unseen() {
  const table = standardTable(game);
  const judge = new PackedSolver(new PackedSearch(game, 23), table);
  const random = seededRandom(2);
  const rows = new Map();
  while (rows.size < 400) {
    const match = matchOf({ game: game.id });
    const seeds = 22 + Math.floor(random() * 24);
    while (!match.over && seedsInPlay(match.position) > seeds)
      match.play(pick(match.legalPits(), random));
    if (match.legalPits().length < 2) continue;
    const position = formatPosition(match.position);
    const marginOf = (pit) =>
      (pit ? valueOfPit(pit, match, judge, new Budget()) : judge.solve(match, new Budget())).margin;
    rows.set(position, { position, marginOf });
  }
  tallyExpert(rows.values());
}

function timed(work) {
  const started = performance.now();
  return [work(), (performance.now() - started) / 1000];
}

/** PEER_TABLE and PEER_PROOF are shell commands of another solver, to time in the same run. */
function beside(command, seconds) {
  if (!command) return '';
  const [, theirs] = timed(() => execSync(command, { stdio: 'ignore' }));
  return `; peer ${theirs.toFixed(1)} s, ratio ${(seconds / theirs).toFixed(2)}`;
}

export function proof() {
  const rules = process.env.CAPTURE ? { capture: process.env.CAPTURE } : {};
  const seeds = Number(process.env.SEEDS ?? 18);
  const [table, building] = timed(() =>
    Table.empty(PACKED_ENDGAMES, seeds).fill(PACKED_ENDGAMES, { game, rules }, seeds),
  );
  console.log(
    `${seeds}-seed table: ${building.toFixed(1)} s${beside(process.env.PEER_TABLE, building)}`,
  );
  const search = new PackedSearch(game, Number(process.env.BITS ?? 19));
  const budget = new Budget();
  const [verdict, proving] = timed(() =>
    new PackedSolver(search, table).solve(matchOf({ game: game.id, ...rules }), budget),
  );
  console.log(
    `Proof of ${JSON.stringify(verdict)}: ${budget.nodes} nodes, ${search.seen} positions`,
  );
  console.log(`Proof: ${proving.toFixed(1)} s${beside(process.env.PEER_PROOF, proving)}`);
}
