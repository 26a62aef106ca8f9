import { choicesInForce, type HouseRules, type RuleChoice } from '../../rules/house-rules.ts';

export const CAPTURE_EMPTY = 1;
export const EMPTIED_TAKES = 2;
export const PLAY_ON = 4;
export const AVALANCHE = 8;
export const BOTH_ROWS = 16;

/** Every value of every rule must be here, so that the fast boards cannot ignore a new one. */
const FLAGS: Record<RuleChoice, number> = {
  'capture.standard': 0,
  'capture.empty': CAPTURE_EMPTY,
  'capture.avalanche': AVALANCHE,
  'leftovers.owner': 0,
  'leftovers.emptied': EMPTIED_TAKES,
  'leftovers.play-on': PLAY_ON,
  // These only lay out the first position.
  'board.classic': 0,
  'board.random': 0,
  'repetition.any': 0,
  'repetition.both-rows': BOTH_ROWS,
};

/** The house rules as the fast boards take them. The standard rules are 0. */
export const ruleFlags = (rules: HouseRules): number =>
  choicesInForce(rules).reduce((flags, choice) => flags | FLAGS[choice], 0);
