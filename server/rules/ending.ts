import { whyUnplayable } from './legal-moves.ts';
import {
  majority,
  NORTH,
  other,
  type Position,
  rowSeeds,
  rowSlots,
  type Side,
  SOUTH,
} from './position.ts';
import type { Rules } from './rules.ts';
import type { Ring } from './sowing.ts';

export type EndReason = 'row-empty' | 'cleared' | 'majority' | 'cannot-feed' | 'repetition';

export interface Ending {
  readonly reason: EndReason;
  /** Who gets the seeds left in the pits: each row's owner, one side, or nobody. */
  readonly leftovers: 'owner' | 'nobody' | Side;
}

const MAJORITY: Ending = { reason: 'majority', leftovers: 'nobody' };

/** With seeds in both rows, no side has been emptied, so each takes its own. */
export function endedBy(reason: EndReason, position: Position, { leftovers }: Rules): Ending {
  if (leftovers !== 'emptied') return { reason, leftovers };
  const emptied = [SOUTH, NORTH].find((side) => rowSeeds(position, side) === 0);
  return { reason, leftovers: emptied ?? 'owner' };
}

/** Why nobody can play on, if that is so. */
function deadEnd(position: Position, ring: Ring, rules: Rules): EndReason | undefined {
  const { pits, stores, tuzdyks, turn } = position;
  const [own, theirs] = [rowSeeds(position, turn), rowSeeds(position, other(turn))];
  if (own > 0 && theirs > 0) return undefined;
  if (rules.emptyRow === 'ends-on-turn' && own === 0) return 'row-empty';
  if (own + theirs === 0) return 'cleared';
  if (rules.emptyRow === 'ends') return 'row-empty';
  const next = { pits, stores, tuzdyks, turn: own > 0 ? turn : other(turn) };
  const isStuck = rowSlots(next, next.turn).every((slot) => whyUnplayable(next, ring, rules, slot));
  return isStuck ? 'cannot-feed' : undefined;
}

/** Judges a position. If the game goes on and the side to move has no seeds, it is passed over. */
export function endingOf(position: Position, ring: Ring, rules: Rules): Ending | undefined {
  const isWon = rules.majority && majority(position) !== undefined;
  if (isWon && rules.majority === 'first') return MAJORITY;
  const reason = deadEnd(position, ring, rules);
  if (reason) return endedBy(reason, position, rules);
  return isWon ? MAJORITY : undefined;
}
