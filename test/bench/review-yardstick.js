import { join } from 'node:path';
import { gameById } from '../../dist/games/games.js';
import { standardTable } from './engine-parts.js';

const tables = new Map();

/** In a thread: an analysis as in the review of commit 8dc4bed, with ten times its time and its 16-seed table. */
export default async function analyse({ checkout, game, moves }) {
  const from = (file) => import(join(checkout, 'dist', `${file}.js`));
  const [{ analyseAll }, { Budget }, { playerFor }, games, { Match }, { makeSetup }] =
    await Promise.all(
      [
        'ai/search/analysis',
        'ai/search/budget',
        'ai/registry',
        'rules/games',
        'rules/match',
        'rules/setup',
      ].map(from),
    );
  if (!tables.has(game)) tables.set(game, standardTable(gameById(game), 16));
  const match = new Match(makeSetup(games.gameById(game), {}), moves);
  return analyseAll(
    match,
    playerFor(match.game).solver(tables.get(game)),
    new Budget({ ms: 5700 }),
  );
}
