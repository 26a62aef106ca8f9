/**
 * Part of `npm run build`: replaces `dist/main.js` with a bundle. Node takes as long to find and
 * load a thousand small modules as to do all the rest of a start.
 */
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { packagePath } from '../paths.ts';

/** Its 700 files hold no data or native code, so they can move. */
const BUNDLED = 'typebox';
/** The parts lie beside `main.js`, so that `packagePath` holds in them. */
const PART = 'main-';

const { dependencies } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

for (const file of readdirSync(packagePath('dist'))) {
  if (file.startsWith(PART)) rmSync(packagePath(`dist/${file}`));
}
await build({
  absWorkingDir: packagePath('.'),
  entryPoints: ['server/main.ts'],
  outdir: 'dist',
  chunkNames: `${PART}[name]-[hash]`,
  external: Object.keys(dependencies).filter((name) => name !== BUNDLED),
  platform: 'node',
  format: 'esm',
  bundle: true,
  splitting: true,
  logLevel: 'warning',
});
