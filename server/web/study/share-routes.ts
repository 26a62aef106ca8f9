import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { NORTH, SOUTH } from '../../rules/position.ts';
import { matchOf } from '../../services/games/saved-game.ts';
import { onlookersNaming, tellOccasion } from '../board/naming.ts';
import { tellOutcome } from '../board/outcome.ts';
import { idParams, oneOf, optional, text, whole } from '../http/fields.ts';
import { type Link, pathWith } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { hrefFor, originOf, seeOther, showPage } from '../http/render.ts';
import { cursorFields, readCursor, visit, withPit } from './cursor.ts';
import { engineOn, showStudy } from './show.ts';
import { fieldsAt, linkTo, type StudyBoard } from './study-board.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'share.unknown': Bare;
  }
}

declare module '../views.ts' {
  interface Views {
    'study/share': {
      readonly game: string;
      /** The study board's position, in an address. */
      readonly at: string | undefined;
      /** Its label is the whole address. */
      readonly link: Link | undefined;
    };
  }
}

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
    const { shown, match } = visit(study, game, cursor);
    const naming = onlookersNaming(words, stored);
    const board: StudyBoard = {
      ...{ naming, study: shown, cursor, match, page: sharedPath(params.key), fixed: {} },
      bottom: cursor.flip ? NORTH : SOUTH,
      analysis: cursor.engine ? await engineOn(request, match, Boolean(query.analyse)) : undefined,
      sow: query.pit ? 1 : Number(query.sow ?? 0),
    };
    const occasion = tellOccasion(words, stored);
    const source = {
      form: { method: 'get', path: board.page, fields: fieldsAt(board) },
      aside: { id: 'to-start', label: words.t('share.read-only'), path: board.page },
      notice: cursor.path
        ? undefined
        : words.t('result.sentence', {
            result: [naming.names.join(' – '), occasion].filter(Boolean).join(' · '),
          }),
      result: cursor.path === study.line ? tellOutcome(naming, match, stored) : undefined,
      shared: true,
      actions: [],
      more: [],
      opponent: 'medium',
      seat: match.position.turn,
    } as const;
    return showStudy(reply, board, source, linkTo(board, {}));
  });
};
