import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { HttpProblem } from './problems.ts';

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  // With no-referrer, browsers would send "Origin: null" on our own forms.
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
  'cache-control': 'private, no-store',
};

/** Over plain HTTP these would lock visitors out, or fill the console with warnings. */
const HTTPS_HEADERS = {
  'strict-transport-security': 'max-age=31536000',
  'cross-origin-opener-policy': 'same-origin',
};

const originOf = (address: string): URL | undefined =>
  URL.canParse(address) ? new URL(address) : undefined;

/** Browsers name the page that sent a POST. A script names none, and has no cookie to abuse. */
function refuseOtherSites({ headers, protocol, host }: FastifyRequest): void {
  const { origin, 'sec-fetch-site': site } = headers;
  const own = originOf(`${protocol}://${host}`);
  const sameSite = site === undefined || site === 'same-origin' || site === 'none';
  if (sameSite && (origin === undefined || (origin !== 'null' && origin === own?.origin))) return;

  const forwarded = Object.keys(headers).some((name) => /^(x-)?forwarded|^x-real-ip/.test(name));
  const sameName = originOf(origin ?? '')?.hostname === own?.hostname;
  const proxied = sameSite && origin !== 'null' && (forwarded || sameName || site !== undefined);
  throw new HttpProblem(
    403,
    proxied
      ? `This form came from ${origin}, but the server takes its own address to be ${own?.origin}. ` +
          'If it is behind a proxy, set TRUST_PROXY to the proxy’s address, and have the proxy ' +
          'pass on Host and X-Forwarded-Proto.'
      : 'This request came from another site, so it was refused.',
  );
}

/** For an address that the router cannot read, which no hook or page ever sees. */
export function refuseAddress(error: FastifyError, _: FastifyRequest, reply: FastifyReply): void {
  reply
    .code(error.statusCode === 400 ? 400 : 404)
    .headers(HEADERS)
    .send('There is no page at this address.');
}

export function addGuards(app: FastifyInstance): void {
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(HEADERS);
    if (request.protocol === 'https') reply.headers(HTTPS_HEADERS);
    if (request.method === 'POST') refuseOtherSites(request);
  });
}
