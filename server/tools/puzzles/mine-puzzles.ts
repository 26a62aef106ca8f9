/*
 * `npm run mine [GAME…]` writes the shipped puzzles. It is seeded, and every limit is in positions,
 * so a run is repeatable.
 */
import { writeFileSync } from 'node:fs';
import { formatPuzzle } from '../../exercises/puzzles/puzzle.ts';
import type { GameId } from '../../rules/game.ts';
import { GAMES, gameById } from '../../rules/games.ts';
import { puzzleFile } from '../../services/puzzles/shipped.ts';
import { mine } from './miner.ts';

const SEED = 1;
const WANTED: Record<GameId, number> = {
  kalah: 1000,
  oware: 1000,
  'cross-wari': 250,
  'vai-lung-thlan': 250,
  'toguz-kumalak': 1000,
};

const asked = process.argv.slice(2).map(gameById);
for (const game of asked.length > 0 ? asked : GAMES) {
  const puzzles = mine(game, WANTED[game.id], SEED);
  writeFileSync(puzzleFile(game), puzzles.map((puzzle) => `${formatPuzzle(puzzle)}\n`).join(''));
  console.log(`${game.name}: ${puzzles.length} puzzles`);
}
