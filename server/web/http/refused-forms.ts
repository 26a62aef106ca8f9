/*
 * A browser cannot go Back to a page that answered a POST. So when it sends a form that is refused,
 * it is redirected to the page that the form was on, and is given the refusal there, once. Back and
 * reload then show that page as it stands. Scripts and htmx get the refusal at once.
 */
import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Fields } from './forms.ts';
import { wantsFragment } from './render.ts';

const REFUSALS = [400, 404, 409, 422];
const WAITING = { ttl: 60_000, maxSize: 2_000_000 };

/** The page whose form a browser has left for this request. An upload's page looks after its own history. */
function formPage(request: FastifyRequest): URL | undefined {
  const { accept = '', origin, referer = '', 'content-type': type = '' } = request.headers;
  const navigates = accept.includes('text/html') && !wantsFragment(request);
  if (request.method !== 'POST' || !navigates || type.startsWith('multipart')) return undefined;
  const page = URL.canParse(referer) ? new URL(referer) : undefined;
  return page && page.origin === origin && page.pathname.startsWith(request.server.base)
    ? page
    : undefined;
}

export function redirectRefusedForms(app: FastifyInstance): void {
  const waiting = new LRUCache<string, { status: number; html: string }>({
    ...WAITING,
    sizeCalculation: ({ html }) => html.length,
  });

  app.addHook('onSend', (request, reply, html, done) => {
    const page = REFUSALS.includes(reply.statusCode) && formPage(request);
    // A page that the browser may keep can be gone back to as it is.
    const kept = !String(reply.getHeader('cache-control')).includes('no-store');
    if (!page || kept || typeof html !== 'string') return done(null, html);
    const key = randomUUID();
    if (!waiting.set(key, { status: reply.statusCode, html }).has(key)) return done(null, html);
    page.searchParams.set('refused', key);
    reply.code(303).header('location', page.href);
    done(null, '');
  });

  app.addHook('onRequest', (request, reply, done) => {
    const key = String((request.query as Fields).refused);
    const refusal = request.method === 'GET' && waiting.get(key);
    if (!refusal) return done();
    waiting.delete(key);
    reply.code(refusal.status).type('text/html; charset=utf-8').send(refusal.html);
  });
}
