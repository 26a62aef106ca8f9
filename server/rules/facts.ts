import type { Game } from './game.ts';

/** The values of a code that has none. */
export type Bare = unknown;

/** Items to be joined as the reader's language joins them. */
export type List = { readonly and: readonly Value[] } | { readonly or: readonly Value[] };
export type Value = string | number | Fact | List;

/**
 * Each code, and the values that go with it. A code is the key of a message, and `words/words.ts` adds
 * every message here with the values that its English text needs. These few are spelled out because
 * code reads their values.
 */
export interface Facts {
  'record.line': { line: number; cause: Fact };
  'record.move': { line: number; move: number; cause: Fact };

  'record.slip': { cause: Fact };
  /** `above` is the line of the move before. */
  'record.one-game-or-two': { above: number };
  /** Nothing makes this now, but it is stored with games whose later moves were not kept. */
  'record.moves-left-out': { moves: number };
  'record.lookalike': { word: string; script: string; letter: string; meant: string };
}

/** The codes with no values. They share one member of `Fact`, which would otherwise be too large to compile. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled in from above
export interface BareFacts {}

/** Something that happened or is wrong, as a code with values. It is plain JSON. */
export type Fact =
  | { readonly code: keyof BareFacts }
  | { [C in keyof Facts]: { readonly code: C } & Facts[C] }[keyof Facts];

export const gameName = ({ id }: Game): Fact => ({ code: `game.${id}` });
