import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path inside the package. It is the same from `server/` and from its build in `dist/`. */
export const packagePath = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

export const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trim().split(/\r?\n/);
