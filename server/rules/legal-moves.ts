import { other, type Position, rowSeeds, rowSlots, tuzdykOwner } from './position.ts';
import type { Rules } from './rules.ts';
import { type Ring, Sowing } from './sowing.ts';

export type WhyUnplayable = 'empty' | 'tuzdyk' | 'must-feed' | 'single';

/** Why the side to move may not play one of its slots, if it may not. */
export function whyUnplayable(
  position: Position,
  ring: Ring,
  rules: Rules,
  slot: number,
): WhyUnplayable | undefined {
  const { pits, turn } = position;
  if (!pits[slot]) return tuzdykOwner(position, slot) === undefined ? 'empty' : 'tuzdyk';
  const isHungry = (now: Position): boolean => rowSeeds(now, other(turn)) === 0;
  if (rules.mustFeed && isHungry(position) && isHungry(new Sowing(position, ring, slot))) {
    return 'must-feed';
  }
  if (!rules.singlesLast || pits[slot] > 1) return undefined;
  const isLarger = (each: number): boolean =>
    pits[each] > 1 && !whyUnplayable(position, ring, rules, each);
  return rowSlots(position, turn).some(isLarger) ? 'single' : undefined;
}
