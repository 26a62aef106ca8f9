import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { OperatorError, prepareFolder } from '../../operator.ts';
import { explainFault, storageFault } from '../database.ts';

/** Long enough for `isServed` to finish its look. */
const PATIENCE_MS = 200;

const lockFile = (dataDir: string): string => join(dataDir, 'server.lock');

/**
 * Keeps a second server off a data folder, and returns the way to let go. The lock is the system's,
 * on an empty file, so a crash releases it and a full disk does not prevent it.
 */
export function lockFolder(dataDir: string): () => void {
  const file = lockFile(dataDir);
  prepareFolder(dataDir);
  let lock: Sqlite.Database | undefined;
  try {
    lock = new Sqlite(file, { timeout: PATIENCE_MS });
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => lock?.close();
  } catch (error) {
    lock?.close();
    if (storageFault(error) !== 'locked') throw explainFault(error, file);
    throw new OperatorError(
      `Another Mancala server is already using ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
}

/** Whether a server holds the folder's lock. */
export function isServed(dataDir: string): boolean {
  let lock: Sqlite.Database | undefined;
  try {
    lock = new Sqlite(lockFile(dataDir), { readonly: true, timeout: 0 });
    lock.pragma('schema_version');
    return false;
  } catch (error) {
    return storageFault(error) === 'locked';
  } finally {
    lock?.close();
  }
}
