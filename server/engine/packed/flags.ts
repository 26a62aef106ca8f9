import type { Game } from '../../rules/game.ts';
import type { Rules } from '../../rules/rules.ts';

/** How rules differ from standard Kalah's, a bit each, as `../assembly/sow.ts` has them. */
export const flagsOf = ({ ring }: Game, rules: Rules): number =>
  [
    rules.opposite === 'always',
    rules.leftovers === 'emptied',
    rules.emptyRow === 'passes',
    rules.relay,
    rules.opposite === undefined,
    rules.opposite === 'alone',
    rules.emptyRow === 'ends-on-turn',
    ring.startsAtOrigin,
    rules.capture === 'even',
  ].reduce((flags, isSet, bit) => (isSet ? flags | (1 << bit) : flags), 0);
