import { createHash } from 'node:crypto';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { makeSetup } from '../../rules/setup.ts';
import { formatGoal, type Goal, parseGoal } from '../goal.ts';
import type { Theme } from './themes.ts';

/** What a puzzle asks, under its game's default rules. Everything else is worked out from this. */
export interface Task {
  readonly game: Game;
  readonly position: string;
  readonly goal: Goal;
}

export interface Puzzle extends Task {
  readonly id: string;
  /** The solution with the best defence, as letters. */
  readonly line: string;
  readonly rating: number;
  readonly themes: readonly Theme[];
}

/** Links and players' progress hold ids, so this must never change. */
export const idOf = ({ game, position, goal }: Task): string =>
  createHash('sha256')
    .update(`${game.id} ${position} ${formatGoal(goal)}`)
    .digest('hex')
    .slice(0, 8);

export const matchOf = ({ game, position }: Task, letters = ''): Match =>
  new Match(makeSetup(game, { position }), letters);

export const formatPuzzle = ({ id, position, goal, line, rating, themes }: Puzzle): string =>
  [id, position, formatGoal(goal), line, rating, ...themes].join(' ');

export function parsePuzzle(game: Game, text: string): Puzzle {
  const [id, position, goal, line, rating, ...themes] = text.split(' ');
  return {
    id,
    game,
    position,
    goal: parseGoal(goal),
    line,
    rating: Number(rating),
    themes: themes as Theme[],
  };
}
