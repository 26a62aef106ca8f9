import { accessSync, constants, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { OperatorError, prepareFolder, unwritable } from '../operator.ts';
import { type Change, MIGRATIONS } from './migrations/index.ts';

export type Database = Sqlite.Database;

// better-sqlite3 reads this when it opens its first database. `openAlone` needs it.
process.env.SQLITE_USE_URI = '1';

/** "Manc", in the file's header. */
const APPLICATION_ID = 0x4d616e63;
/** Waiting for a lock blocks the event loop, so a move waits briefly and then gets a 503. */
const BUSY_MS = 25;

/** Large statements would spill to the system's temporary folder, which may be read-only. */
const NO_TEMP_FILES = 'temp_store = MEMORY';

export const databaseFile = (dataDir: string): string => join(dataDir, 'mancala.db');

/** A database's own name, and what SQLite adds to it for the files that it keeps beside it. */
export const SUFFIXES = ['', '-wal', '-shm'];

export type StorageFault = 'locked' | 'full' | 'damaged' | 'unwritable';

export function storageFault(error: unknown): StorageFault | undefined {
  if (!(error instanceof Sqlite.SqliteError)) return undefined;
  if (/^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(error.code)) return 'locked';
  if (/^SQLITE_(FULL|IOERR)/.test(error.code)) return 'full';
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(error.code)) return 'damaged';
  if (/^SQLITE_(READONLY|CANTOPEN|PERM)/.test(error.code)) return 'unwritable';
  return undefined;
}

/** For a write that a page can do without, so that it is still shown while nothing can be saved. */
export function saveIfPossible(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!storageFault(error)) throw error;
  }
}

const damaged = (file: string): OperatorError =>
  new OperatorError(
    `${file} is damaged or is not a Mancala database, and was left as it is. ` +
      'Use "mancala restore FILE" with a good backup.',
  );

const diskFull = (file: string): OperatorError =>
  new OperatorError(`The disk that holds ${file} is full or failing. Free some space.`);

const inUse = (file: string): OperatorError =>
  new OperatorError(`${file} is in use. Stop the server or program that has it open.`);

/** Either npm did not run the script that builds it, or Node has been upgraded since. */
const lacksBinding = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException).code === 'ERR_DLOPEN_FAILED' ||
  /Could not locate the bindings file/.test(String(error));

export function explainFault(error: unknown, file: string): unknown {
  if (lacksBinding(error)) {
    const library = createRequire(import.meta.url).resolve('better-sqlite3/package.json');
    return new OperatorError(
      'SQLite has not been built for this version of Node. ' +
        `Run "npm rebuild better-sqlite3" in ${join(library, '../../..')}`,
    );
  }
  const fault = storageFault(error);
  if (fault === 'damaged') return damaged(file);
  if (fault === 'unwritable') return unwritable(file);
  if (fault === 'full') return diskFull(file);
  return fault === 'locked' ? inUse(file) : error;
}

/** False if there is no such file. One that this user may not read is a fault of its own. */
export function isThere(file: string, cure = 'Run this as its owner.'): boolean {
  try {
    accessSync(file, constants.R_OK);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES') return false;
    throw new OperatorError(`Cannot read ${file} as this user (id ${process.getuid?.()}). ${cure}`);
  }
}

/** Opens a database with no locks and no side file, so nobody else may write to it meanwhile. */
function openAlone(file: string): Database {
  // "immutable" would pass over a log. With no locking and an exclusive mode, the log's index is in memory.
  const how = isThere(`${file}-wal`) ? 'vfs=unix-none' : 'immutable=1';
  const db = new Sqlite(`${pathToFileURL(file)}?${how}`, { readonly: true });
  db.pragma('locking_mode = EXCLUSIVE');
  return db;
}

/** Even a reader makes side files, unless a server has done so. A full or read-only disk refuses them. */
function lacksSideFiles(db: Database): boolean {
  try {
    db.pragma('schema_version');
    return false;
  } catch (error) {
    const fault = storageFault(error);
    if (process.platform === 'win32' || (fault !== 'full' && fault !== 'unwritable')) throw error;
    return true;
  }
}

