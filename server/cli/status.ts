import { readdirSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { existingDatabase, inspect, reading } from '../store/database.ts';
import { censusOf } from '../store/upkeep/census.ts';
import { isServed } from '../store/upkeep/lock.ts';
import { VERSION } from './output.ts';

const megabytes = (bytes: number): string =>
  `${(bytes / 2 ** 20).toLocaleString('en', { maximumFractionDigits: 1 })} MB`;

/** The size of the files directly in a folder. A running server may remove one meanwhile. */
const sizeOf = (folder: string): number =>
  readdirSync(folder)
    .map((name) => statSync(join(folder, name), { throwIfNoEntry: false }))
    .reduce((sum, entry) => sum + (entry?.isFile() ? entry.size : 0), 0);

/** Says how the site is, and changes nothing in it. A damaged database is an error. */
export function printStatus(dataDir: string, json = false): void {
  const file = existingDatabase(dataDir);
  const { bavail, bsize } = statfsSync(dataDir);
  const status = {
    version: VERSION,
    running: isServed(dataDir),
    dataDir,
    bytes: sizeOf(dataDir),
    freeBytes: bavail * bsize,
    schema: inspect(file, 'quick_check'),
    ...reading(file, censusOf),
  };
  const text = `Version   ${VERSION}
Server    ${status.running ? 'running' : 'stopped'}
Data      ${dataDir}
Size      ${megabytes(status.bytes)}, with ${megabytes(status.freeBytes)} free on its disk
Players   ${status.players}
Games     ${status.games}, with ${status.gamesThisWeek} in the last 7 days`;
  console.log(json ? JSON.stringify(status) : text);
}
