import type { Readable } from 'node:stream';
import { Eta } from 'eta';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GameId } from '../../rules/game.ts';
import { preferencesOf } from '../../services/players/visitor.ts';
import type { Words } from '../../words/words.ts';
import type { Views } from '../views.ts';
import type { AssetName } from './assets.ts';
import { type Fields, pathWith } from './forms.ts';
import { icon } from './icons.ts';
import { askedLanguage } from './language.ts';
import { type Frame, layoutView } from './layout.ts';

const escapeHtml = new Eta().config.escapeFunction;

/** Text as HTML, in which no score can break across lines. */
const prose = (text: string): string =>
  escapeHtml(text).replace(/\d{1,3}–\d{1,3}/g, '<span class="score">$&</span>');

/** What every template has beside its own model. */
export interface Context extends Pick<Words, 't' | 'html'> {
  /** The address of a path within the site. */
  href(path: string): string;
  asset(name: AssetName): string;
  readonly icon: typeof icon;
  readonly prose: typeof prose;
  /** The fields that a GET form must send to keep what `href` keeps. */
  readonly carried: Fields;
  /** The address of the QR code that opens a path, unless that is too long for one. */
  qrImage(path: string): string | undefined;
  /** The site was opened by an address that means another computer to every other device. */
  readonly onlyHere: boolean;
}

/** A longer address makes a code too fine for a tablet's camera. */
export const LONGEST_QR_PATH = 600;
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/i;

export const originOf = ({ protocol, host }: FastifyRequest): string => `${protocol}://${host}`;

export const wantsFragment = (request: FastifyRequest): boolean =>
  request.headers['hx-request'] === 'true';

/** Puts BASE_PATH before a path, and keeps a language that this request's address asked for. */
export function hrefFor(request: FastifyRequest): Context['href'] {
  const { base } = request.server;
  const lang = askedLanguage(request);
  if (!lang) return (path) => base + path;
  return (path) => base + path.replace(/#|$/, `${path.includes('?') ? '&' : '?'}lang=${lang}$&`);
}

/** `game` is that of a page whose address does not name one, such as a puzzle's. */
function contextOf(request: FastifyRequest, game: GameId | undefined): Context {
  const { t, html } = request.words.at(game);
  const carried = { lang: askedLanguage(request) };
  const href = hrefFor(request);
  return {
    ...{ t, html, href, asset: request.server.asset, icon, prose, carried },
    qrImage: (path) =>
      path.length <= LONGEST_QR_PATH ? href(pathWith('/qr.svg', { path })) : undefined,
    onlyHere: LOOPBACK.test(request.hostname),
  };
}

export function showFragment<N extends keyof Views>(
  reply: FastifyReply,
  name: N,
  model: Views[N],
  game?: GameId,
): FastifyReply {
  return reply.view(name, Object.assign(contextOf(reply.request, game), model));
}

export function showPage<N extends keyof Views>(
  reply: FastifyReply,
  name: N,
  model: Views[N],
  frame: Frame,
): FastifyReply {
  const { request, server } = reply;
  const { visitor } = request;
  // An error's page must not need the database.
  const course = reply.statusCode < 500 ? server.services.course.taken(visitor) : undefined;
  const site = layoutView(request.words, frame, preferencesOf(visitor), server.languages, course);
  reply.header('content-language', request.words.language);
  // An error's page gives this as its cause.
  const signedOut = Boolean(visitor?.signedOut) && reply.statusCode !== 404;
  return reply.view(
    name,
    {
      ...contextOf(request, frame.game),
      ...model,
      site,
      signedOut,
      origin: originOf(request),
    },
    { layout: 'layout' },
  );
}

/** A template that is one `#board`: alone for htmx, which then shows `address`, or else as a page. */
export function showScreen<N extends keyof Views>(
  reply: FastifyReply,
  name: N,
  model: Views[N],
  { address, ...frame }: Frame & { readonly address?: string },
): FastifyReply {
  if (!wantsFragment(reply.request))
    return showPage(reply, name, model, { ...frame, screen: true });
  if (address) reply.header('hx-replace-url', hrefFor(reply.request)(address));
  return showFragment(reply, name, model, frame.game);
}

export const seeOther = (reply: FastifyReply, path: string): FastifyReply =>
  reply.redirect(hrefFor(reply.request)(path), 303);

export function download(
  reply: FastifyReply,
  name: string,
  type: string,
  body: string | Readable,
): FastifyReply {
  return reply
    .type(`${type}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="${name}"`)
    .send(body);
}
