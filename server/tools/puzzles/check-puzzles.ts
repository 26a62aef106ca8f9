/* `npm run check-puzzles [GAME…]` proves every shipped puzzle again, and exits with 1 on a flaw. */
import { isDeepStrictEqual } from 'node:util';
import type { Puzzle } from '../../exercises/puzzles/puzzle.ts';
import { GAMES, gameById } from '../../games/games.ts';
import { puzzlesOf } from '../../services/puzzles/shipped.ts';
import { flawOf } from './brute-force.ts';
import { provePuzzle } from './prove-puzzle.ts';
import { isSound } from './soundness.ts';

/** The order of moves decides how deep so many positions reach, and it may have changed since a puzzle was mined. */
const SCALES = [1, 0.5, 2];

function check(puzzle: Puzzle): string | undefined {
  if (!isDeepStrictEqual(provePuzzle(puzzle), puzzle)) return 'differs-from-provePuzzle';
  return flawOf(puzzle) ?? (isSound(puzzle, SCALES) ? undefined : 'unsound');
}

const asked = process.argv.slice(2).map(gameById);
for (const game of asked.length > 0 ? asked : GAMES) {
  let flawed = 0;
  for (const puzzle of puzzlesOf(game)) {
    const flaw = check(puzzle);
    if (!flaw) continue;
    console.error(`${puzzle.id}: ${flaw}`);
    flawed++;
    process.exitCode = 1;
  }
  console.log(`${game.name}: ${puzzlesOf(game).length} puzzles, ${flawed} flawed`);
}
