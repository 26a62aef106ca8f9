import type { Database } from 'better-sqlite3';
import { SCHEMA_1 } from './1.ts';
import { SCHEMA_2 } from './2/index.ts';
import { SCHEMA_3 } from './3/index.ts';
import { SCHEMA_4 } from './4/index.ts';
import { SCHEMA_5 } from './5/index.ts';

/** SQL, or a function where SQL alone would not do. */
export type Change = string | ((db: Database) => void);

/**
 * Migration n takes the schema from version n - 1 to version n. A released one is never edited:
 * add the next, and a database of the new version to test/fixtures/schemas.
 */
export const MIGRATIONS: readonly (readonly Change[])[] = [
  [SCHEMA_1],
  SCHEMA_2,
  SCHEMA_3,
  SCHEMA_4,
  SCHEMA_5,
];
