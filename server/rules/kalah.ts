import type { Game } from './game.ts';
import { isStore, NORTH, rowSeeds, SOUTH } from './position.ts';

export const kalah: Game = {
  id: 'kalah',
  name: 'Kalah',
  variant: 'Kalah',
  spellings: ['Kalaha', 'Kalahah', 'Mancala'],
  rowLength: 6,
  seedChoices: [3, 4, 5, 6],
  defaultSeeds: 4,
  ring: { ownStore: true },
  houseRules: ['capture', 'leftovers', 'board'],

  land(sowing, rules) {
    // Every lap drops a seed in the store, so an avalanche comes to an end.
    while (rules.capture === 'avalanche' && sowing.pits[sowing.last] > 1) sowing.sowOn();
    const { last, pits } = sowing;
    if (isStore(sowing, last)) {
      sowing.remarks.push('again');
    } else if (rules.capture !== 'avalanche' && sowing.endsOnOwnSide && pits[last] === 1) {
      const opposite = pits.length - 1 - last;
      if (pits[opposite] > 0 || rules.capture === 'empty') sowing.capture([last, opposite]);
      else sowing.remarks.push('nothing-opposite');
    }
  },

  ending(position, rules) {
    const south = rowSeeds(position, SOUTH);
    const north = rowSeeds(position, NORTH);
    if (south + north === 0) return { reason: 'cleared', leftovers: 'nobody' };
    if ((south > 0 && north > 0) || rules.leftovers === 'play-on') return undefined;
    const emptied = south === 0 ? SOUTH : NORTH;
    return { reason: 'row-empty', leftovers: rules.leftovers === 'emptied' ? emptied : 'owner' };
  },
};
