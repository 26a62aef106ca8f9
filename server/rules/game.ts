import type { Position, Side } from './position.ts';
import type { Sowing } from './sowing.ts';

export const HOUSE_RULE_FIELDS = ['capture', 'leftovers'] as const;
export type HouseRuleField = (typeof HOUSE_RULE_FIELDS)[number];

/** The house rules in force. A rule at its default is left out. */
export type HouseRules = Readonly<Partial<Record<HouseRuleField, string>>>;

export interface HouseRule {
  readonly field: HouseRuleField;
  /** The first choice is the default. */
  readonly choices: readonly { readonly value: string; readonly label: string }[];
}

/** How seeds travel round the board. The landing arithmetic follows from this alone. */
export interface Ring {
  /** The mover's own store is sown. */
  readonly ownStore?: true;
  /** The emptied pit is skipped on every lap. */
  readonly skipsOrigin?: true;
  /** The first of two or more seeds goes back into the emptied pit. */
  readonly startsAtOrigin?: true;
  /** An odd count is sown against the numbering of the pits. */
  readonly oddReverses?: true;
}

export type EndReason = 'row-empty' | 'cleared' | 'majority' | 'cannot-feed' | 'repetition';

/** Who gets the seeds left in the pits: each row's owner, one side, or nobody. */
export type Leftovers = 'owner' | 'nobody' | Side;

export interface Ending {
  readonly reason: EndReason;
  readonly leftovers: Leftovers;
}

export interface Game {
  readonly id: string;
  readonly name: string;
  /** The Variant tag of a record. */
  readonly variant: string;
  readonly spellings: readonly string[];
  readonly rowLength: number;
  readonly seedChoices: readonly number[];
  readonly defaultSeeds: number;
  readonly ring: Ring;
  readonly houseRules?: readonly HouseRule[];
  /** The pits are numbered clockwise, so the board is drawn as a mirror image. */
  readonly clockwise?: true;
  /** Odd and even counts decide captures, so seeds are laid out in pairs. */
  readonly paired?: true;
  readonly hasTuzdyks?: true;
  /** Players write a move as the pit played and the pit reached. */
  readonly twoDigitMoves?: true;
  /** Where the leftovers go when a position repeats. Absent if no position can repeat. */
  readonly repetition?: Leftovers;

  /** True if the side to move may not play this slot, because it must feed the opponent. */
  starves?(position: Position, slot: number): boolean;
  /** Applies whatever the last seed earns. */
  land(sowing: Sowing, rules: HouseRules): void;
  /** Judges a position. If the game goes on and the side to move has no seeds, it is passed over. */
  ending(position: Position, rules: HouseRules): Ending | undefined;
}
