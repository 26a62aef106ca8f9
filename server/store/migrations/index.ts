import type { Database } from 'better-sqlite3';
import { SCHEMA_1 } from './1.ts';
import { IMPORTS } from './2-imports.ts';
import { LADDER } from './2-ladder.ts';
import { moveNotes } from './2-notes.ts';
import { codeNotices } from './2-notices.ts';
import { PUZZLES } from './2-puzzles.ts';
import { REVIEWS } from './2-reviews.ts';

/** SQL, or a function where SQL alone would not do. */
export type Change = string | ((db: Database) => void);

/**
 * Migration n takes the schema from version n - 1 to version n. A released one is never edited:
 * add the next, and a database of the new version to test/fixtures/schemas.
 */
export const MIGRATIONS: readonly (readonly Change[])[] = [
  [SCHEMA_1],
  [moveNotes, codeNotices, REVIEWS, LADDER, PUZZLES, IMPORTS],
];
