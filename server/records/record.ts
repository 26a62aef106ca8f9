import { InputError, TooLargeError } from '../rules/errors.ts';
import type { Fact } from '../rules/facts.ts';
import type { Match } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import type { Tree } from '../rules/tree.ts';

declare module '../rules/facts.ts' {
  interface Facts {
    'record.line': { line: number; cause: Fact };
    'record.move': { line: number; move: number; cause: Fact };
    'record.too-large': { megabytes: number };
    'record.not-text': Bare;
    'record.empty': Bare;
    'record.too-many-games': { most: number };
    'record.too-deep': { most: number };
    'record.bad-tag': Bare;
    'record.tag-twice': { tag: string };
    'record.open-comment': Bare;
    'record.open-variation': Bare;
    'record.after-result': { text: string; result: string };
    'record.no-game': Bare;
    'record.unknown-game': { given: string; games: string };
    'record.bad-seeds': { given: string };
    'record.two-positions': Bare;
    'record.run-together': { text: string };
    'record.odd-number': { text: string };
    'record.not-score': { text: string };
    'record.wrong-capture': { move: string; captured: number; written: string };
    'record.wrong-landing': { pit: number; reached: number; written: string };
    'record.no-tuzdyk': { move: string };
  }
}

export const MEGABYTE = 1024 * 1024;
export const RECORD_LIMITS = { bytes: MEGABYTE, games: 500 } as const;

/** What a record says beyond its setup and moves. */
export interface Notes {
  readonly tags: readonly (readonly [name: string, value: string])[];
  /** Comments and variations. It may stop short of the game's moves, or go on past them. */
  readonly tree: Tree;
}

export interface GameRecord {
  readonly match: Match;
  readonly resigned: Side | null;
  readonly notes: Notes;
}

/** The tags that Aualé always writes after Variant, in its order. */
export const ROSTER = ['Event', 'Site', 'Date', 'Round', 'South', 'North'] as const;

/** A score, or an outcome as chess writes it. */
export const RESULT = /\*|1\/2-1\/2|½-½|\d{1,3}[-–]\d{1,3}/;

export const tagOf = (notes: Pick<Notes, 'tags'> | null, name: string): string | undefined =>
  notes?.tags.find((tag) => tag[0] === name)?.[1];

export const recordTooLarge = (): TooLargeError =>
  new TooLargeError({ code: 'record.too-large', megabytes: RECORD_LIMITS.bytes / MEGABYTE });

export const recordError = (line: number, cause: Fact, move?: number): InputError =>
  new InputError(
    move ? { code: 'record.move', line, move, cause } : { code: 'record.line', line, cause },
  );
