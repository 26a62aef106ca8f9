import { closeSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { explainFault, inspect, makePrivateFile, reading, storageFault } from '../database.ts';

/** Writes a checked, self-contained copy of a database. Others may go on writing meanwhile. */
export function snapshot(from: string, to: string): void {
  try {
    reading(from, (source) => {
      try {
        makePrivateFile(to);
        source.prepare('VACUUM INTO ?').run(to);
        inspect(to, 'integrity_check');
        const descriptor = openSync(to, 'r+');
        fsyncSync(descriptor);
        closeSync(descriptor);
      } catch (error) {
        throw explainFault(error, storageFault(error) === 'damaged' ? from : to);
      }
    });
  } catch (error) {
    rmSync(to, { force: true });
    throw error;
  }
}
