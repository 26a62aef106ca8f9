import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../paths.ts';

const TYPES: Record<string, string> = {
  css: 'text/css; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  svg: 'image/svg+xml',
};

/** A file comes after any that it refers to, so that the reference can take the hashed name. */
const SOURCES: Record<string, string> = {
  'icon.svg': packagePath('public/icon.svg'),
  'grain.svg': packagePath('public/grain.svg'),
  'app.css': packagePath('dist/public/app.css'),
  'app.js': packagePath('dist/public/app.js'),
  'htmx.js': createRequire(import.meta.url).resolve('htmx.org/dist/htmx.min.js'),
};

/** Serves the assets from memory, compressed once and cached for good. Returns their addresses. */
export function serveAssets(app: FastifyInstance, base: string): Record<string, string> {
  const addresses: Record<string, string> = {};
  for (const [name, file] of Object.entries(SOURCES)) {
    const plain = readFileSync(file, 'utf8').replace(
      /\b\w+\.svg\b/g,
      (used) => addresses[used] ?? used,
    );
    const [stem, extension] = name.split('.');
    const hash = createHash('sha256').update(plain).digest('hex').slice(0, 12);
    const packed = { br: brotliCompressSync(plain), gzip: gzipSync(plain, { level: 9 }) };
    addresses[name] = `${base}/assets/${stem}.${hash}.${extension}`;

    app.get(addresses[name], (request, reply) => {
      const accepted = request.headers['accept-encoding']?.split(/\s*,\s*/) ?? [];
      const encoding = (['br', 'gzip'] as const).find((known) => accepted.includes(known));
      if (encoding) reply.header('content-encoding', encoding);
      return reply
        .type(TYPES[extension])
        .header('cache-control', 'public, max-age=31536000, immutable')
        .header('vary', 'accept-encoding')
        .send(encoding ? packed[encoding] : plain);
    });
  }
  return addresses;
}
