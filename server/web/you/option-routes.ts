import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyRequest } from 'fastify';
import Type from 'typebox';
import { OPTIONS } from '../../store/tables/preferences.ts';
import { oneOf, optional } from '../http/fields.ts';
import { wantsFragment } from '../http/render.ts';

/** A path on this site, with any query. */
const OWN_PATH = '^(/|(/[\\w-]+)+)(\\?[\\w=&%.+*-]*)?$';

/** The page that a form was on, less a language in its address, which would outrank the one just chosen. */
function cameFrom({ headers: { referer = '' }, server: { base } }: FastifyRequest): string {
  if (!URL.canParse(referer)) return '/';
  const url = new URL(referer);
  url.searchParams.delete('lang');
  const path = url.pathname.slice(base.length) + url.search;
  return url.pathname.startsWith(base) && new RegExp(OWN_PATH).test(path) ? path : '/';
}

export const optionRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const body = optional({
    speed: oneOf(OPTIONS.speed),
    preview: oneOf(OPTIONS.preview),
    shortcuts: oneOf(OPTIONS.shortcuts),
    lang: oneOf(Object.keys(app.languages)),
    back: Type.String({ pattern: OWN_PATH }),
  });

  app.post('/options', { schema: { body } }, async (request, reply) => {
    const { back = cameFrom(request), speed, preview, shortcuts, lang } = request.body;
    const given = Object.entries({ speed, preview, shortcuts, lang }).filter(([, value]) => value);
    app.services.players.prefer(request.visitor, Object.fromEntries(given));
    if (lang) request.visitor.lang = undefined;
    // The options panel saves as it is pressed, and stays where it is.
    if (wantsFragment(request) && request.headers['hx-source'] === 'form#options') {
      return reply.code(204).header('hx-trigger', 'options-saved').send();
    }
    return reply.redirect(app.base + back, 303);
  });
};
