import type { Game } from '../../rules/game.ts';
import { makeSetup, type Setup } from '../../rules/setup.ts';
import type { LessonId } from './rules-of-thumb.ts';

/**
 * A small board that was composed to show an idea: the pits, the letters that are played once the
 * learner has pressed the first of them, and the arrows. An arrow is a letter, or several if the
 * others must be played before it. So `0-2-0-0-0-3-0-0-0-0-1-1 B ef` warns of pit f after pit e.
 */
export type Composed = string;

export interface Demonstration {
  readonly setup: Setup;
  readonly line: string;
  readonly arrows: readonly string[];
}

export const demonstrationsOf = (game: Game, lesson: LessonId): Demonstration[] =>
  (game.course?.boards[lesson] ?? []).map((composed) => {
    const [pits, line, ...arrows] = composed.split(' ');
    return { setup: makeSetup(game, { position: `${pits}-0-0-S` }), line, arrows };
  });
