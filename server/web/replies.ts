import type { FastifyReply, FastifyRequest } from 'fastify';
import { preferencesOf } from '../play/preferences.ts';
import { Refusal, type SavedGame } from '../play/saved-game.ts';
import { newGameView } from './models/new-game.ts';
import { playView } from './models/play.ts';
import { problemFor } from './problems.ts';
import { COOKIE } from './session.ts';

export const wantsFragment = (request: FastifyRequest): boolean =>
  request.headers['hx-request'] === 'true';

export function showPage(reply: FastifyReply, page: string, model: object): FastifyReply {
  return reply.view(`pages/${page}`, {
    options: preferencesOf(reply.request.visitor?.player),
    ...model,
  });
}

/** `path` is within the site, without BASE_PATH. */
export const seeOther = (reply: FastifyReply, path: string): FastifyReply =>
  reply.redirect(reply.server.base + path, 303);

export function download(
  reply: FastifyReply,
  name: string,
  type: string,
  body: string,
): FastifyReply {
  return reply
    .type(`${type}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="${name}"`)
    .send(body);
}

interface Showing {
  /** The index of the first move to replay seed by seed. */
  readonly sowFrom?: number;
  /** Why the request was refused. */
  readonly refusal?: string;
}

function playModel({ server, request }: FastifyReply, game: SavedGame, showing: Showing): object {
  const preview = preferencesOf(request.visitor.player).preview === 'on';
  return playView(game, { ...showing, preview, record: server.play.history.record(game.row) });
}

export function showGame(
  reply: FastifyReply,
  game: SavedGame,
  showing: Showing = {},
): FastifyReply {
  const next = newGameView(game, preferencesOf(reply.request.visitor.player));
  return showPage(reply, 'play', { ...playModel(reply, game, showing), next });
}

/** The answer to a POST that worked: the board for htmx, or else the way to the game's page. */
export function showBoard(
  reply: FastifyReply,
  game: SavedGame,
  showing: Showing = {},
): FastifyReply {
  if (!wantsFragment(reply.request)) return seeOther(reply, `/games/${game.row.id}`);
  return reply.view('fragments/play', playModel(reply, game, showing));
}

export function showError(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  if (error instanceof Refusal) {
    const show = wantsFragment(request) ? showBoard : showGame;
    return show(reply.code(error.kind === 'stale' ? 409 : 422), error.game, {
      refusal: error.message,
    });
  }
  const { status, message, retryAfter } = problemFor(error, Boolean(request.cookies?.[COOKIE]));
  if (status >= 500) request.log.error({ err: error }, message);
  if (retryAfter) reply.header('retry-after', retryAfter);
  reply.code(status);
  if (wantsFragment(request)) return reply.view('fragments/problem', { status, message });
  return showPage(reply, 'problem', { status, message });
}
