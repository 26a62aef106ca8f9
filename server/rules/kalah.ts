import type { Game } from './game.ts';
import { isStore, rowSeeds, SIDES } from './position.ts';

export const kalah: Game = {
  id: 'kalah',
  name: 'Kalah',
  variant: 'Kalah',
  spellings: ['Kalaha', 'Kalahah', 'Mancala'],
  rowLength: 6,
  seedChoices: [3, 4, 5, 6],
  defaultSeeds: 4,
  ring: { ownStore: true },
  houseRules: [
    {
      field: 'capture',
      choices: [
        { value: 'standard', label: 'A capture needs seeds opposite' },
        { value: 'empty', label: 'Capture even with nothing opposite' },
      ],
    },
    {
      field: 'leftovers',
      choices: [
        { value: 'owner', label: 'Each side keeps its leftovers' },
        { value: 'emptied', label: 'The emptied side takes the leftovers' },
        { value: 'play-on', label: 'Play on until both rows are empty' },
      ],
    },
  ],

  land(sowing, rules) {
    const { last, pits } = sowing;
    if (isStore(sowing, last)) {
      sowing.remarks.push('again');
    } else if (sowing.endsOnOwnSide && pits[last] === 1) {
      const opposite = pits.length - 1 - last;
      if (pits[opposite] > 0 || rules.capture === 'empty') sowing.capture([last, opposite]);
      else sowing.remarks.push('nothing-opposite');
    }
  },

  ending(position, rules) {
    const emptied = SIDES.filter((side) => rowSeeds(position, side) === 0);
    if (emptied.length === 2) return { reason: 'cleared', leftovers: 'nobody' };
    if (emptied.length === 0 || rules.leftovers === 'play-on') return undefined;
    return { reason: 'row-empty', leftovers: rules.leftovers === 'emptied' ? emptied[0] : 'owner' };
  },
};
