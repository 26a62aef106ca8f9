import type { SetupText } from '../../rules/setup.ts';
import type { Job, Outcome, Terms } from '../jobs.ts';

/** The cells of `Task.load`: how many players want the pool, and how many of them have no thread. */
export const LOAD = { live: 0, queued: 1 } as const;

export interface Task {
  readonly job: Job;
  readonly setup: SetupText;
  readonly moves: string;
  readonly table: SharedArrayBuffer | undefined;
  readonly tableGrows: boolean;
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

export interface Answer<J extends Job = Job> {
  readonly outcome: Outcome<J>;
  /** It got less than its full counted work, so asking again may give another. It must not be kept. */
  readonly hurried: boolean;
}
