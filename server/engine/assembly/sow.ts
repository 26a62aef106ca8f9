/*
 * The solver's sowing, for two rows of six with stores that are sown. A row is one word, a byte a pit,
 * lowest first. The stores are left out, because what the mover can still gain does not depend on them.
 */

export const MOST_SEEDS = 84;
/** As in `../packed/flags.ts`. */
const CAPTURE_EMPTY = 1;
const EMPTIED_TAKES = 2;
const PLAY_ON = 4;
const RELAY = 8;
const NOT_OPPOSITE = 16;
const LAST_SEED_STAYS = 32;
const ENDS_ON_TURN = 64;
const STARTS_AT_ORIGIN = 128;
export const CAPTURE_EVEN = 256;

const ONES: u64 = 0x010101010101;

/** A move, and the position that it leads to as the next mover sees it. */
@unmanaged
export class Move {
  own: u64 = 0;
  theirs: u64 = 0;
  /** Where the transposition table would have that position. */
  bucket: usize = 0;
  /** How early to try it. */
  promise: i32 = 0;
  pit: i8 = 0;
  /** What it adds to the mover's store lead. */
  gain: i8 = 0;
  /** Seeds still in the pits; 0 when the game is over. */
  left: i8 = 0;
  /** The same side moves next. */
  again: bool = false;
  /** Its estimated value, in seeds. */
  guess: i32 = 0;
}

export function seedsAt(row: u64, pit: i32): i32 {
  return <i32>(row >> (8 * pit)) & 255;
}

export function rowTotal(row: u64): i32 {
  return <i32>((row * ONES) >> 40) & 255;
}

/** The top bit of each pit that holds seeds. */
export function filled(row: u64): u64 {
  return (row + 127 * ONES) & (128 * ONES);
}

/** The first three pits of a row, and the last three, as `../boards/bits.ts` packs them. */
export function low(row: u64): u32 {
  return <u32>row & 0xffffff;
}

export function high(row: u64): u32 {
  return <u32>(row >> 24);
}

/**
 * Places count round the mover's ring: its pits are 0 to 5, its store 6 and the other row 7 to 12.
 * For each count and place, two words: what sowing adds to each row. The top byte of the first has
 * what it stores, and that of the second where it ends.
 */
const SOWINGS: usize = memory.data((MOST_SEEDS + 1) * 256, 16);
for (let seeds = 1; seeds <= MOST_SEEDS; seeds++) {
  for (let origin = 0; origin < 13; origin++) {
    const at = SOWINGS + 256 * seeds + 16 * origin;
    for (let step = 1; step <= seeds; step++) {
      const place = (origin + step) % 13;
      const byte = at + (place < 6 ? place : place + 1);
      store<u8>(byte, load<u8>(byte) + 1);
    }
    store<u8>(at + 15, (origin + seeds) % 13);
  }
}

/** Plays a pit that holds `seeds`, and writes what comes of it to `move`. */
export function sow(move: Move, rules: i32, own: u64, theirs: u64, pit: i32, seeds: i32): void {
  let last = pit;
  let gain = 0;
  // A first seed that goes back into its pit may as well stay there.
  if (rules & STARTS_AT_ORIGIN) seeds -= i32(seeds > 1);
  do {
    const at = 256 * seeds + 16 * last;
    if (last < 6) own -= (<u64>seeds) << (8 * last);
    else theirs -= (<u64>seeds) << (8 * last - 56);
    own += load<u64>(at, SOWINGS) & (255 * ONES);
    theirs += load<u64>(at, SOWINGS + 8) & (255 * ONES);
    gain += load<u8>(at, SOWINGS + 7);
    last = load<u8>(at, SOWINGS + 15);
    if (!(rules & RELAY) || last === 6) break;
    seeds = last < 6 ? seedsAt(own, last) : seedsAt(theirs, last - 7);
  } while (seeds > 1);

  const opposite = seedsAt(theirs, 5 - last);
  const alone = i32(last < 6) & i32(seedsAt(own, last) === 1) & i32(!(rules & NOT_OPPOSITE));
  if (alone & i32((opposite | (rules & CAPTURE_EMPTY)) !== 0)) {
    const taken = i32(!(rules & LAST_SEED_STAYS));
    gain += opposite + taken;
    own -= (<u64>taken) << (8 * last);
    theirs -= (<u64>opposite) << (40 - 8 * last);
  }
  if (rules & CAPTURE_EVEN) {
    const reached = seedsAt(theirs, last - 7);
    const taken = select<i32>(reached, 0, i32(last > 6) & ~reached & 1);
    gain += taken;
    theirs -= (<u64>taken) << (8 * last - 56);
  }

  let again = last === 6;
  if (own === 0 || theirs === 0) {
    if (rules & PLAY_ON) {
      again = own !== 0;
    } else if (!(rules & ENDS_ON_TURN) || (again ? own : theirs) === 0) {
      const lead = rowTotal(own) - rowTotal(theirs);
      gain += rules & EMPTIED_TAKES ? -lead : lead;
      own = theirs = 0;
    }
  }
  move.own = select<u64>(own, theirs, again);
  move.theirs = select<u64>(theirs, own, again);
  move.pit = <i8>pit;
  move.gain = <i8>gain;
  move.left = <i8>rowTotal(own + theirs);
  move.again = again;
}
