/* `npm run check-puzzles [GAME…]` proves every shipped puzzle again, and exits with 1 on a flaw. */
import { isDeepStrictEqual } from 'node:util';
import { assay } from '../ai/puzzles/assay.ts';
import { flawOf } from '../ai/puzzles/brute-force.ts';
import type { Puzzle } from '../ai/puzzles/puzzle.ts';
import { puzzlesOf } from '../ai/puzzles/shipped.ts';
import { isSound } from '../ai/puzzles/soundness.ts';
import { GAMES, gameById } from '../rules/games.ts';

function check(puzzle: Puzzle): string | undefined {
  if (!isDeepStrictEqual(assay(puzzle), puzzle)) return 'differs-from-assay';
  return flawOf(puzzle) ?? (isSound(puzzle) ? undefined : 'unsound');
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
