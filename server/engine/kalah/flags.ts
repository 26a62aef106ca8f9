import type { Rules } from '../../rules/rules.ts';

/** The rules that the packed sowing plays besides the standard ones, as `../assembly/kalah-sow.ts` has them. */
export const flagsOf = ({ opposite, leftovers, emptyRow, relay }: Rules): number =>
  (opposite === 'always' ? 1 : 0) |
  (leftovers === 'emptied' ? 2 : 0) |
  (emptyRow === 'passes' ? 4 : 0) |
  (relay ? 8 : 0);
