/** Part of `npm run build`: bundles what pages load, under hashed names, and compresses it once. */
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { packagePath } from '../paths.ts';
import { ASSET_FOLDER, ASSET_LIST, ASSETS } from '../web/http/assets.ts';
import { ICON_FILE, ICONS } from '../web/http/icons.ts';

rmSync(ASSET_FOLDER, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: packagePath('.'),
  entryPoints: Object.entries(ASSETS).map(([name, source]) => ({
    in: source,
    out: name.split('.')[0],
  })),
  outdir: ASSET_FOLDER,
  entryNames: '[name].[hash]',
  assetNames: '[name].[hash]',
  loader: { '.svg': 'copy', '.png': 'copy', '.jpg': 'copy', '.min.js': 'copy' },
  target: ['chrome120', 'firefox125', 'safari17'],
  bundle: true,
  minify: true,
  metafile: true,
  logLevel: 'warning',
});

const built: Record<string, string> = {};
for (const output of Object.keys(metafile.outputs)) {
  built[basename(output).replace(/\.\w+\./, '.')] = basename(output);
  if (/\.(png|jpg)$/.test(output)) continue;
  const file = packagePath(output);
  writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}
writeFileSync(ASSET_LIST, JSON.stringify(built));

const lucide = (file: string): string => packagePath(`node_modules/lucide-static/${file}`);
const drawingOf = (name: string): string =>
  readFileSync(lucide(`icons/${name}.svg`), 'utf8').replace(/^.*?<svg[^>]*>|<\/svg>|\n */gs, '');
writeFileSync(
  ICON_FILE,
  JSON.stringify(Object.fromEntries(ICONS.map((name) => [name, drawingOf(name)]))),
);
copyFileSync(lucide('LICENSE'), packagePath('dist/icons.LICENSE'));
