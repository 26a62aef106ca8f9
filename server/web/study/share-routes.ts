import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { needsPlainExport } from '../../records/plain.ts';
import { branchOf } from '../../rules/line.ts';
import { matchOf } from '../../services/games/saved-game.ts';
import { onlookersNaming, tellOccasion } from '../board/naming.ts';
import { tellOutcome } from '../board/outcome.ts';
import { pictureOf } from '../board/picture.ts';
import { idParams, oneOf, optional, text, whole } from '../http/fields.ts';
import { type Item, pathWith } from '../http/forms.ts';
import { HttpProblem } from '../http/problems.ts';
import { hrefFor, originOf, seeOther, showPage } from '../http/render.ts';
import { cursorFields, readCursor, withPit } from './cursor.ts';
import { showStudy, visitorsBoard } from './show.ts';
import { analysisLink } from './study-board.ts';

export const sharedPath = (key: string): string => `/shared/${key}`;

const { at } = cursorFields;
const pageSchema = { params: idParams, querystring: optional({ at }) };
const changeSchema = { params: idParams, body: optional({ at, act: oneOf(['withdraw']) }) };
const readSchema = {
  params: Type.Object({ key: text }),
  querystring: optional({ ...cursorFields, pit: whole }),
};

/** The page from which a saved game is shared in any way, and the study as its link shows it. */
export const shareRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, reviews, shares, studies } = app.services;

  app.get('/games/:id/share', { schema: pageSchema }, async (request, reply) => {
    const { t } = request.words;
    const saved = games.open(request.visitor, request.params.id);
    const { stored, match } = saved;
    const [game, { at }, study] = [`/games/${stored.id}`, request.query, studies.of(stored)];
    const { path } = readCursor(study, { at }, study.line);
    // biome-ignore format: a table
    const forClass: Item[] = [
      { id: 'to-projector', icon: 'presentation', label: t('class.show'), detail: t('class.show-note'), path: `${game}/show` },
      { id: 'to-sheet', icon: 'printer', label: t('class.print'), detail: t('class.print-note'), path: `${game}/sheet` },
      ...(at ? [{ id: 'to-position', icon: 'printer', label: t('class.print-this'), path: `${game}/sheet?at=${at}` } as const] : []),
    ];
    const key = shares.keyOf(stored);
    const link = key
      ? { path: sharedPath(key), label: originOf(request) + hrefFor(request)(sharedPath(key)) }
      : undefined;
    return showPage(
      reply,
      'study/share',
      {
        ...{ game, at, link, forClass },
        position: analysisLink(study.setup, path),
        picture: pictureOf(match.game, branchOf(match, path).position),
        reviewed: reviews.of(saved)?.state === 'complete',
        needsPlain: needsPlainExport(study.setup, study.line, study.tree),
      },
      {
        title: t('study.share'),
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
