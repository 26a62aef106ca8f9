/** What the routes that read a record answer with. */

import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Fact } from '../../rules/facts.ts';
import type { Details } from '../../services/games/details.ts';
import { load } from '../../services/games/saved-game.ts';
import type { Reviewed } from '../../services/imports/duplicates.ts';
import type { TypedGame } from '../../services/imports/imports.ts';
import { namingOf } from '../board/naming.ts';
import { problemFor } from '../http/problems.ts';
import { hrefFor, seeOther, showFragment, showPage, wantsFragment } from '../http/render.ts';
import { annotated } from '../study/annotations.ts';
import type { TypedTable } from '../tournaments/table-games.ts';
import { checkView } from './check-model.ts';
import { type Filled, importView } from './import-model.ts';

/** A browser can go back to the answer of a POST only if it may keep it. It is used for nothing else. */
export function keptForBack(reply: FastifyReply): FastifyReply {
  const isPage = reply.request.method === 'POST' && !wantsFragment(reply.request);
  return isPage ? reply.header('cache-control', 'private, no-cache') : reply;
}

export async function showForm(reply: FastifyReply, form: Filled): Promise<FastifyReply> {
  const { words, method } = reply.request;
  const model = await importView(words, form);
  if (method === 'POST' && wantsFragment(reply.request))
    return showFragment(reply, 'games/import-form', model);
  return showPage(keptForBack(reply), 'games/import', model, {
    title: words.t('import.title'),
    description: words.t('describe.import'),
    section: 'games',
  });
}

export function showCheck(
  reply: FastifyReply,
  game: TypedGame,
  details: Details,
  { message, table }: { readonly message?: string; readonly table?: TypedTable },
): FastifyReply {
  const { words } = reply.request;
  const model = { ...checkView(words, game, details, message), table };
  if (wantsFragment(reply.request)) return showFragment(reply, 'games/check-form', model);
  return showPage(keptForBack(reply), 'games/check', model, {
    title: words.t('check.title'),
    section: 'games',
  });
}

/** Tells of an error on the form itself, so that what was typed is not lost. */
export function showTrouble<T>(reply: FastifyReply, error: unknown, show: (fact: Fact) => T): T {
  const { status, fact, retryAfter } = problemFor(error);
  if (status >= 500) reply.log.error({ err: error }, 'A form could not be answered');
  if (retryAfter) reply.header('retry-after', retryAfter);
  reply.code(status);
  return show(fact);
}

export function goTo(reply: FastifyReply, path: string): FastifyReply {
  if (!wantsFragment(reply.request)) return seeOther(reply, path);
  return reply.code(204).header('hx-redirect', hrefFor(reply.request)(path)).send();
}

/** A review may have been exported in any language. */
export const reviewedIn = ({ services, languages }: FastifyInstance): Reviewed =>
  function* (game, notes) {
    const findings = services.reviews.of(load(game));
    if (findings?.state !== 'complete') return;
    for (const words of Object.values(languages))
      yield annotated(namingOf(words, game), findings, notes);
  };
