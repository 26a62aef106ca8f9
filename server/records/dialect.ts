/** What a dialect may say, and the draft of a game that the one reader makes of it. */
import type { Fact } from '../rules/facts.ts';
import type { Game } from '../rules/game.ts';
import type { Match, Move } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import type { Vocabulary } from './vocabulary.ts';

/**
 * Other than by a letter or a number within its row: `round` the board, so that North's go on from
 * South's, or in `pairs` with the pit of the last seed.
 */
export type PitNames = 'round' | 'pairs';

/** One way to write a move. */
export interface Notation {
  /** Moves of one style can stand side by side in a game. */
  readonly style: 'letters' | 'digits' | 'squares';
  pit(written: WrittenMove, match: Match): { side: Side; pit: number };
  /** What is wrong with the rest of what was written, now that the move has been played. */
  fault(written: WrittenMove, move: Move): Fact | undefined;
}

export interface WrittenMove {
  readonly kind: 'move';
  readonly notation: Notation;
  readonly text: string;
  /** What follows the move, such as the count of a capture. */
  readonly mark?: string;
  readonly names?: PitNames;
  /** A hyphen makes it part of the same turn as the move before. */
  readonly joined?: boolean;
}

/** Where a scoresheet's cells stand in each row, from 0. */
export interface Columns {
  readonly delimiter: string;
  /** -1 if the moves have no numbers. */
  readonly number: number;
  readonly headed: boolean;
  /** South's and North's, if the headings name them. */
  readonly sides?: readonly [number, number];
}

type Plain<K> = K extends string ? { readonly kind: K; readonly text: string } : never;

export type Part =
  | WrittenMove
  | Plain<'comment' | 'position' | 'word' | 'open' | 'close'>
  /** Text with no meaning, such as a ruled line, or the start of a game in a dialect that heads each. */
  | { readonly kind: 'filler' }
  | { readonly kind: 'heading' }
  /** The start of a scoresheet. */
  | { readonly kind: 'columns'; readonly columns: Columns }
  /** With `orRemark`, it is that remark if it stands among moves. One that is `typed` has no brackets. */
  | (Plain<'tag'> & { readonly name: string; readonly orRemark?: string; readonly typed?: true })
  /** It `resumes` a number that has begun, as `2...` does. `typed` has its dot or other sign too. */
  | (Plain<'number'> & { readonly resumes: boolean; readonly typed?: string })
  /** One that is `labelled` as the result may also stand before the moves. */
  | { readonly kind: 'result'; readonly text: string; readonly labelled?: true }
  /** A line of words. `suspects` are the parts of it that might be meant as something else. */
  | { readonly kind: 'words'; readonly text: string; readonly suspects: readonly Part[] }
  /** A picture of the board, as the counts of a position. */
  | { readonly kind: 'diagram'; readonly text: string }
  | { readonly kind: 'fault'; readonly fact: Fact };

export interface Place {
  readonly line: number;
  /** The offset of its first character. */
  readonly at: number;
  /** A blank line comes just before. */
  readonly apart: boolean;
}

export type Token<K extends Part['kind'] = Part['kind']> = Extract<Part, { kind: K }> & Place;

/** Round brackets, which hold a variation or a remark. */
export interface Aside {
  readonly kind: 'aside';
  readonly line: number;
  readonly at: number;
  readonly body: Item[];
  text: string;
}

export type Item = Token | Aside;

/** One game as it is written, before any move has been checked against the rules. */
export interface Draft {
  readonly line: number;
  /** By lower-case name. */
  readonly tags: Map<string, Token<'tag'>>;
  readonly body: Item[];
  readonly vocabulary: Vocabulary;
  moves: number;
  /** It has a tag as programs write them. */
  tagged?: true;
  numbered?: true;
  /** Some move is not in digits. */
  lettered?: true;
  headed?: true;
  /** The file ends with it. */
  last?: true;
  /** The offset where the next game begins. */
  end?: number;
  columns?: Columns;
  position?: Token<'position'>;
  result?: Token<'result'>;
  /** The first thing that could not be read. */
  fault?: { readonly line: number; readonly at: number; readonly fact: Fact };
}

/** A pattern, which must be sticky, and what a match of it means. */
export type Sign = readonly [pattern: RegExp, part: (found: RegExpExecArray) => Part];

/** Where a dialect's reader of lines stands. */
export interface Cursor {
  readonly vocabulary: Vocabulary;
  /** What the vocabulary has for a phrase, or else nothing. */
  readonly meaning: (phrase?: string) => string;
  advance(length: number): void;
  /** Moves past a sticky pattern, if it matches here. */
  take(pattern: RegExp): RegExpExecArray | null;
  peek(pattern: RegExp, ahead?: number): RegExpExecArray | null;
  /** What some other text would be, if it were read as moves. */
  partsOf(text: string): Iterable<Part>;
}

export interface Dialect {
  /** What may stand anywhere. */
  readonly signs?: readonly Sign[];
  /** Takes whole lines that are the dialect's own, from the start of one. */
  lines?(cursor: Cursor, draft: Draft | undefined): Part[] | undefined;
  /** Puts a finished draft in the terms of OGN, if it is in this dialect. The player chose `chosen`. */
  settle?(draft: Draft, chosen: Game | undefined): void;
}

export const movesOf = (body: readonly Item[]): Token<'move'>[] =>
  body.filter((item) => item.kind === 'move');
