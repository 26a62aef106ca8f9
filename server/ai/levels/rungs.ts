/** A rung on the main thread. */
export interface Learner {
  /** How many moves it looks ahead. With one, it sees what it can take and never the reply. */
  readonly moves: number;
  /** It misjudges each pit by up to this many seeds, so it misses small gains more than large. */
  readonly blur: number;
}

/** A rung that is Expert with little time: this many nodes for a turn. */
export interface Master {
  readonly nodes: number;
}

/** Rungs 1 to 9 of one game. */
export type Rungs = readonly (Learner | Master)[];

export const RUNGS: Rungs = [
  { moves: 1, blur: 30 },
  { moves: 1, blur: 3 },
  { moves: 2, blur: 3 },
  { moves: 2, blur: 1 },
  { moves: 4, blur: 1 },
  { moves: 6, blur: 0.5 },
  { moves: 8, blur: 0.25 },
  { nodes: 5_000 },
  { nodes: 50_000 },
];
