import { readFileSync } from 'node:fs';
import serveFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../paths.ts';

declare module 'fastify' {
  interface FastifyInstance {
    asset(name: AssetName): string;
  }
}

/** What pages load, and the source of each. `npm run build` gives each a name with a hash in it. */
export const ASSETS = {
  'app.css': 'public/app.css',
  'pages.css': 'public/pages.css',
  'app.js': 'public/app.ts',
  'import.js': 'public/import.ts',
  'htmx.js': 'node_modules/htmx.org/dist/htmx.min.js',
  'animals.svg': 'public/animals.svg',
  'icon.svg': 'public/icon.svg',
  'icon-192.png': 'public/icon-192.png',
  'icon-512.png': 'public/icon-512.png',
  'link-preview.jpg': 'public/link-preview.jpg',
} as const;
export type AssetName = keyof typeof ASSETS;

export const ASSET_FOLDER = packagePath('dist/public');
/** Maps each name to its built file. */
export const ASSET_LIST = packagePath('dist/assets.json');

export async function serveAssets(app: FastifyInstance): Promise<void> {
  const built: Record<AssetName, string> = JSON.parse(readFileSync(ASSET_LIST, 'utf8'));
  const prefix = `${app.base}/assets/`;
  app.decorate('asset', (name: AssetName) => prefix + built[name]);
  await app.register(serveFiles, {
    root: ASSET_FOLDER,
    prefix,
    index: false,
    preCompressed: true,
    immutable: true,
    maxAge: '365d',
    etag: false,
    lastModified: false,
    acceptRanges: false,
  });
}
