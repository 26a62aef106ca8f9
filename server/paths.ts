import { fileURLToPath } from 'node:url';

/** A path inside the package. It is the same from `server/` and from its build in `dist/`. */
export const packagePath = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));
