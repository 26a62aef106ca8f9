import type { FastifyInstance, FastifyReply } from 'fastify';
import { storageFault } from '../../store/database.ts';
import type { Health } from '../../store/upkeep/health.ts';
import { ENGLISH } from '../../words/words.ts';
import { problemFor } from './problems.ts';

/** Pages that start a game or a search, or have no end of links. */
const NOT_FOR_CRAWLERS = [
  '/?',
  '/analysis',
  '/import',
  '/games',
  '/puzzles',
  '/tutorial/*?',
  '/learn/*/drill',
  '/learn/*/endings',
  '/learn/*?',
  '/players',
  '/shared',
  '/qr.svg',
  '/export',
  '/tournaments',
  '/you',
];

function tellHealth(health: Health, reply: FastifyReply): string {
  try {
    health.check();
    return 'ok\n';
  } catch (error) {
    if (!storageFault(error)) throw error;
    const { status, fact, retryAfter } = problemFor(error);
    reply.code(status).header('retry-after', retryAfter);
    return `${ENGLISH.tell(fact)}\n`;
  }
}

/** What machines ask for. None of it needs a cookie, or counts against a limit. */
export function addSiteFiles(app: FastifyInstance): void {
  const { base, asset } = app;
  const { health } = app.services.store;
  app.addHook('onError', async (_request, _reply, error) => {
    if (storageFault(error)) health.doubt();
  });
  // A container's health check need not know BASE_PATH, and crawlers look only at the root.
  for (const prefix of new Set(['', base])) {
    app.get(`${prefix}/healthz`, (_request, reply) => tellHealth(health, reply));
    app.get(`${prefix}/robots.txt`, () =>
      ['User-agent: *', ...NOT_FOR_CRAWLERS.map((path) => `Disallow: ${base}${path}`), ''].join(
        '\n',
      ),
    );
  }
  app.get(`${base}/manifest.webmanifest`, (_request, reply) =>
    reply.type('application/manifest+json').send({
      name: 'Mancala',
      start_url: `${base}/`,
      display: 'standalone',
      background_color: '#f5eee1',
      theme_color: '#9a5b29',
      icons: ([192, 512] as const).map((size) => ({
        src: asset(`icon-${size}.png`),
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose: 'any maskable',
      })),
    }),
  );
}
