import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Visitor } from '../play/visitor.ts';

declare module 'fastify' {
  interface FastifyRequest {
    visitor: Visitor;
  }
}

/** The name that every site used with schema 1. It is read and never written, as it may be another site's. */
const SHARED_COOKIE = 'mancala';
/** The longest that browsers allow. Every page renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Browsers send a host's cookies to all of its ports, so each database names its own. */
const cookieName = ({ server }: FastifyRequest): string =>
  `${SHARED_COOKIE}-${server.play.store.name}`;

const tokensOf = (request: FastifyRequest): (string | undefined)[] =>
  [cookieName(request), SHARED_COOKIE].map((name) => request.cookies?.[name]);

export const cookieCame = (request: FastifyRequest): boolean =>
  tokensOf(request).some((token) => token !== undefined);

function setCookie({ request, server }: FastifyReply, token: string): string {
  return server.serializeCookie(cookieName(request), token, {
    path: server.base || '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: request.protocol === 'https',
    maxAge: COOKIE_SECONDS,
  });
}

/** For a browser that has signed out. It tells later pages that this browser does allow cookies. */
export function emptyCookie(reply: FastifyReply): void {
  reply.header('set-cookie', setCookie(reply, ''));
}

export function identify(request: FastifyRequest): void {
  const { play, limits } = request.server;
  const visitor: Visitor = {
    token: undefined,
    player: undefined,
    address: request.ip,
    looking: request.method === 'HEAD',
    mayUseEngine: () => limits.engine(request),
  };
  for (const token of tokensOf(request)) {
    visitor.player ??= play.players.identify(token);
    if (visitor.player) visitor.token ??= token;
  }
  request.visitor = visitor;
}

export function addSessions(app: FastifyInstance): void {
  // This runs once the body is in, so the player that it finds is not out of date.
  app.addHook('preValidation', (request, _reply, done) => {
    identify(request);
    app.play.players.noteVisit(request.visitor);
    if (request.method === 'POST') request.body ??= {};
    done();
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    const { player, token } = request.visitor ?? {};
    const due = request.method === 'GET' || token !== tokensOf(request)[0];
    if (player && token && due && reply.statusCode < 400) {
      reply.header('set-cookie', setCookie(reply, token));
    }
    done(null, payload);
  });
}
