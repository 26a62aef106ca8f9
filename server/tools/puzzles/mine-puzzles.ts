/*
 * `npm run mine [GAME…]` writes the shipped puzzles. It is seeded, and every limit is in positions,
 * so a run is repeatable.
 */
import { writeFileSync } from 'node:fs';
import { formatPuzzle } from '../../exercises/puzzles/puzzle.ts';
import { GAMES, gameById } from '../../games/games.ts';
import { puzzleFile } from '../../services/puzzles/shipped.ts';
import { mine, mineDefences } from './miner.ts';

const SEED = 1;

const asked = process.argv.slice(2).map(gameById);
for (const game of asked.length > 0 ? asked : GAMES) {
  if (!game.puzzles) continue;
  const attacks = mine(game, game.puzzles.attacks, SEED);
  const puzzles = [...attacks, ...mineDefences(game, game.puzzles.defences, SEED + 1, attacks)];
  writeFileSync(puzzleFile(game), puzzles.map((puzzle) => `${formatPuzzle(puzzle)}\n`).join(''));
  console.log(`${game.name}: ${puzzles.length} puzzles`);
}
