import type { Game } from './game.ts';
import { other, type Position, type Side, slotOf, storeSlot } from './position.ts';

/**
 * Where a last seed lands, by formula. A *place* counts from 1 round the mover's ring: own pits,
 * the own store if it is sown, then the opposing pits.
 */
export interface Landing {
  readonly place: number;
  /** Whole laps of the ring. */
  readonly laps: number;
  /** 1 along the numbering of the pits, -1 against it. */
  readonly direction: 1 | -1;
  /** Places travelled beyond the count: one for each skip, or -1 for a seed left behind. */
  readonly adjustment: number;
  /** Pit, count and adjustment added up, before the modulus. */
  readonly sum: number;
}

/** The counts `first`, `first + every`, `first + 2 × every`…, or `first` alone if `every` is 0. */
export interface Series {
  readonly first: number;
  readonly every: number;
}

const mod = (value: number, modulus: number): number => ((value % modulus) + modulus) % modulus;

export const ringSize = (game: Game): number => 2 * game.rowLength + (game.ring.ownStore ? 1 : 0);

/** Places up to this one are the mover's own. */
export const ownPlaces = (game: Game): number => ringSize(game) - game.rowLength;

/** The seeds that one lap takes. */
export const lapLength = (game: Game): number => ringSize(game) - (game.ring.skipsOrigin ? 1 : 0);

export function landing(game: Game, pit: number, count: number): Landing {
  const { skipsOrigin, startsAtOrigin, oddReverses } = game.ring;
  const direction = oddReverses && count % 2 === 1 ? -1 : 1;
  const skips = skipsOrigin ? Math.floor((count - 1) / lapLength(game)) : 0;
  const leftBehind = startsAtOrigin && count > 1 ? 1 : 0;
  const adjustment = skips - leftBehind;
  const sum = pit + direction * (count + adjustment);
  const laps = Math.floor((count - leftBehind) / lapLength(game));
  return { place: mod(sum - 1, ringSize(game)) + 1, laps, direction, adjustment, sum };
}

/** The reverse question: which counts in this pit end in this place? */
export function countsLanding(game: Game, pit: number, place: number): Series[] {
  const { skipsOrigin, startsAtOrigin, oddReverses } = game.ring;
  const size = ringSize(game);
  const lap = lapLength(game);
  const ahead = mod(place - pit - 1, size) + 1;
  if (skipsOrigin && ahead === size) return [];
  if (startsAtOrigin) {
    const series = { first: ahead + 1, every: lap };
    return ahead === 1 ? [{ first: 1, every: 0 }, series] : [series];
  }
  if (!oddReverses) return [{ first: ahead, every: lap }];
  // A lap is odd, so every second count of a series goes the way that the series needs.
  const behind = size - ahead;
  return [
    { first: ahead % 2 === 0 ? ahead : ahead + lap, every: 2 * lap },
    { first: behind % 2 === 1 ? behind : behind + lap, every: 2 * lap },
  ];
}

export function countsUpTo(series: readonly Series[], most: number): number[] {
  const counts: number[] = [];
  for (const { first, every } of series) {
    for (let count = first; count <= most; count += every || most) counts.push(count);
  }
  return counts.sort((a, b) => a - b);
}

export function slotOfPlace(game: Game, position: Position, mover: Side, place: number): number {
  if (place > ownPlaces(game)) return slotOf(position, other(mover), place - ownPlaces(game));
  return place > game.rowLength ? storeSlot(position, mover) : slotOf(position, mover, place);
}

export function placeOfSlot(game: Game, position: Position, mover: Side, slot: number): number {
  const places = Array.from({ length: ringSize(game) }, (_, index) => index + 1);
  return places.findIndex((place) => slotOfPlace(game, position, mover, place) === slot) + 1;
}

/** A relay goes on from where the formula ends. */
export const hasFormula = ({ rules }: Game): boolean => !rules.relay;
