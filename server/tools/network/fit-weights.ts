/* `npm run fit [GAME…]` fits each game's network by self-play, and writes the same weights each time. */

import { writeWeights } from '../../engine/network/network.ts';
import { builtTable } from '../../engine/registry.ts';
import { GAMES, gameById } from '../../games/games.ts';
import { fitNetwork, type Stage } from './fit.ts';

const TABLE_SEEDS = 15;
/** Shallow games are cheap and teach the most. Deeper ones then refine. */
const stages = (effort: number): Stage[] => [
  { rounds: 200 * effort, depth: 2, pace: [0.7, 0.25] },
  { rounds: 60 * effort, depth: 4, pace: [0.25, 0.005] },
];

for (const game of process.argv.length > 2 ? process.argv.slice(2).map(gameById) : GAMES) {
  const training = game.expert?.network?.training ?? 1;
  const table = builtTable(game, TABLE_SEEDS);
  const weights = fitNetwork(game, table, stages(training), ({ depth }, meanError) =>
    console.log(`${game.name}, depth ${depth}: off by ${meanError.toFixed(2)} seeds on average`),
  );
  writeWeights(game, weights);
}
