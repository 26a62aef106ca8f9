import { onTestFinished, vi } from 'vitest';
import { solversMoves } from '../../server/exercises/goal.ts';
import { matchOf } from '../../server/exercises/puzzles/puzzle.ts';
import { puzzleById } from '../../server/services/puzzles/shipped.ts';

/** Kalah, 7 seeds in two turns: pits 5, 6 and 2, the defence's pit 3, then pit 3. */
export const SEVEN_SEEDS = 'eda84d77';

/** The solver's pits in a puzzle's solution. */
export function solutionOf(id) {
  const puzzle = puzzleById(id);
  return solversMoves(matchOf(puzzle, puzzle.line)).map(({ pit }) => pit);
}

/** Sets the date that the site sees, until the test ends. */
export function setClock(time) {
  vi.setSystemTime(new Date(time));
  onTestFinished(() => void vi.useRealTimers());
}
