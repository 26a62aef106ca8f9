import { InputError } from '../rules/errors.ts';
import type { Match } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';

export const RECORD_LIMITS = { bytes: 1024 * 1024, games: 500, moves: 5_000, nesting: 50 } as const;

/** What a record says beyond its setup and moves. */
export interface Notes {
  readonly tags: readonly (readonly [name: string, value: string])[];
  /** Keyed by the number of moves played before the comment. */
  readonly comments: Readonly<Record<number, string>>;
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

export const tagOf = (notes: Notes | null, name: string): string | undefined =>
  notes?.tags.find((tag) => tag[0] === name)?.[1];

export class RecordTooLargeError extends InputError {
  constructor() {
    super('record is larger than 1 MB. Split it into smaller files');
  }
}

export function recordError(line: number, reason: string, move?: number): InputError {
  return new InputError(`line ${line}${move ? `, move ${move}` : ''}: ${reason}`);
}
