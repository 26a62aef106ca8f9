/*
 * `npm run mine [GAME…]` writes the shipped puzzles. It is seeded, and every limit is in positions,
 * so a run is repeatable.
 */
import { writeFileSync } from 'node:fs';
import { formatPuzzle } from '../../exercises/puzzles/puzzle.ts';
import type { GameId } from '../../rules/game.ts';
import { GAMES, gameById } from '../../rules/games.ts';
import { puzzleFile } from '../../services/puzzles/shipped.ts';
import { mine, mineDefences } from './miner.ts';

const SEED = 1;
const WANTED: Record<GameId, [attacks: number, defences: number]> = {
  kalah: [1000, 320],
  oware: [1000, 320],
  'cross-wari': [250, 0],
  'vai-lung-thlan': [250, 0],
  'toguz-kumalak': [1000, 320],
};

const asked = process.argv.slice(2).map(gameById);
for (const game of asked.length > 0 ? asked : GAMES) {
  const attacks = mine(game, WANTED[game.id][0], SEED);
  const puzzles = [...attacks, ...mineDefences(game, WANTED[game.id][1], SEED + 1, attacks)];
  writeFileSync(puzzleFile(game), puzzles.map((puzzle) => `${formatPuzzle(puzzle)}\n`).join(''));
  console.log(`${game.name}: ${puzzles.length} puzzles`);
}