const lastChange = (file: string): string =>
  [file, `${file}-wal`].map((each) => statSync(each, { throwIfNoEntry: false })?.mtimeMs).join();

const fileOf = ({ name }: Database): string =>
  name.startsWith('file://') ? fileURLToPath(name) : name;

/** Lends a database that cannot be changed, whether or not a server has it open, or its disk has room. */
export function reading<T>(file: string, read: (db: Database) => T): T {
  let db: Database | undefined;
  let untouchedSince: string | undefined;
  try {
    db = new Sqlite(file, { readonly: true });
    if (lacksSideFiles(db)) {
      db.close();
      untouchedSince = lastChange(file);
      db = openAlone(file);
    }
    db.pragma(NO_TEMP_FILES);
    const result = read(db);
    if (untouchedSince && untouchedSince !== lastChange(file)) throw inUse(file);
    return result;
  } catch (error) {
    throw explainFault(error, file);
  } finally {
    db?.close();
  }
}

/** The schema's version: 0 if the database is empty. Throws unless it is one that we can read. */
export function schemaOf(db: Database, newest = MIGRATIONS.length): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version === 0 && !db.prepare('SELECT 1 FROM sqlite_schema').get()) return 0;
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw damaged(fileOf(db));
  if (version > newest) {
    throw new OperatorError(
      `${fileOf(db)} is from a newer version of Mancala (schema ${version}; this one reads up to ` +
        `${newest}). Upgrade Mancala, or restore an older backup.`,
    );
  }
  return version;
}

/** Checks a database without changing it, and returns its schema's version. */
export const inspect = (
  file: string,
  check: 'quick_check' | 'integrity_check',
  newest?: number,
): number =>
  reading(file, (db) => {
    const version = schemaOf(db, newest);
    if (db.pragma(`${check}(1)`, { simple: true }) !== 'ok') throw damaged(file);
    return version;
  });

/** The file of a database that a server has made. */
export function existingDatabase(dataDir: string): string {
  const file = databaseFile(dataDir);
  if (isThere(file) && reading(file, schemaOf) > 0) return file;
  throw new OperatorError(`There is no database at ${file}. Set DATA_DIR as the server has it.`);
}

/** Makes an empty file that only this user can read. SQLite gives its side files the same mode. */
export function makePrivateFile(file: string): void {
  try {
    rmSync(file, { force: true });
    writeFileSync(file, '', { mode: 0o600 });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ENOSPC' ? diskFull(file) : unwritable(file);
  }
}

function migrate(db: Database, from: number, migrations: readonly (readonly Change[])[]): void {
  if (from === migrations.length) return;
  if (from > 0) {
    const backup = `${db.name}.schema-${from}.backup`;
    makePrivateFile(backup);
    db.prepare('VACUUM INTO ?').run(backup);
  }
  db.transaction(() => {
    for (const change of migrations.slice(from).flat()) {
      if (typeof change === 'string') db.exec(change);
      else change(db);
    }
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
  // Schema 1 left deleted text in the file's free space, and up to schema 4 so could a slip's notice.
  if (from > 0 && from < 5) db.exec('VACUUM');
}

/** Opens the database, making or upgrading it as needed. */
export function openDatabase(dataDir: string, migrations = MIGRATIONS): Database {
  const file = databaseFile(dataDir);
  prepareFolder(dataDir);
  if (!isThere(file)) makePrivateFile(file);
  const version = inspect(file, 'quick_check', migrations.length);
  let db: Database | undefined;
  try {
    db = new Sqlite(file);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    db.pragma('secure_delete = ON');
    db.pragma(NO_TEMP_FILES);
    migrate(db, version, migrations);
    db.pragma(`busy_timeout = ${BUSY_MS}`);
    accessSync(file, constants.W_OK);
    return db;
  } catch (error) {
    db?.close();
    throw (error as NodeJS.ErrnoException).syscall ? unwritable(file) : explainFault(error, file);
  }
}
