/*
 * A position as a network takes it. Six words of pits come first: the mover's first two, the
 * opponent's first two, and where a row has over six pits the third of each.
 */

/** What each side could capture, as a number below 64 whose meaning depends on how it captures. */
export const OWN_THREAT = 6;
export const THEIR_THREAT = 7;
/** How full the board is, as a number below `PHASES`. */
export const PHASE = 8;
export const INPUTS = 9;

export const THREATS = 64;
export const PHASES = 21;
/** The count that marks a pit as a tuzdyk. */
export const TUZDYK_MARK = 255;

export const LEVELS = 32;
/** A pit's level for each count. Large counts share levels, but odd ones never with even. */
export const LEVEL = Uint8Array.from({ length: 256 }, (_, seeds) => {
  if (seeds === TUZDYK_MARK) return LEVELS - 1;
  return seeds < 24 ? seeds : 24 + 2 * Math.min(2, (seeds - 24) >> 3) + (seeds & 1);
});
