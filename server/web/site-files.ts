import type { FastifyInstance } from 'fastify';

/** Pages that start a game or a search, or have no end of links. */
const NOT_FOR_CRAWLERS = [
  '/?',
  '/analysis',
  '/position',
  '/games',
  '/puzzles',
  '/tutorial/*?',
  '/learn/*/drill',
  '/learn/*?',
  '/export',
  '/you',
];

/** What machines ask for. None of it needs a cookie, or counts against a limit. */
export function addSiteFiles(app: FastifyInstance): void {
  const { base, asset } = app;
  // A container's health check need not know BASE_PATH, and crawlers look only at the root.
  for (const prefix of new Set(['', base])) {
    app.get(`${prefix}/healthz`, () => {
      app.play.store.check();
      return 'ok\n';
    });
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
