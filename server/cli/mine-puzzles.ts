/*
 * `npm run mine [GAME…]` writes the shipped puzzles. It is seeded, and every limit is in positions,
 * so a run is repeatable.
 */
import { writeFileSync } from 'node:fs';
import { mine } from '../ai/puzzles/miner.ts';
import { formatPuzzle } from '../ai/puzzles/puzzle.ts';
import { puzzleFile } from '../ai/puzzles/shipped.ts';
import { GAMES, gameById } from '../rules/games.ts';
import { kalah } from '../rules/kalah.ts';
import { oware } from '../rules/oware.ts';
import { toguzKumalak } from '../rules/toguz-kumalak.ts';

const SEED = 1;
const MOST_PLAYED = [kalah, oware, toguzKumalak];

const asked = process.argv.slice(2).map(gameById);
for (const game of asked.length > 0 ? asked : GAMES) {
  const puzzles = mine(game, MOST_PLAYED.includes(game) ? 1000 : 250, SEED);
  writeFileSync(puzzleFile(game), puzzles.map((puzzle) => `${formatPuzzle(puzzle)}\n`).join(''));
  console.log(`${game.name}: ${puzzles.length} puzzles`);
}
