import type {} from '../rules/game.ts';

/** A rung on the main thread. */
export interface Novice {
  /** How many moves it looks ahead. With one, it sees what it can take and never the reply. */
  readonly moves: number;
  /** It misjudges each pit by up to this many seeds, so it misses small gains more than large. */
  readonly blur: number;
}

/** A rung that is Expert with at most this many nodes for a turn. */
export interface Master {
  readonly nodes: number;
}

/** `lapses` is the share of its turns that it plays as `LAPSE` does. */
export type Rung = (Novice | Master) & { readonly lapses?: number };
/** Rungs 1 to 9 of one game. */
export type Rungs = readonly Rung[];

/** A careless turn: it takes what is in front of it, and does not look at the reply. */
export const LAPSE: Novice = { moves: 1, blur: 4 };

/** For a game whose ladder has not been measured. */
export const USUAL_RUNGS: Rungs = [
  { moves: 1, blur: 60 },
  { moves: 1, blur: 4 },
  { moves: 2, blur: 2, lapses: 0.4 },
  { moves: 3, blur: 1, lapses: 0.25 },
  { nodes: 100, lapses: 0.25 },
  { nodes: 300, lapses: 0.12 },
  { nodes: 1_500, lapses: 0.05 },
  { nodes: 8_000, lapses: 0.02 },
  { nodes: 60_000, lapses: 0.007 },
];

/** Expert's solver wins a game of relays in its first turn with any number of nodes, so no rung below it has one. */
export const RELAY_RUNGS: Rungs = [
  { moves: 1, blur: 40 },
  { moves: 1, blur: 2 },
  { moves: 2, blur: 3, lapses: 0.3 },
  { moves: 2, blur: 1 },
  { moves: 3, blur: 2, lapses: 0.15 },
  { moves: 3, blur: 1 },
  { moves: 4, blur: 2, lapses: 0.1 },
  { moves: 4, blur: 0.5 },
  { moves: 5, blur: 0.5 },
];

/** The highest rung against which each level scores half the points or more, by `npm run bench levels`. */
export type LevelRungs = Readonly<Record<'easy' | 'medium' | 'hard', number>>;

declare module '../rules/game.ts' {
  interface Game {
    /** As `npm run bench ladder` has measured it. */
    readonly ladder?: { readonly rungs: Rungs; readonly levels: LevelRungs };
  }
}
