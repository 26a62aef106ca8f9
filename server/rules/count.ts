import type { Snapshot } from './match.ts';
import { rowSeeds, SIDES } from './position.ts';
import { rulesInForce } from './rules.ts';

/**
 * True if each side takes its own row when play stops with seeds in both, as it does at a repetition.
 * Kalah's house rules give leftovers only once a row is empty, so under those nobody has them yet.
 */
export const keepsRows = ({ setup }: Snapshot): boolean =>
  rulesInForce(setup).leftovers === 'owner';

/** South's score and North's, if the game were stopped here and counted. */
export function countSeeds(match: Snapshot): number[] {
  const { position } = match;
  return SIDES.map(
    (side) => position.stores[side] + (keepsRows(match) ? rowSeeds(position, side) : 0),
  );
}
