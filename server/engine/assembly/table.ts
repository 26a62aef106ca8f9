import { tableGain } from './host';
import { high, low, Move, seedsAt, sow } from './sow';

const NEXT: usize = memory.data(<i32>offsetof<Move>(), 32);

/** The mover's exact gain, where the endgame table has every position that a move leads to. */
export function bestGain(rules: i32, a: u32, b: u32, c: u32, d: u32): i32 {
  const own = a | ((<u64>b) << 24);
  const theirs = c | ((<u64>d) << 24);
  const move = changetype<Move>(NEXT);
  let best = -128;
  for (let pit = 0; pit < 6; pit++) {
    const seeds = seedsAt(own, pit);
    if (seeds === 0) continue;
    sow(move, rules, own, theirs, pit, seeds);
    let gain: i32 = move.gain;
    if (move.left > 0) {
      const rest = tableGain(low(move.own), high(move.own), low(move.theirs), high(move.theirs));
      gain += move.again ? rest : -rest;
    }
    best = max(best, gain);
  }
  return best;
}
