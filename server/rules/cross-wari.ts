import type { Game } from './game.ts';
import { oware } from './oware.ts';

/** W. D. Troyka, 2001. Oware in which odd counts go clockwise and leftovers count for nobody. */
export const crossWari: Game = {
  ...oware,
  id: 'cross-wari',
  name: 'Cross-Wari',
  variant: 'Cross-Wari',
  spellings: ['Cross-Oware'],
  seedChoices: [3, 4, 5, 6],
  defaultSeeds: 6,
  ring: { skipsOrigin: true, oddReverses: true },
  houseRules: [],
  repetition: 'nobody',
};
