import type { HouseRules, RuleField } from './house-rules.ts';
import type { Position, Side } from './position.ts';
import type { Ring, Sowing } from './sowing.ts';

export const GAME_IDS = [
  'kalah',
  'oware',
  'cross-wari',
  'vai-lung-thlan',
  'toguz-kumalak',
] as const;
export type GameId = (typeof GAME_IDS)[number];

export type EndReason = 'row-empty' | 'cleared' | 'majority' | 'cannot-feed' | 'repetition';

/** Who gets the seeds left in the pits: each row's owner, one side, or nobody. */
export type Leftovers = 'owner' | 'nobody' | Side;

export interface Ending {
  readonly reason: EndReason;
  readonly leftovers: Leftovers;
}

export interface Game {
  readonly id: GameId;
  /** For logs and records. Players read the catalogue's. */
  readonly name: string;
  /** The Variant tag of a record. */
  readonly variant: string;
  readonly spellings: readonly string[];
  readonly rowLength: number;
  readonly seedChoices: readonly number[];
  readonly defaultSeeds: number;
  readonly ring: Ring;
  readonly houseRules: readonly RuleField[];
  /** The pits are numbered clockwise, so the board is drawn as a mirror image. */
  readonly clockwise?: true;
  /** Odd and even counts decide captures, so seeds are laid out in pairs. */
  readonly paired?: true;
  readonly hasTuzdyks?: true;
  /** Players write a move as the pit played and the pit reached. */
  readonly twoDigitMoves?: true;
  /** Where the leftovers go when a position repeats. Absent if no position can repeat. */
  readonly repetition?: Leftovers;

  /** True if this position may come round again without ending the game. */
  mayRepeat?(position: Position, rules: HouseRules): boolean;
  /** True if the side to move may not play this slot, because it must feed the opponent. */
  starves?(position: Position, slot: number): boolean;
  /** Applies whatever the last seed earns. */
  land(sowing: Sowing, rules: HouseRules): void;
  /** Judges a position. If the game goes on and the side to move has no seeds, it is passed over. */
  ending(position: Position, rules: HouseRules): Ending | undefined;
}
