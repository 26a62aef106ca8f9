import type { SetupText } from '../../rules/setup.ts';
import type { Analysis } from '../search/analysis.ts';
import type { Playouts } from '../search/playouts.ts';

/** What a worker can be asked, and what it answers. */
interface Outcomes {
  /** The pits of the computer's whole turn. */
  reply: number[];
  /** For a review: an analysis for each of the last moves. */
  examine: Analysis[];
  playOut: { playouts: Playouts; hurried: boolean };
  /** An analysis, and whether a busy pool cut its time. */
  advise: { analysis: Analysis; hurried: boolean };
}

export type Job = keyof Outcomes;
export type Outcome<J extends Job> = Outcomes[J];

/** The cells of `Task.load`: how many players want the pool, and how many of them have no thread. */
export const LOAD = { live: 0, queued: 1 } as const;

/** What some jobs need besides the position. */
export interface Terms {
  /** The rung of the ladder that replies. Expert is the top one. */
  readonly rung?: number;
  /** The pits to play out. */
  readonly pits?: readonly number[];
  /** How many moves to examine. */
  readonly count?: number;
}

export interface Task {
  readonly job: Job;
  readonly setup: SetupText;
  readonly moves: string;
  readonly table: SharedArrayBuffer | undefined;
  readonly limits: Terms & {
    readonly ms: number;
    /** When a live answer is due, by `Date.now()`. Time spent in the queue comes off the thinking. */
    readonly due?: number;
  };
  /** Kept up to date by the main thread. */
  readonly load: Int32Array;
  readonly workers: number;
  /** Gives up, with no outcome, as soon as a player has to wait for a thread. */
  readonly yields: boolean;
}
