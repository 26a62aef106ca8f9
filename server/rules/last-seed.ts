import {
  isStore,
  NO_TUZDYK,
  other,
  type Position,
  pitOf,
  rowLength,
  rowSeeds,
  type Side,
  sideOf,
  tuzdykOwner,
} from './position.ts';
import type { Rules } from './rules.ts';
import type { Sowing, TuzdykRefusal } from './sowing.ts';

/** Why a side may not make this slot its tuzdyk, if it may not. */
export function tuzdykRefusal(
  position: Position,
  side: Side,
  slot: number,
): TuzdykRefusal | undefined {
  const theirs = position.tuzdyks[other(side)];
  const pit = pitOf(position, slot);
  if (position.tuzdyks[side] !== NO_TUZDYK) return 'no-second-tuzdyk';
  if (pit === rowLength(position)) return 'no-last-pit-tuzdyk';
  if (theirs !== NO_TUZDYK && pitOf(position, theirs) === pit) return 'no-mirrored-tuzdyk';
  return undefined;
}

function claimTuzdyk(sowing: Sowing): void {
  const { last, mover } = sowing;
  const refusal = tuzdykRefusal(sowing, mover, last);
  sowing.remarks.push(refusal ?? 'tuzdyk');
  if (refusal) return;
  sowing.capture([last]);
  sowing.tuzdyks[mover] = last;
}

function captureOpposite(sowing: Sowing, how: Rules['opposite']): void {
  const { last, pits } = sowing;
  const opposite = pits.length - 1 - last;
  if (pits[opposite] === 0 && how !== 'always') sowing.remarks.push('nothing-opposite');
  else sowing.capture(how === 'alone' ? [opposite] : [last, opposite]);
}

function captureByCount(sowing: Sowing, { capture, noGrandSlam }: Rules): void {
  const { last, mover, pits } = sowing;
  const isTheirs = (slot: number): boolean => sideOf(sowing, slot) !== mover;
  const run = sowing.runBack((slot) => {
    if (capture === 'one') return pits[slot] === 1;
    if (capture === 'even') return slot === last && isTheirs(slot) && pits[slot] % 2 === 0;
    return isTheirs(slot) && (pits[slot] === 2 || pits[slot] === 3);
  });
  if (run.length === 0) return;
  const theirs = run.filter(isTheirs).reduce((sum, slot) => sum + pits[slot], 0);
  const isSlam = theirs > 0 && theirs === rowSeeds(sowing, other(mover));
  if (noGrandSlam && isSlam) sowing.remarks.push('grand-slam');
  else sowing.capture(run);
}

/** Applies whatever the last seed earns. */
export function land(sowing: Sowing, rules: Rules): void {
  const { pits } = sowing;
  // Every lap drops a seed in the store, so a relay comes to an end.
  while (rules.relay && pits[sowing.last] > 1) sowing.sowOn();
  const { last, endsOnOwnSide } = sowing;
  if (isStore(sowing, last)) sowing.remarks.push('again');
  else if (tuzdykOwner(sowing, last) !== undefined) sowing.remarks.push('ends-in-tuzdyk');
  else if (rules.opposite && endsOnOwnSide && pits[last] === 1)
    captureOpposite(sowing, rules.opposite);
  else if (rules.tuzdyks && !endsOnOwnSide && pits[last] === 3) claimTuzdyk(sowing);
  else if (rules.capture) captureByCount(sowing, rules);
}
