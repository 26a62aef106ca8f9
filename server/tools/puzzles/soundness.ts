import { builtTable, playerFor } from '../../engine/registry.ts';
import { Budget } from '../../engine/search/budget.ts';
import type { Solver } from '../../engine/search/solver.ts';
import { isSeedGoal, movesFrom, type SeedGoal, solversMoves } from '../../exercises/goal.ts';
import { matchOf, type Puzzle } from '../../exercises/puzzles/puzzle.ts';
import { canRepeat, forEachGame, type Game } from '../../rules/game.ts';
import type { Match } from '../../rules/match.ts';
import { letterOf } from '../../rules/notation.ts';
import { lead, SOUTH } from '../../rules/position.ts';
import { lookAhead } from './lookahead.ts';

/** In positions. The small search also saves time, by failing most of what the large one would. */
const SEARCHES = [10_000, 200_000];
const TABLE_SEEDS = 16;

/** A game that cannot repeat is small enough to solve, once this few seeds are in the pits. */
export const isSolvable = (game: Game): boolean => !canRepeat(game);
export const solvableSeeds = (game: Game): number => (game.expert?.solver ? 34 : 14);

export const solverFor = forEachGame(
  (game): Solver => playerFor(game).solver(builtTable(game, TABLE_SEEDS)),
);

/** The solver's lead, by the stores if the game is over, and else as `foresee` has it for the mover. */
function prospect(match: Match, foresee: () => number): number {
  const { position, setup } = match;
  const margin = match.over ? lead(position, position.turn) : foresee();
  return position.turn === setup.start.turn ? margin : -margin;
}

/** With perfect play, the solver still wins after the solution, or draws where it could not win. */
function provenSound(puzzle: Puzzle): boolean {
  const margin = (letters: string): number => {
    const match = matchOf(puzzle, letters);
    return prospect(match, () => solverFor(puzzle.game).solve(match, new Budget()).margin);
  };
  const afterwards = margin(puzzle.line);
  if (afterwards < 0) return false;
  if (puzzle.goal.kind === 'hold') {
    // A loss of seeds that would be won back is no loss.
    const [right] = puzzle.line;
    const others = matchOf(puzzle)
      .legalPits()
      .map((pit) => letterOf(SOUTH, pit));
    if (others.some((letter) => letter !== right && margin(letter) >= margin(right))) return false;
  }
  return afterwards > 0
    ? margin(puzzle.line[0]) > 0
    : margin('') === 0 && margin(puzzle.line[0]) === 0;
}

/** A search picks the first move too, and after the last sees half of a gain kept, or little more lost. */
function seemsSound(puzzle: Puzzle, { kind, seeds }: SeedGoal, scales: readonly number[]): boolean {
  const start = matchOf(puzzle);
  const end = matchOf(puzzle, puzzle.line);
  const own = solversMoves(end);
  // A tuzdyk earns seeds for longer than any search sees.
  const yieldsTuzdyk = own.some(
    (move) =>
      !move.end && movesFrom(end, move.after).some(({ remarks }) => remarks.includes('tuzdyk')),
  );
  if (yieldsTuzdyk || (end.over && lead(end.position, start.position.turn) <= 0)) return false;
  const least =
    lead(start.position, start.position.turn) + (kind === 'gain' ? seeds / 2 : -seeds - 2);
  const holdsAt = (nodes: number, holds: (scaled: number) => boolean): boolean =>
    scales.some((scale) => holds(nodes * scale));
  return (
    holdsAt(SEARCHES[0], (nodes) => prospect(end, () => lookAhead(end, nodes).lead) >= least) &&
    SEARCHES.every((size) =>
      holdsAt(size, (nodes) => lookAhead(start, nodes).best.includes(own[0].pit)),
    )
  );
}

/** True if the solution does not throw the game away for the sake of a few seeds. Each search may be any of `scales` times its size. */
export function isSound(puzzle: Puzzle, scales: readonly number[] = [1]): boolean {
  if (!isSeedGoal(puzzle.goal)) return true;
  return isSolvable(puzzle.game) ? provenSound(puzzle) : seemsSound(puzzle, puzzle.goal, scales);
}
