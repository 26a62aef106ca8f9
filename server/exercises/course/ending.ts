import type { Game } from '../../rules/game.ts';
import { formatGoal, parseGoal } from '../goal.ts';
import { idOf, type Task } from '../puzzles/puzzle.ts';

/** A result to reach against perfect defence. Any move that keeps it is right. */
export interface Ending extends Task {
  readonly id: string;
}

export const formatEnding = ({ position, goal }: Task): string => `${position} ${formatGoal(goal)}`;

export function parseEnding(game: Game, text: string): Ending {
  const [position, goal] = text.split(' ');
  const task = { game, position, goal: parseGoal(goal) };
  // A puzzle may set the same task, and each comes back by its own id.
  return { ...task, id: idOf({ ...task, position: `ending ${position}` }) };
}
