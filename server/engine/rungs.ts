/** A rung on the main thread. */
export interface Learner {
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
export type Rung = (Learner | Master) & { readonly lapses?: number };
/** Rungs 1 to 9 of one game. */
export type Rungs = readonly Rung[];

/** A careless turn: it takes what is in front of it, and does not look at the reply. */
export const LAPSE: Learner = { moves: 1, blur: 4 };

export const KALAH_RUNGS: Rungs = [
  { moves: 1, blur: 40 },
  { moves: 1, blur: 2 },
  { moves: 2, blur: 3, lapses: 0.3 },
  { moves: 2, blur: 1 },
  { moves: 4, blur: 2, lapses: 0.18 },
  { moves: 4, blur: 2 },
  { moves: 5, blur: 1, lapses: 0.06 },
  { nodes: 2_000, lapses: 0.22 },
  { nodes: 5_000, lapses: 0.11 },
];

/** Expert's solver wins an avalanche in its first turn with any number of nodes, so no rung below it has one. */
export const AVALANCHE_RUNGS: Rungs = [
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

export const OWARE_RUNGS: Rungs = [
  { moves: 1, blur: 80 },
  { moves: 1, blur: 7 },
  { moves: 3, blur: 1, lapses: 0.6 },
  { nodes: 100, lapses: 0.45 },
  { nodes: 300, lapses: 0.25 },
  { nodes: 500, lapses: 0.12 },
  { nodes: 1_500, lapses: 0.05 },
  { nodes: 8_000, lapses: 0.02 },
  { nodes: 80_000, lapses: 0.007 },
];

/** Between careful players, ten times the nodes wins nearly every game. So nodes rise while lapses still hide them. */
export const CROSS_WARI_RUNGS: Rungs = [
  { moves: 1, blur: 130 },
  { moves: 1, blur: 15 },
  { moves: 1, blur: 6 },
  { nodes: 30, lapses: 0.75 },
  { nodes: 100, lapses: 0.48 },
  { nodes: 4_000, lapses: 0.3 },
  { nodes: 50_000, lapses: 0.16 },
  { nodes: Infinity, lapses: 0.078 },
  { nodes: Infinity, lapses: 0.016 },
];

export const VAI_LUNG_THLAN_RUNGS: Rungs = [
  { moves: 1, blur: 40 },
  { moves: 1, blur: 2 },
  { moves: 3, blur: 1, lapses: 0.2 },
  { nodes: 30, lapses: 0.45 },
  { nodes: 100, lapses: 0.25 },
  { nodes: 200, lapses: 0.12 },
  { nodes: 700, lapses: 0.05 },
  { nodes: 5_000, lapses: 0.02 },
  { nodes: 50_000, lapses: 0.007 },
];

export const TOGUZ_KUMALAK_RUNGS: Rungs = [
  { moves: 1, blur: 500 },
  { moves: 1, blur: 22 },
  { moves: 2, blur: 4, lapses: 0.8 },
  { nodes: 10, lapses: 0.55 },
  { nodes: 10, lapses: 0.27 },
  { nodes: 30, lapses: 0.11 },
  { nodes: 300, lapses: 0.05 },
  { nodes: 3_000, lapses: 0.02 },
  { nodes: 50_000, lapses: 0.007 },
];

/** The highest rung against which each level scores half the points or more, by `npm run bench levels`. */
export type LevelRungs = Readonly<Record<'easy' | 'medium' | 'hard', number>>;
