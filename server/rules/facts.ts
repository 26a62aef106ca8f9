import type { EndReason } from './ending.ts';
import type { Game, GameId } from './game.ts';
import type { WhyUnplayable } from './legal-moves.ts';
import type { SideId } from './position.ts';

/** The values of a code that has none. */
export type Bare = unknown;

/** Items to be joined as the reader's language joins them. */
export type List = { readonly and: readonly Value[] } | { readonly or: readonly Value[] };
export type Value = string | number | Fact | List;

/**
 * Each code, and the values that go with it. Higher layers add theirs beside the code that reports
 * them. server/words/ must have a sentence for every one, or it does not compile.
 */
export interface Facts
  extends Record<`game.${GameId}`, Bare>,
    Record<`side.${SideId}`, Bare>,
    Record<`refusal.${WhyUnplayable | 'over'}`, { pit: number }>,
    Record<`move.${WhyUnplayable}`, { move: string; side: Fact }>,
    Record<`ending.${EndReason}`, Bare> {
  'field.range': { field: string; least: number; most: number; given: string };
  'field.choice': { field: string; choices: string; given: string };
  'setup.no-such-rule': { field: string; game: Fact };
  'setup.seeds': { allowed: List; game: Fact; given: number };
  'setup.random-board': Bare;
  'position.count': { given: string };
  'position.negative': Bare;
  'position.turn': Bare;
  'position.size': { game: Fact; pits: number; needed: number; given: number };
  'position.too-many': { game: Fact; most: number; given: number };
  'position.over': { reason: Fact };
  'position.no-tuzdyks': { game: Fact };
  'position.no-second-tuzdyk': Bare;
  'position.no-last-pit-tuzdyk': Bare;
  'position.no-mirrored-tuzdyk': Bare;
  'move.unknown': { move: string };
  'move.no-such-pit': { move: string; game: Fact };
  'move.over': { move: string; reason: Fact };
  'move.out-of-turn': { move: string; side: Fact };
  'move.after-extra': { move: string; side: Fact; earner: string };
  'move.after-pass': { move: string; side: Fact };
  'line.move': { number: number; cause: Fact };
  'line.too-long': { most: number };
}

/** Something that happened or is wrong, as a code with values. It is plain JSON. */
export type Fact = { [C in keyof Facts]: { readonly code: C } & Readonly<Facts[C]> }[keyof Facts];

export const gameName = ({ id }: Game): Fact => ({ code: `game.${id}` });
