import { randomBytes } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { OperatorError } from '../../operator.ts';
import {
  type Database,
  existingDatabase,
  isThere,
  reading,
  SUFFIXES,
  schemaOf,
} from '../database.ts';
import { type Census, censusOf } from './census.ts';
import { snapshot } from './snapshot.ts';

export interface Backup {
  readonly file: string;
  readonly census: Census;
  /** How many older copies were removed. */
  readonly removed: number;
}

/** These names sort by age. */
const datedName = (): string => `mancala-${new Date().toISOString().replaceAll(':', '-')}.db`;
const DATED_NAME = /^mancala-\d{4}-\d\d-\d\dT[\d.-]+Z\.db$/;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** A database that a server has used has 2 at this place in its header, for WAL. A backup has 1. */
function isSelfContained(file: string): boolean {
  const writeVersion = Buffer.alloc(1);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, writeVersion, 0, 1, 18);
  closeSync(descriptor);
  return writeVersion[0] === 1;
}

/** Schema 1 has no name, but a game's id is random too, so one in common shows the same. */
function areOneSite(ours: Database, theirs: Database): boolean {
  if (schemaOf(ours) > 1 && schemaOf(theirs) > 1) {
    const nameOf = (db: Database): unknown => db.prepare('SELECT name FROM site').pluck().get();
    return nameOf(ours) === nameOf(theirs);
  }
  const find = ours.prepare('SELECT 1 FROM games WHERE id = ?');
  const ids = theirs.prepare('SELECT id FROM games').pluck().all();
  return ids.some((id) => find.get(id));
}

/** True only if the file can be shown to be a backup of that database. */
function isBackupOf(database: string, file: string): boolean {
  try {
    if (!statSync(file).isFile() || !isSelfContained(file)) return false;
    return reading(database, (ours) =>
      reading(file, (theirs) => schemaOf(theirs) > 0 && areOneSite(ours, theirs)),
    );
  } catch {
    return false;
  }
}

function requireWritable(folder: string): void {
  try {
    accessSync(folder + sep, constants.W_OK);
  } catch (error) {
    throw new OperatorError(
      /ENOENT|ENOTDIR/.test(String((error as NodeJS.ErrnoException).code))
        ? `The folder ${folder} does not exist. Make it first.`
        : `Cannot write to ${folder}. Give this user (id ${process.getuid?.()}) write access to it.`,
    );
  }
}

/** Where a backup of that name would really go, once it is known to harm nothing there. */
function safePlace(database: string, to: string): string {
  const folder = to.endsWith(sep) ? to : dirname(to);
  requireWritable(folder);
  const place = isThere(to) ? realpathSync(to) : join(realpathSync(folder), basename(to));
  if (SUFFIXES.some((suffix) => place === realpathSync(database) + suffix)) {
    throw new OperatorError(`${to} is the live database. Choose another name for the backup.`);
  }
  if (lstatSync(place, { throwIfNoEntry: false }) && !isBackupOf(database, place)) {
    throw new OperatorError(
      `${to} is not a backup of ${database}, so it was left as it is. ` +
        'Check DATA_DIR, or choose another name.',
    );
  }
  return place;
}

function write(database: string, to: string): Census {
  const place = safePlace(database, to);
  const draft = `${place}.${randomBytes(4).toString('hex')}.part`;
  snapshot(database, draft);
  const census = reading(draft, censusOf);
  try {
    renameSync(draft, place);
  } catch {
    rmSync(draft);
    throw new OperatorError(`Cannot replace ${to}. Name a file that this user can write.`);
  }
  return census;
}

/** The copy just made always stays, even if the clock has been put back. */
function removeOlder(database: string, newest: string, keep: number): number {
  const folder = dirname(newest);
  const older = readdirSync(folder)
    .filter((name) => DATED_NAME.test(name) && name !== basename(newest))
    .sort()
    .reverse()
    .map((name) => join(folder, name))
    .filter((file) => isBackupOf(database, file))
    .slice(keep - 1);
  for (const file of older) rmSync(file);
  return older.length;
}

/** Copies the database to a file, or under a dated name to a folder, where `keep` of its copies stay. */
export function backUp(dataDir: string, to: string, keep?: number): Backup {
  const database = existingDatabase(dataDir);
  if (keep && !isFolder(to)) {
    throw new OperatorError(`--keep goes with a folder, and ${to} is not one. Make it first.`);
  }
  const file = isFolder(to) ? join(to, datedName()) : to;
  const census = write(database, file);
  return { file, census, removed: keep ? removeOlder(database, file, keep) : 0 };
}
