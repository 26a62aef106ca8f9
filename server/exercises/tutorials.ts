import type {} from '../rules/game.ts';
import type { MoveGoal } from './goal.ts';

/** The catalogues' names for the tasks and the headlines of steps, which `words/` fills in. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled in from above
export interface TutorialNames {}
type Named<K extends string> = TutorialNames extends Record<K, infer Name> ? Name : never;

/** A step starts from the game's opening, unless it has a position. */
export interface TutorialStep {
  /** Names the step wherever it stands in its tutorial. The catalogues have its task under `task.`. */
  readonly id: Named<'task'>;
  /** Its headline, under `idea.`. */
  readonly idea: Named<'idea'>;
  readonly position?: string;
  readonly goal: MoveGoal;
}

declare module '../rules/game.ts' {
  interface Game {
    readonly tutorial?: readonly TutorialStep[];
  }
}
