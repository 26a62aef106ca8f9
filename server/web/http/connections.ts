/** What happens to a connection below the routes: its time limits, and the answers that need no page. */
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyInstance } from 'fastify';
import type { Fact } from '../../rules/facts.ts';
import type { Words } from '../../words/words.ts';

const MINUTE = 60_000;
/** A body must bring this much in each minute. With the limits on size, that also bounds its time. */
const LEAST_KB = 64;
/** htmx sends a page's address as a header too, and that of the longest analysis has 10 KB. */
const HEAD_KB = 32;
/** Closing at once on a client that is still sending would make it lose the answer. */
const LINGER_MS = 1000;

export const CONNECTION_LIMITS = {
  // Longer than Caddy's two minutes, or it may send a POST on a connection that is being closed.
  keepAliveTimeout: 130_000,
  // Longer than the largest import takes at the slowest pace.
  requestTimeout: 180 * MINUTE,
  http: { maxHeaderSize: HEAD_KB * 1024, headersTimeout: MINUTE },
} as const;

const STALLED: Fact = { code: 'problem.stalled', kilobytes: LEAST_KB };

/** Writes a whole answer, with the fact in each of the languages, and ends the connection. */
function refuse(socket: Socket, status: number, fact: Fact, languages: readonly Words[]): void {
  if (!socket.writable) return;
  const page = [
    '<!doctype html><meta name="viewport" content="width=device-width">',
    `<title>${languages[0].t('site.name')}</title>`,
    ...languages.map(({ language, tell }) => `<p class="problem" lang="${language}">${tell(fact)}`),
  ].join('\n');
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'content-type: text/html; charset=utf-8',
    `content-length: ${Buffer.byteLength(page)}`,
    "content-security-policy: default-src 'none'",
    'cache-control: private, no-store',
    'connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${page}`);
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}

/** For a request whose headers Node could not read, so its language is not known. */
export function refuseUnread(this: FastifyInstance, error: ConnectionError, socket: Socket): void {
  const known: Record<string, [number, Fact]> = {
    ERR_HTTP_REQUEST_TIMEOUT: [408, STALLED],
    HPE_HEADER_OVERFLOW: [431, { code: 'problem.long-address', kilobytes: HEAD_KB }],
  };
  const [status, fact] = known[error.code] ?? [400, { code: 'problem.unreadable', status: 400 }];
  refuse(socket, status, fact, Object.values(this.languages));
}

/** Cuts off a body that has all but stopped, however long one that is still coming takes. */
export function requireProgress(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, done) => {
    const { raw, socket, headers } = request;
    if (raw.complete === false && (headers['content-length'] || headers['transfer-encoding'])) {
      let seen = socket.bytesRead;
      const watch = setInterval(() => {
        const came = socket.bytesRead - seen;
        seen += came;
        if (raw.complete || socket.destroyed) return clearInterval(watch);
        if (came >= LEAST_KB * 1024) return;
        if (!reply.raw.headersSent) refuse(socket, 408, STALLED, [request.words]);
        // At once, so that the rest of a refused form cannot arrive and be acted on.
        socket.destroySoon();
      }, MINUTE).unref();
      raw.once('close', () => clearInterval(watch));
    }
    done();
  });
}
