import { closeSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { explainFault, inspect, makePrivateFile, reading, storageFault } from './database.ts';

/** Writes a checked, self-contained copy of a database. Others may go on writing meanwhile. */
export function snapshot(from: string, to: string): void {
  reading(from, (source) => {
    // Even reading makes side files beside a database, so a fault here is the source's own.
    source.prepare('SELECT 1 FROM sqlite_schema').get();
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
    }
  });
}
