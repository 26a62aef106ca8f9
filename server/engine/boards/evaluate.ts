import type { Board } from './board.ts';
import * as frame from './frame.ts';
import * as places from './sowings.ts';

const { seedsIn, tuzdykOf } = frame;
const { THEIRS } = places;

/** The levels' scores are in quarter seeds, for the side to move. */
export const SEED = 4;

/** Roughly the seeds that a tuzdyk goes on to earn when the board is full: none, then by pit. */
const TUZDYK_WORTH = [0, 12, 14, 16, 17, 17, 16, 13, 11];

/** In 32nds of a seed: seeds to play with and pits that can lap are good, bare pits are targets. */
function strength({ cells, at, game }: Board, first: number): number {
  const row = game.rowLength;
  const worth = game.ring.oddReverses ? 2 : 4;
  let total = 0;
  for (let place = first; place < first + row; place++) {
    const seeds = seedsIn(cells, at, place);
    total += worth * seeds;
    if (seeds === 0) total -= 16;
    else if (seeds < 3) total -= 10;
    else if (seeds >= 2 * row) total += 10;
  }
  return total;
}

/** What a position is worth with no network. Seeds in a row are moves in hand, and their owner can usually keep a share. */
export function evaluate(board: Board): number {
  const { cells, at, rules } = board;
  const stored = SEED * board.lead();
  if (rules.capture === 'two-or-three') {
    return stored + ((strength(board, 0) - strength(board, THEIRS)) >> 3);
  }
  if (!rules.tuzdyks) return stored + board.rowLead();
  const tuzdyks = TUZDYK_WORTH[tuzdykOf(cells, at, 0)] - TUZDYK_WORTH[tuzdykOf(cells, at, THEIRS)];
  return stored + board.rowLead() + ((tuzdyks * board.inPlay()) >> 5);
}
