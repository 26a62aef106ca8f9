import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Fact } from '../../rules/facts.ts';
import { zoneNamed } from '../../services/days.ts';
import type { Visitor } from '../../services/players/visitor.ts';

declare module 'fastify' {
  interface FastifyRequest {
    visitor: Visitor;
  }
}

/** The name that every site used with schema 1. It is read and never written, as it may be another site's. */
const SHARED_COOKIE = 'mancala';
/** Written by public/zone.ts. */
const ZONE_COOKIE = 'mancala-zone';
/** The longest that browsers allow. Every page renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Browsers send a host's cookies to all of its ports, so each database names its own. */
const cookieName = ({ server }: FastifyRequest): string =>
  `${SHARED_COOKIE}-${server.services.store.name}`;

const cookiesOf = (request: FastifyRequest): (string | undefined)[] =>
  [cookieName(request), SHARED_COOKIE].map((name) => request.cookies?.[name]);

/** The token, then any language after a dot. With neither, it shows that the browser allows cookies. */
const cookieOf = ({ token = '', lang }: Visitor): string => (lang ? `${token}.${lang}` : token);

/** Why a game that was asked for is not this visitor's. */
export function whyNoGame(request: FastifyRequest): Fact {
  if (request.visitor?.signedOut) return { code: 'problem.signed-out' };
  const came = cookiesOf(request).some((cookie) => cookie !== undefined);
  return { code: came ? 'problem.no-game' : 'problem.no-cookie' };
}

export function sendCookie(reply: FastifyReply): void {
  const { request, server } = reply;
  const cookie = server.serializeCookie(cookieName(request), cookieOf(request.visitor), {
    path: server.base || '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: request.protocol === 'https',
    maxAge: COOKIE_SECONDS,
  });
  reply.header('set-cookie', cookie);
}

export function identify(request: FastifyRequest): void {
  const { services, limits } = request.server;
  const [own, shared] = cookiesOf(request);
  const [ownToken, lang] = own?.split('.') ?? [];
  const ownPlayer = services.players.identify(ownToken);
  const player = ownPlayer ?? services.players.identify(shared);
  request.visitor = {
    player,
    token: player && (ownPlayer ? ownToken : shared),
    lang,
    signedOut: !player && [ownToken, shared].some((token) => services.players.wasSignedOut(token)),
    address: request.ip,
    zone: zoneNamed(request.cookies?.[ZONE_COOKIE]),
    isProbe: request.method === 'HEAD' || /prefetch/.test(`${request.headers['sec-purpose']}`),
    mayUseEngine: () => limits.engine(request),
    mayStore: (more) => limits.storing(request, more),
  };
}

export function addSessions(app: FastifyInstance): void {
  const { players } = app.services;
  // This runs once the body is in, so the player that it finds is not out of date.
  app.addHook('preValidation', (request, _reply, done) => {
    if (!request.visitor) identify(request);
    players.noteVisit(request.visitor);
    if (request.method === 'POST') request.body ??= {};
    done();
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    const { visitor, method, headers } = request;
    if (visitor?.token && reply.statusCode < 400) {
      const isPage = method === 'GET' && !headers['hx-request'];
      const due = isPage || cookieOf(visitor) !== cookiesOf(request)[0];
      // Another tab may have ended this token meanwhile, and the browser then has a newer one.
      if (due && players.identify(visitor.token)) sendCookie(reply);
    }
    done(null, payload);
  });
}
