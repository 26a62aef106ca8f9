import type { Game } from './game.ts';
import { majority, other, type Position, rowSeeds, rowSlots, SIDES, sideOf } from './position.ts';
import { Sowing } from './sowing.ts';

/** The Abapa rules. */
export const oware: Game = {
  id: 'oware',
  name: 'Oware',
  variant: 'Oware Abapa',
  spellings: ['Awalé', 'Awélé', 'Awari', 'Wari', 'Warri', 'Ouri', 'Ouril', 'Ayo', 'Aualé', 'Abapa'],
  rowLength: 6,
  seedChoices: [4],
  defaultSeeds: 4,
  ring: { skipsOrigin: true },
  houseRules: ['repetition'],
  repetition: 'owner',

  mayRepeat(position, rules) {
    return rules.repetition === 'both-rows' && SIDES.some((side) => rowSeeds(position, side) === 0);
  },

  starves(position, slot) {
    const opponent = other(position.turn);
    const hungry = (now: Position): boolean => rowSeeds(now, opponent) === 0;
    return hungry(position) && hungry(new Sowing(position, this.ring, slot));
  },

  land(sowing) {
    const opponent = other(sowing.mover);
    const { pits } = sowing;
    const run = sowing.runBack(
      (slot) => sideOf(sowing, slot) === opponent && (pits[slot] === 2 || pits[slot] === 3),
    );
    if (run.length === 0) return;
    const seeds = run.reduce((sum, slot) => sum + pits[slot], 0);
    if (seeds === rowSeeds(sowing, opponent)) sowing.remarks.push('grand-slam');
    else sowing.capture(run);
  },

  ending(position) {
    if (majority(position) !== undefined) return { reason: 'majority', leftovers: 'nobody' };
    const canMove = rowSlots(position, position.turn).some(
      (slot) => position.pits[slot] > 0 && !this.starves?.(position, slot),
    );
    if (canMove) return undefined;
    const reason = rowSeeds(position, position.turn) > 0 ? 'cannot-feed' : 'row-empty';
    return { reason, leftovers: this.repetition ?? 'owner' };
  },
};
