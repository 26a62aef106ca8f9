import { answer } from '../../dist/exercises/prover.js';
import { matchOf } from '../../dist/exercises/puzzles/puzzle.js';
import { GAMES } from '../../dist/games/games.js';
import { puzzlesOf } from '../../dist/services/puzzles/shipped.js';
import { quantile } from './load.js';

/** The processor time to answer each first move of each puzzle, with its defence or refutation. */
export function answers() {
  for (const game of GAMES) {
    const times = puzzlesOf(game).flatMap((puzzle) =>
      matchOf(puzzle)
        .legalPits()
        .map((pit) => {
          const before = process.cpuUsage();
          answer(matchOf(puzzle), puzzle.goal, pit);
          const { user, system } = process.cpuUsage(before);
          return (user + system) / 1000;
        }),
    );
    const at = (share) => quantile(times, share).toFixed(1);
    console.log(
      `${game.name}: ${times.length} moves, median ${at(0.5)} ms, 99% within ${at(0.99)} ms, slowest ${Math.max(...times).toFixed(1)} ms`,
    );
  }
}
