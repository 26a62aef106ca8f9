import { createWriteStream, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import Sqlite from 'better-sqlite3';
import { OperatorError, prepareFolder } from '../../operator.ts';
import {
  databaseFile,
  explainFault,
  inspect,
  isThere,
  makePrivateFile,
  SUFFIXES,
  storageFault,
} from '../database.ts';
import { snapshot } from './snapshot.ts';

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
  const cure = 'Have its owner send it as input: mancala restore - < FILE';
  if (!isThere(from, cure)) throw new OperatorError(`There is no file at ${from}. Check the path.`);
  if (!statSync(from).isFile()) {
    throw new OperatorError(`${from} is not a file. Name one of the backups.`);
  }
  if (inspect(from, 'integrity_check') === 0) {
    throw new OperatorError(`${from} is empty, so it is not a backup. Choose another file.`);
  }
  prepareFolder(dataDir);
  const file = databaseFile(dataDir);
  const replacing = isThere(file);
  if (replacing) refuseIfInUse(file);
  snapshot(from, `${file}.part`);

  const kept = `${file}.replaced-${new Date().toISOString().replace(/[-:.]/g, '')}`;
  for (const suffix of SUFFIXES) {
    if (existsSync(file + suffix)) renameSync(file + suffix, kept + suffix);
  }
  renameSync(`${file}.part`, file);
  return replacing ? kept : undefined;
}

/** The same, for a backup that only another user can read, as one outside a container is. */
export async function restoreInput(dataDir: string, input: Readable): Promise<string | undefined> {
  const file = join(dataDir, 'standard-input');
  prepareFolder(dataDir);
  makePrivateFile(file);
  try {
    await pipeline(input, createWriteStream(file)).catch((error) => {
      throw new OperatorError(`Cannot copy the backup into ${dataDir}: ${error.message}`);
    });
    return restore(dataDir, file);
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    throw new OperatorError(error.message.replace(file, 'Standard input'));
  } finally {
    for (const suffix of SUFFIXES) rmSync(file + suffix, { force: true });
  }
}
