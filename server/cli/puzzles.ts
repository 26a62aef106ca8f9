import { allPuzzles } from '../services/puzzles/shipped.ts';

/** Prints every shipped puzzle as a JSON line. */
export function printPuzzles(): void {
  for (const { id, game, position, goal, line, rating, themes } of allPuzzles()) {
    const { kind, ...target } = goal;
    const row = { id, game: game.id, position, goal: kind, ...target, line, rating, themes };
    console.log(JSON.stringify(row));
  }
}
