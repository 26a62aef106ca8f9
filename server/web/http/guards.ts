import helmet from '@fastify/helmet';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpProblem } from './problems.ts';
import { wantsFragment } from './render.ts';

const OWN = ["'self'"];
const NONE = ["'none'"];

const originOf = (address: string): URL | undefined =>
  URL.canParse(address) ? new URL(address) : undefined;

/** Browsers name the page that sent a POST. A script names none, and has no cookie to abuse. */
function refuseOtherSites({ headers, protocol, host }: FastifyRequest): void {
  const { origin, 'sec-fetch-site': site } = headers;
  const address = `${protocol}://${host}`;
  const sameSite = site === undefined || site === 'same-origin' || site === 'none';
  if (sameSite && (origin === undefined || origin === address)) return;
  const own = originOf(address);
  if (sameSite && origin !== 'null' && origin === own?.origin) return;

  const forwarded = Object.keys(headers).some((name) => /^(x-)?forwarded|^x-real-ip/.test(name));
  const sameName = originOf(origin ?? '')?.hostname === own?.hostname;
  const proxied = sameSite && origin !== 'null' && (forwarded || sameName || site !== undefined);
  throw new HttpProblem(
    403,
    proxied
      ? { code: 'problem.proxy', origin: String(origin), own: String(own?.origin) }
      : { code: 'problem.other-site' },
  );
}

export async function addGuards(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    global: false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        scriptSrc: OWN,
        styleSrc: OWN,
        imgSrc: OWN,
        connectSrc: OWN,
        manifestSrc: OWN,
        formAction: OWN,
        baseUri: NONE,
        frameAncestors: NONE,
      },
    },
    // With no-referrer, browsers would send "Origin: null" on our own forms.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // It would bind every other service on this host name too, so it is the proxy's to send.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
  app.addHook('onRequest', (request, reply, done) => {
    // A browser never shows what htmx asks for as a document, so a move is spared these.
    if (!wantsFragment(request)) reply.helmet();
    reply.header('cache-control', 'private, no-store');
    reply.header('permissions-policy', 'camera=(), microphone=(), geolocation=()');
    // Over plain HTTP, this would fill the console with warnings.
    if (request.protocol === 'https') reply.header('cross-origin-opener-policy', 'same-origin');
    if (request.method === 'POST') refuseOtherSites(request);
    done();
  });
}
