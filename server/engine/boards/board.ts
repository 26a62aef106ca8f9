/** Scores are in quarter seeds, for the side to move. */
export const SEED = 4;

/**
 * All that a search knows of a game. Boards allocate nothing while moves are made and taken back,
 * and they count pits from 0. A property test holds each one equal to the plain rules.
 */
export interface Board {
  /** A bit for each legal pit; none once the game is over. */
  legal(): number;
  /** A bit for each pit that is quickly seen to earn another move. These are searched first. */
  earners(): number;
  play(pit: number): void;
  undo(): void;
  /** The side to move; once the game is over, the side that did not move last. */
  turn(): number;
  /** True if the last move earned another. A pass is not an extra move. */
  extra(): boolean;
  /** The store lead of the side to move. */
  lead(): number;
  evaluate(): number;
}

/** What Expert, and the self-play that fits its network, also ask of a board. */
export interface ExpertBoard extends Board {
  inPlay(): number;
  /** Writes the position as the network takes it. */
  describe(inputs: Int32Array): void;
  /** The seeds that the side to move will still gain, by the game's endgame table. */
  tableGain?(values: Int8Array): number;
}

/** A board has room for this many moves after the position that it loaded. */
export const LONGEST_LINE = 500;
/** No search goes deeper than this many moves. */
export const MAX_PLY = 200;

export const lowestPit = (pits: number): number => 31 - Math.clz32(pits & -pits);
export const highestPit = (pits: number): number => 31 - Math.clz32(pits);
