import { createHash } from 'node:crypto';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { makeSetup } from '../../rules/setup.ts';
import type { LessonId } from './rules-of-thumb.ts';

/** A position of a lesson, under its game's default rules. South is to move, and one pit is best. */
export interface LessonExercise {
  readonly id: string;
  readonly game: Game;
  readonly lesson: LessonId;
  /** In an `exception`, the lesson's idea points to a wrong pit. */
  readonly role: 'example' | 'exercise' | 'practice' | 'exception';
  readonly start: string;
  /** The letters that lead from `start` to the position. */
  readonly moves: string;
  /** The costs are proven. */
  readonly exact: boolean;
  /** From pit 1, the seeds of final margin that each gives up. Null if it cannot be played. */
  readonly costs: readonly (number | null)[];
}

type Unnamed = Omit<LessonExercise, 'id'>;

/** Links and players' practice hold ids, so this must never change. */
export const named = (exercise: Unnamed): LessonExercise => ({
  ...exercise,
  id: createHash('sha256')
    .update(`${exercise.game.id} ${exercise.lesson} ${exercise.start} ${exercise.moves}`)
    .digest('hex')
    .slice(0, 8),
});

export const matchOf = ({ game, start, moves }: Unnamed): Match =>
  new Match(makeSetup(game, { position: start }), moves);

export const bestPitOf = ({ costs }: Pick<Unnamed, 'costs'>): number => costs.indexOf(0) + 1;

export const formatExercise = ({ lesson, role, start, moves, exact, costs }: Unnamed): string =>
  [lesson, role, start, `${exact ? '=' : '~'}${costs}`, moves].join(' ').trim();

export function parseExercise(game: Game, text: string): LessonExercise {
  const [lesson, role, start, costs, moves = ''] = text.split(' ');
  return named({
    ...{ game, start, moves },
    lesson: lesson as LessonId,
    role: role as LessonExercise['role'],
    exact: costs.startsWith('='),
    costs: costs
      .slice(1)
      .split(',')
      .map((cost) => (cost ? Number(cost) : null)),
  });
}
