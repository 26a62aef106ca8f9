import type { Game } from './game.ts';
import {
  majority,
  NO_TUZDYK,
  other,
  type Position,
  pitOf,
  rowLength,
  rowSeeds,
  type Side,
  tuzdykOwner,
} from './position.ts';
import type { TuzdykRefusal } from './sowing.ts';

/** Why a side may not make this slot its tuzdyk, if it may not. */
export function tuzdykRefusal(
  position: Position,
  side: Side,
  slot: number,
): TuzdykRefusal | undefined {
  const theirs = position.tuzdyks[other(side)];
  const pit = pitOf(position, slot);
  if (position.tuzdyks[side] !== NO_TUZDYK) return 'no-second-tuzdyk';
  if (pit === rowLength(position)) return 'no-last-pit-tuzdyk';
  if (theirs !== NO_TUZDYK && pitOf(position, theirs) === pit) return 'no-mirrored-tuzdyk';
  return undefined;
}

export const toguzKumalak: Game = {
  id: 'toguz-kumalak',
  name: 'Toguz Kumalak',
  variant: 'Toguz Kumalak',
  spellings: [
    'Togyz Qumalaq',
    'Togyz Kumalak',
    'Toguz Korgool',
    'Toguz',
    'Тоғыз құмалақ',
    'Тогыз кумалак',
    'Тогуз кумалак',
    'Тогуз коргоол',
  ],
  rowLength: 9,
  seedChoices: [9],
  defaultSeeds: 9,
  ring: { startsAtOrigin: true },
  houseRules: [],
  paired: true,
  hasTuzdyks: true,
  twoDigitMoves: true,
  repetition: 'owner',

  land(sowing) {
    const { last, mover, pits } = sowing;
    if (tuzdykOwner(sowing, last) !== undefined) {
      sowing.remarks.push('ends-in-tuzdyk');
    } else if (!sowing.endsOnOwnSide && pits[last] % 2 === 0) {
      sowing.capture([last]);
    } else if (!sowing.endsOnOwnSide && pits[last] === 3) {
      const refusal = tuzdykRefusal(sowing, mover, last);
      sowing.remarks.push(refusal ?? 'tuzdyk');
      if (refusal) return;
      sowing.capture([last]);
      sowing.tuzdyks[mover] = last;
    }
  },

  ending(position) {
    if (rowSeeds(position, position.turn) === 0) return { reason: 'row-empty', leftovers: 'owner' };
    if (majority(position) !== undefined) return { reason: 'majority', leftovers: 'nobody' };
    return undefined;
  },
};
