import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  type Database,
  databaseFile,
  explainFault,
  inspect,
  makePrivateFile,
  NO_TEMP_FILES,
  OperatorError,
  prepareFolder,
  storageFault,
  timestamp,
} from './database.ts';

const SIDE_FILES = ['-wal', '-shm'];

/** Even reading makes side files beside a database, so a fault here is the source's own. */
function openSource(file: string): Database {
  let source: Database | undefined;
  try {
    source = new Sqlite(file, { readonly: true });
    source.pragma(NO_TEMP_FILES);
    source.prepare('SELECT 1 FROM sqlite_schema').get();
    return source;
  } catch (error) {
    source?.close();
    throw explainFault(error, file);
  }
}

/** Writes a checked, self-contained snapshot of a database. Others may go on writing meanwhile. */
function snapshot(from: string, to: string): void {
  const source = openSource(from);
  try {
    makePrivateFile(to);
    source.prepare('VACUUM INTO ?').run(to);
    inspect(to, 'integrity_check');
    const descriptor = openSync(to, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
  } catch (error) {
    rmSync(to, { force: true });
    throw explainFault(error, storageFault(error) === 'damaged' ? from : to);
  } finally {
    source.close();
  }
}

export function backUp(dataDir: string, to: string): void {
  const file = databaseFile(dataDir);
  if (!existsSync(file)) {
    throw new OperatorError(`There is no database at ${file}. Set DATA_DIR as the server has it.`);
  }
  if (['', ...SIDE_FILES].some((suffix) => resolve(to) === resolve(file + suffix))) {
    throw new OperatorError(`${to} is the live database. Choose another name for the backup.`);
  }
  if (!existsSync(dirname(to))) {
    throw new OperatorError(`The folder ${dirname(to)} does not exist. Make it first.`);
  }
  const draft = `${to}.part`;
  snapshot(file, draft);
  try {
    renameSync(draft, to);
  } catch {
    rmSync(draft);
    throw new OperatorError(`Cannot replace ${to}. Name a file that can be written, not a folder.`);
  }
}

/** An exclusive lock is granted only if no other process has the database open, however idle. */
function refuseIfInUse(file: string): void {
  const db = new Sqlite(file, { timeout: 0 });
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
  } catch (error) {
    if (storageFault(error) !== 'damaged') throw explainFault(error, file);
  } finally {
    db.close();
  }
}

/** Puts a backup in place, and returns where the database that it replaced was kept. */
export function restore(dataDir: string, from: string): string | undefined {
  if (!existsSync(from)) throw new OperatorError(`There is no file at ${from}. Check the path.`);
  if (inspect(from, 'integrity_check') === 0) {
    throw new OperatorError(`${from} is empty, so it is not a backup. Choose another file.`);
  }
  prepareFolder(dataDir);
  const file = databaseFile(dataDir);
  const replacing = existsSync(file);
  if (replacing) refuseIfInUse(file);
  snapshot(from, `${file}.part`);

  const kept = `${file}.replaced-${timestamp()}`;
  for (const suffix of ['', ...SIDE_FILES]) {
    if (existsSync(file + suffix)) renameSync(file + suffix, kept + suffix);
  }
  renameSync(`${file}.part`, file);
  return replacing ? kept : undefined;
}
