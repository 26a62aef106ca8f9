import { execSync } from 'node:child_process';
import { Budget } from '../../dist/ai/budget.js';
import { expertPit } from '../../dist/ai/expert.js';
import { KALAH_ENDGAMES } from '../../dist/ai/kalah/endgames.js';
import { KalahSearch } from '../../dist/ai/kalah/search.js';
import { KalahSolver } from '../../dist/ai/kalah/solver.js';
import { playerFor } from '../../dist/ai/registry.js';
import { Table } from '../../dist/ai/table.js';
import { allSeeds } from '../../dist/rules/position.js';
import { seedsInPits, vectors } from '../support/vectors.js';
import { matchOf, standardTable } from './engine-parts.js';

export function accuracy() {
  const solver = playerFor(matchOf({}).game).solver(standardTable());
  const groups = {};
  let longest = 0;
  for (const { position, margins } of [...vectors('kalah-values'), ...vectors('kalah-openings')]) {
    const match = matchOf({ position });
    const best = Math.max(...margins.filter((margin) => margin !== null));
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
    groups[name].positions++;
    groups[name]['best pit'] += margins[pit - 1] === best;
    groups[name]['called exact'] += exact;
    groups[name]['wrongly exact'] += exact && margin !== best;
  }
  console.table(Object.fromEntries(Object.entries(groups).sort()));
  console.log(`Longest think: ${Math.round(longest)} ms`);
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
  const rules = { capture: 'empty' };
  const [table, building] = timed(() =>
    Table.empty(KALAH_ENDGAMES, 18).fill(KALAH_ENDGAMES, rules, 18),
  );
  console.log(`18-seed table: ${building.toFixed(1)} s${beside(process.env.PEER_TABLE, building)}`);
  const search = new KalahSearch(21);
  const budget = new Budget();
  const [verdict, proving] = timed(() =>
    new KalahSolver(search, table).solve(matchOf(rules), budget),
  );
  console.log(
    `Proof of ${JSON.stringify(verdict)}: ${budget.nodes} nodes, ${search.seen} positions`,
  );
  console.log(`Proof: ${proving.toFixed(1)} s${beside(process.env.PEER_PROOF, proving)}`);
}
