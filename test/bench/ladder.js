import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playPoolRungTurn, TOP_RUNG } from '../../dist/engine/levels/ladder.js';
import { playTurn } from '../../dist/engine/levels/levels.js';
import { playerFor } from '../../dist/engine/registry.js';
import { Budget } from '../../dist/engine/search/budget.js';
import { GAMES as EVERY_GAME } from '../../dist/games/games.js';
import { packagePath } from '../../dist/paths.js';
import { allSeeds, lead } from '../../dist/rules/position.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { isDecided, matchOf, scoreOf, standardTable } from './engine-parts.js';

const GAMES = Number(process.env.GAMES ?? 200);
/** In place of Expert's 950 ms, so that a run does not depend on the machine. */
const TOP = { nodes: Number(process.env.NODES ?? 500_000) };
const { ONLY, RUNGS } = process.env;

/** A copy of the engine. With one, the lower rung would read the upper one's searches. */
function secondEngine(folder) {
  for (const part of ['package.json', 'dist', 'server/data']) {
    cpSync(packagePath(part), join(folder, part), { recursive: true });
  }
  return import(pathToFileURL(join(folder, 'dist/engine/registry.js')));
}

/** Rung 0 is random play. */
function playAt(rung, match, random, solver) {
  if (rung === 0) playTurn(match, () => pick(match.legalPits(), random));
  else playPoolRungTurn(match, rung, random, solver, new Budget(TOP));
}

/** Expert makes no careless move, so its game is called once it sees itself a tenth of all seeds ahead. */
function isWon(match, solver) {
  const { margin } = solver.solve(match, new Budget({ nodes: TOP.nodes / 10 }));
  return margin >= allSeeds(match.position) / 10;
}

/** The upper rung's final leads, from both seats of openings of two random turns. */
function step(game, upper, solvers) {
  return Array.from({ length: GAMES / 2 }, (_, opening) =>
    [0, 1].map((seat) => {
      const random = seededRandom(1000 * upper + opening);
      const match = matchOf({ game: game.id });
      for (let turn = 0; turn < 2; turn++) playAt(0, match, random);
      while (!isDecided(match)) {
        const below = match.position.turn === seat ? 0 : 1;
        if (upper === TOP_RUNG && !below && isWon(match, solvers[0])) return 1;
        playAt(upper - below, match, random, solvers[below]);
      }
      return lead(match.position, seat);
    }),
  );
}

/** Each rung against the one below. `ONLY` picks games by id, and `RUNGS` upper rungs, as `2,10`. */
export async function ladder() {
  const folder = mkdtempSync(join(tmpdir(), 'mancala-ladder-'));
  const twin = await secondEngine(folder);
  const uppers = RUNGS?.split(',').map(Number) ?? Array.from({ length: TOP_RUNG }, (_, i) => i + 1);
  for (const game of EVERY_GAME.filter(({ id }) => ONLY?.split(',').includes(id) ?? true)) {
    const table = standardTable(game);
    const solvers = [playerFor(game).solver(table), twin.playerFor(game).solver(table)];
    for (const upper of uppers) {
      const pairs = step(game, upper, solvers);
      const lost = pairs.flat().filter((margin) => margin < 0).length / (2 * pairs.length);
      const verdict =
        upper === 1
          ? `random play wins ${(100 * lost).toFixed(1)}% on rung 1`
          : `rung ${upper} scores ${scoreOf(pairs)}`;
      console.log(`${game.name}: ${verdict}`);
    }
  }
  rmSync(folder, { recursive: true });
}
