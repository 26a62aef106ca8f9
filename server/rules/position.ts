export type Side = 0 | 1;
export const SOUTH: Side = 0;
export const NORTH: Side = 1;
export const SIDES: readonly Side[] = [SOUTH, NORTH];
export const SIDE_IDS = ['south', 'north'] as const;
export const SIDE_NAMES = ['South', 'North'] as const;
export type SideId = (typeof SIDE_IDS)[number];

export const NO_TUZDYK = -1;

/**
 * Two words are used throughout. A *pit* is a number from 1 on one side, as players say it.
 * A *slot* counts from 0 over the whole board: South's pits, North's pits, then the two stores.
 */
export interface Position {
  readonly pits: readonly number[];
  readonly stores: readonly [number, number];
  readonly turn: Side;
  /** For each side, the slot in the opposing row that it owns. */
  readonly tuzdyks: readonly [number, number];
}

export const other = (side: Side): Side => (side === SOUTH ? NORTH : SOUTH);
export const sideFromId = (id: SideId): Side => (id === 'south' ? SOUTH : NORTH);
export const rowLength = (position: Position): number => position.pits.length / 2;

export const slotOf = (position: Position, side: Side, pit: number): number =>
  side * rowLength(position) + pit - 1;
export const storeSlot = (position: Position, side: Side): number => position.pits.length + side;
export const isStore = (position: Position, slot: number): boolean => slot >= position.pits.length;
export const pitOf = (position: Position, slot: number): number => (slot % rowLength(position)) + 1;

export function sideOf(position: Position, slot: number): Side {
  if (isStore(position, slot)) return (slot - position.pits.length) as Side;
  return slot < rowLength(position) ? SOUTH : NORTH;
}

export function rowSlots(position: Position, side: Side): number[] {
  const slots: number[] = [];
  for (let pit = 1; pit <= rowLength(position); pit++) slots.push(slotOf(position, side, pit));
  return slots;
}

export function rowSeeds(position: Position, side: Side): number {
  const length = rowLength(position);
  let seeds = 0;
  for (let i = 0; i < length; i++) seeds += position.pits[side * length + i];
  return seeds;
}

export const seedsInPlay = (position: Position): number =>
  rowSeeds(position, SOUTH) + rowSeeds(position, NORTH);

export const allSeeds = (position: Position): number =>
  seedsInPlay(position) + position.stores[SOUTH] + position.stores[NORTH];

export const lead = (position: Position, side: Side): number =>
  position.stores[side] - position.stores[other(side)];

/** The side whose store holds more than half of all seeds, if there is one. */
export function majority(position: Position): Side | undefined {
  const margin = lead(position, SOUTH);
  if (Math.abs(margin) <= seedsInPlay(position)) return undefined;
  return margin > 0 ? SOUTH : NORTH;
}

export function tuzdykOwner(position: Position, slot: number): Side | undefined {
  const owner = position.tuzdyks.indexOf(slot);
  return owner < 0 ? undefined : (owner as Side);
}

/** A short key that no other position of the game has. */
export const positionKey = ({ pits, stores, turn, tuzdyks }: Position): string =>
  String.fromCharCode(turn, stores[0], stores[1], tuzdyks[0] + 1, tuzdyks[1] + 1, ...pits);
