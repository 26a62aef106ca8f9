/*
 * A second opinion on a puzzle, by trying every move with the plain rules. It shares no code with
 * the prover, not even the meaning of a goal.
 */

import type { ProofGoal } from '../../exercises/goal.ts';
import { idOf, matchOf, type Puzzle } from '../../exercises/puzzles/puzzle.ts';
import type { Match } from '../../rules/match.ts';
import { lead, majority, seedsInPlay } from '../../rules/position.ts';

export type Flaw = 'wrong-id' | 'not-one-solution' | 'line-strays' | 'line-unfinished';

/** Whether the goal is met, once that is settled. */
function verdict(
  { moves, over, position, setup: { start } }: Match,
  goal: ProofGoal,
): boolean | undefined {
  const ahead = lead(position, start.turn);
  if (!('turns' in goal)) {
    const half = (goal.kind === 'win' ? -1 : 1) * seedsInPlay(position);
    if (!over && majority(position) === undefined && ahead !== half) return undefined;
    return goal.kind === 'win' ? ahead > 0 : ahead >= 0;
  }
  const attacks = goal.kind === 'gain';
  const turns = moves.filter(
    ({ side, remarks }) => (side === start.turn) === attacks && !remarks.includes('again'),
  );
  if (!over && turns.length < goal.turns) return undefined;
  return ahead - lead(start, start.turn) >= (attacks ? goal.seeds : -goal.seeds);
}

/** True if one side can force the verdict that it wants within so many moves. */
function forces(match: Match, goal: ProofGoal, wanted: boolean, moves: number): boolean {
  const settled = verdict(match, goal);
  if (settled !== undefined || moves === 0) return settled === wanted;
  const holds = (pit: number): boolean =>
    match.trying(pit, () => forces(match, goal, wanted, moves - 1));
  const choosing = (match.position.turn === match.setup.start.turn) === wanted;
  return choosing ? match.legalPits().some(holds) : match.legalPits().every(holds);
}

/** True if the solver reaches the goal from here against any defence. */
export function reachesByForce(match: Match, goal: ProofGoal): boolean {
  if ('turns' in goal) return forces(match, goal, true, Infinity);
  for (let moves = 0; ; moves++) {
    if (forces(match, goal, true, moves)) return true;
    if (forces(match, goal, false, moves)) return false;
  }
}

export function flawOf(puzzle: Puzzle): Flaw | undefined {
  const { goal, line } = puzzle;
  if (puzzle.id !== idOf(puzzle)) return 'wrong-id';
  const match = matchOf(puzzle);
  const solving = match
    .legalPits()
    .filter((pit) => match.trying(pit, () => reachesByForce(match, goal)));
  if (solving.length !== 1) return 'not-one-solution';
  for (let length = 1; length <= line.length; length++) {
    if (!reachesByForce(matchOf(puzzle, line.slice(0, length)), goal)) return 'line-strays';
  }
  return verdict(matchOf(puzzle, line), goal) ? undefined : 'line-unfinished';
}
