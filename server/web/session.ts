import type { SerializeOptions } from '@fastify/cookie';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Visitor } from '../play/players.ts';

declare module 'fastify' {
  interface FastifyRequest {
    visitor: Visitor;
  }
}

export const COOKIE = 'mancala';
/** The longest that browsers allow. Every page renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const cookieOptions = ({ server, protocol }: FastifyRequest): SerializeOptions => ({
  path: server.base || '/',
  httpOnly: true,
  sameSite: 'lax',
  secure: protocol === 'https',
});

export function endSession(reply: FastifyReply): void {
  reply.request.visitor.player = undefined;
  reply.clearCookie(COOKIE, cookieOptions(reply.request));
}

export function addSessions(app: FastifyInstance): void {
  app.decorateRequest('visitor');

  // This runs once the body is in, so the player that it finds is not out of date.
  app.addHook('preValidation', async (request) => {
    const token = request.cookies[COOKIE];
    const player = app.play.players.identify(token);
    request.visitor = { token, player, mayUseEngine: () => app.limits.engine(request) };
    if (request.method === 'POST') request.body ??= {};
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    const { player, token } = request.visitor ?? {};
    const due = request.method === 'GET' || token !== request.cookies?.[COOKIE];
    if (player && token && due && reply.statusCode < 400) {
      const options = { ...cookieOptions(request), maxAge: COOKIE_SECONDS };
      reply.header('set-cookie', app.serializeCookie(COOKIE, token, options));
    }
    done(null, payload);
  });
}
