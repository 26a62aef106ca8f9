import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { matchOf } from '../../services/games/saved-game.ts';
import { onlookersNaming, tellOccasion } from '../board/naming.ts';
import { tellOutcome } from '../board/outcome.ts';
import { idParams, oneOf, optional, text, whole } from '../http/fields.ts';
import { pathWith } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { hrefFor, originOf, seeOther, showPage } from '../http/render.ts';
import { cursorFields, readCursor, withPit } from './cursor.ts';
import { showStudy, visitorsBoard } from './show.ts';

export const sharedPath = (key: string): string => `/shared/${key}`;

const { at } = cursorFields;
const pageSchema = { params: idParams, querystring: optional({ at }) };
const changeSchema = { params: idParams, body: optional({ at, act: oneOf(['withdraw']) }) };
const readSchema = {
  params: Type.Object({ key: text }),
  querystring: optional({ ...cursorFields, pit: whole }),
};

/** The page from which a study is shown, printed or shared, and the study as its link shows it. */
export const shareRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, shares, studies } = app.services;

  app.get('/games/:id/share', { schema: pageSchema }, async (request, reply) => {
    const stored = games.find(request.visitor, request.params.id);
    const key = shares.keyOf(stored);
    const link = key
      ? { path: sharedPath(key), label: originOf(request) + hrefFor(request)(sharedPath(key)) }
      : undefined;
    return showPage(
      reply,
      'study/share',
      { game: `/games/${stored.id}`, at: request.query.at, link },
      {
        title: request.words.t('share.title'),
        section: 'analyse',
        game: stored.setup.game.id,
      },
    );
  });

  app.post(
    '/games/:id/share',
    { schema: changeSchema },
    async ({ visitor, params, body }, reply) => {
      const stored = games.find(visitor, params.id);
      if (body.act) shares.withdraw(stored);
      else shares.share(visitor, stored);
      return seeOther(reply, pathWith(`/games/${stored.id}/share`, { at: body.at }));
    },
  );

  app.get('/shared/:key', { schema: readSchema }, async (request, reply) => {
    const { params, query, words } = request;
    reply.header('x-robots-tag', 'noindex, nofollow');
    const stored = shares.open(params.key);
    if (!stored) throw new HttpProblem(404, { code: 'share.unknown' });
    const study = studies.of(stored);
    const game = matchOf(stored);
    const asked = readCursor(study, query, '');
    const cursor = query.pit ? { ...asked, path: withPit(game, asked.path, query.pit) } : asked;
    const naming = onlookersNaming(words, stored);
    const page = sharedPath(params.key);
    const board = await visitorsBoard(request, game, query, {
      naming,
      study,
      cursor,
      page,
      fixed: {},
    });
    const heading = [naming.names.join(' – '), tellOccasion(words, stored)]
      .filter(Boolean)
      .join(' · ');
    return showStudy(reply, board, {
      aside: { id: 'to-start', label: words.t('share.read-only'), path: page },
      notice: cursor.path ? undefined : words.t('result.sentence', { result: heading }),
      result: cursor.path === study.line ? tellOutcome(naming, board.match, stored) : undefined,
    });
  });
};
