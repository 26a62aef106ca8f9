import type { Game } from './game.ts';
import { seedsInPlay } from './position.ts';

export const vaiLungThlan: Game = {
  id: 'vai-lung-thlan',
  name: 'Vai Lung Thlan',
  variant: 'Vai Lung Thlan',
  spellings: ['Vai Lung Thlân', 'Vai Lung Tlan'],
  rowLength: 6,
  seedChoices: [5],
  defaultSeeds: 5,
  ring: {},
  houseRules: [],
  clockwise: true,
  repetition: 'nobody',

  land(sowing) {
    sowing.capture(sowing.runBack((slot) => sowing.pits[slot] === 1));
  },

  ending(position) {
    return seedsInPlay(position) === 0 ? { reason: 'cleared', leftovers: 'nobody' } : undefined;
  },
};
