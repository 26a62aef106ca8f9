import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { DEFAULT_GAME, gameById } from '../games/games.ts';
import { Refusal, StaleRefusal } from '../services/games/saved-game.ts';
import { ProbeEnded } from '../services/players/visitor.ts';
import { storageFault } from '../store/database.ts';
import { ENGLISH } from '../words/words.ts';
import { gameNamed } from './http/language.ts';
import { HttpProblem, problemFor } from './http/problems.ts';
import { showFragment, showPage, wantsFragment } from './http/render.ts';
import { whyNoGame } from './http/session.ts';
import { showGame } from './play/show.ts';
import { showUnsaved } from './play/unsaved.ts';

export interface ProblemView {
  readonly message: string;
  /** What was asked for is not there, so there is no board to go back to. */
  readonly gone: boolean;
}

const TITLED = [400, 403, 404, 413, 429, 503] as const;

const isFirstPage = ({ routeOptions, server }: FastifyRequest): boolean =>
  [server.base, `${server.base}/`].some((url) => url === routeOptions.url);

export function showError(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  if (error instanceof ProbeEnded) {
    // A browser throws a failed prefetch away, and asks again when the link is followed.
    const status = request.method === 'HEAD' ? 200 : 503;
    return reply.code(status).type('text/html; charset=utf-8').send();
  }
  if (error instanceof Refusal) {
    const status = error instanceof StaleRefusal ? 409 : 422;
    return showGame(reply.code(status), error.game, { refusal: error.fact });
  }
  const { t, tell } = request.words;
  const { status, fact, retryAfter } = problemFor(error, whyNoGame(request));
  if (status >= 500) request.log.error({ err: error }, ENGLISH.tell(fact));
  if (storageFault(error) && isFirstPage(request)) {
    return showUnsaved(reply, gameById(gameNamed(request) ?? DEFAULT_GAME.id), fact);
  }
  if (retryAfter) reply.header('retry-after', retryAfter);
  reply.code(status).removeHeader('content-disposition').type('text/html; charset=utf-8');
  const model = { message: tell(fact), gone: status === 404 };
  if (wantsFragment(request)) return showFragment(reply, 'problem/message', model);
  const title = t(`status.${TITLED.find((titled) => titled === status) ?? 500}`);
  return showPage(reply, 'problem/page', { ...model, title }, { title });
}

/** An address typed with capitals leads to the page that was meant. */
export function notFound(
  { method, url, server }: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const [, path, query] = /^([^?]*)(.*)$/s.exec(url) as string[];
  const meant = server.base + path.slice(server.base.length).toLowerCase();
  const route = path.startsWith(server.base) && server.findRoute({ method: 'GET', url: meant });
  // The route of the assets takes any name.
  if (route && !('*' in route.params) && meant !== path && method !== 'POST') {
    return reply.redirect(meant + query, 301);
  }
  throw new HttpProblem(404, { code: 'problem.no-page' });
}

/** For an address that the router cannot read, which no hook or page ever sees. */
export function refuseAddress(error: FastifyError, _: FastifyRequest, reply: FastifyReply): void {
  reply
    .code(error.statusCode === 400 ? 400 : 404)
    .headers({
      'content-security-policy': "default-src 'none'",
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
      'cache-control': 'private, no-store',
    })
    .send(ENGLISH.t('problem.no-page'));
}
