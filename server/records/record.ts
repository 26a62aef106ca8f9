import { InputError, TooLargeError } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import type { Match } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import { measure, TREE_LIMITS, type Tree } from '../rules/tree.ts';

export const MEGABYTE = 1024 * 1024;
/** The limits on one file. `moves` counts variations too, and is twice what 5,000 real games have. */
export const RECORD_LIMITS = { bytes: 8 * MEGABYTE, games: 5_000, moves: 1_000_000 } as const;

/** No tag, comment or line of a game within the limits is longer, even if it is all escapes. */
export const LONGEST_PART = 2 * TREE_LIMITS.text + 4096;
export const TOO_MUCH_TEXT: Fact = { code: 'record.too-much-text', most: TREE_LIMITS.text };

export type Tag = readonly [name: string, value: string];

/** What a record says beyond its setup and moves. */
export interface Notes {
  readonly tags: readonly Tag[];
  /** Comments and variations. It may stop short of the game's moves, or go on past them. */
  readonly tree: Tree;
}

/** How much of each of `TREE_LIMITS` notes take. Tags count as text. */
export function measureNotes({ tags, tree }: Notes): ReturnType<typeof measure> {
  const size = measure(tree);
  for (const [name, value] of tags) size.text += name.length + value.length;
  return size;
}

export interface GameRecord {
  readonly match: Match;
  readonly resigned: Side | null;
  readonly notes: Notes;
}

/** The tags that Aualé always writes after Variant, in its order. */
export const ROSTER = ['Event', 'Site', 'Date', 'Round', 'South', 'North'] as const;

export const tagOf = (notes: Pick<Notes, 'tags'> | null, name: string): string | undefined =>
  notes?.tags.find((tag) => tag[0] === name)?.[1];

/** One line of plain text, with single spaces. */
export const tidy = (text: string): string =>
  text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ').trim();

/** Text as a record's comment can hold it. The form has no way to escape a brace. */
export const asComment = (text: string): string =>
  tidy(text).replaceAll('{', '(').replaceAll('}', ')');

export const recordTooLarge = (): TooLargeError =>
  new TooLargeError({ code: 'record.too-large', megabytes: RECORD_LIMITS.bytes / MEGABYTE });

/** A line, with the offset and the text of what is at fault in it, if those are known. */
export type Spot = { readonly line: number; readonly at?: number; readonly text?: string };
export type RecordError = InputError & { readonly spot?: Spot };

export function recordError(where: number | Spot, cause: Fact, move?: number): RecordError {
  const spot = typeof where === 'number' ? { line: where } : where;
  const fact = move ? { code: 'record.move', move } : { code: 'record.line' };
  return Object.assign(new InputError({ ...fact, line: spot.line, cause } as Fact), { spot });
}

/** True of the facts that `recordError` makes: a line, and the cause of the fault in it. */
export const namesLine = (fact: Fact): fact is Extract<Fact, { line: number; cause: Fact }> =>
  fact.code === 'record.line' || fact.code === 'record.move';

export function orRefusal<T>(read: () => T): T | RecordError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
