import { createHash } from 'node:crypto';
import { InputError } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { makeSetup } from '../../rules/setup.ts';
import type { Exercise } from '../attempt.ts';
import { formatGoal, type ProofGoal, parseGoal } from '../goal.ts';
import { answer } from '../prover.ts';
import type { Theme } from './themes.ts';

/** What a puzzle asks, under its game's default rules. Everything else is worked out from this. */
export interface Task {
  readonly game: Game;
  readonly position: string;
  readonly goal: ProofGoal;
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

/** A puzzle after the player's right moves so far, a digit each, and the defence to them. */
export function resume(puzzle: Task, pits = ''): Exercise<ProofGoal> {
  const match = matchOf(puzzle);
  for (const pit of [...pits].map(Number)) {
    const right = match.legalPits().includes(pit) && answer(match, puzzle.goal, pit) === 'right';
    if (!right) throw new InputError({ code: 'puzzle.strayed' });
  }
  return { setup: match.setup, moves: match.letters, goal: puzzle.goal };
}
