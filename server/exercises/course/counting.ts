/* What a person can count on a board, with no move made. */

import { landing, ownPlaces } from '../../rules/landing.ts';
import { land } from '../../rules/last-seed.ts';
import { whyUnplayable } from '../../rules/legal-moves.ts';
import { type Position, pitOf, rowSlots, type Side } from '../../rules/position.ts';
import { rulesInForce } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { Sowing } from '../../rules/sowing.ts';

export const filledSlots = (position: Position, side: Side): number[] =>
  rowSlots(position, side).filter((slot) => position.pits[slot] > 0);

/** How many places past its own side a pit's seeds go. In Kalah, 0 is the store. */
export const overshoot = ({ game }: Setup, position: Position, slot: number): number =>
  landing(game, pitOf(position, slot), position.pits[slot]).sum - ownPlaces(game);

/** The pits that can be played without giving the other row a seed, in a game that sows one way. */
export const shortSlots = (setup: Setup, position: Position, side: Side): number[] =>
  filledSlots(position, side).filter((slot) => overshoot(setup, position, slot) <= 0);

/** A pit whose last seed would capture, if it were played now. */
export interface Aim {
  readonly slot: number;
  readonly seeds: number;
  readonly tuzdyk: boolean;
}

/** The largest first. */
export function aimsOf(setup: Setup, position: Position, side: Side): Aim[] {
  const { pits, stores, tuzdyks } = position;
  const toMove = { pits, stores, tuzdyks, turn: side };
  const rules = rulesInForce(setup);
  const aims: Aim[] = [];
  for (const slot of filledSlots(position, side)) {
    if (whyUnplayable(toMove, setup.game.ring, rules, slot)) continue;
    const sowing = new Sowing(toMove, setup.game.ring, slot);
    land(sowing, rules);
    const { captured, remarks } = sowing;
    if (captured > 0) aims.push({ slot, seeds: captured, tuzdyk: remarks.includes('tuzdyk') });
  }
  return aims.sort((a, b) => b.seeds - a.seeds);
}
