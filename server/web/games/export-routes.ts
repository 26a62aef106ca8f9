import { Readable } from 'node:stream';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { InputError } from '../../rules/errors.ts';
import type { Tree } from '../../rules/tree.ts';
import { dayOf, load } from '../../services/games/saved-game.ts';
import { namingOf } from '../board/naming.ts';
import { idParams, optional, switchField, whole } from '../http/fields.ts';
import { HttpProblem } from '../http/problems.ts';
import { download, showPage } from '../http/render.ts';
import { annotated } from '../study/annotations.ts';

const gameSchema = {
  params: idParams,
  querystring: optional({ review: switchField, plain: switchField }),
};
const partSchema = { params: Type.Object({ part: whole }) };

export const exportRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, exporter, reviews } = app.services;
  const onRequest = app.limits.files;

  app.get('/games/:id/export', { schema: gameSchema }, async (request, reply) => {
    const { visitor, params, query, words } = request;
    const game = games.find(visitor, params.id);
    const findings = query.review && reviews.of(load(game));
    if (query.review && findings?.state !== 'complete')
      throw new InputError({ code: 'review.unfinished' });
    const annotate =
      findings && ((tree: Tree): Tree => annotated(namingOf(words, game), findings, tree));
    const text = await exporter.export(game, undefined, annotate, query.plain === 'on');
    return download(reply, `${game.setup.game.id}-${dayOf(game)}.ogn`, 'text/plain', text);
  });

  app.get('/export', { onRequest }, async ({ visitor, words }, reply) => {
    const frame = { title: words.t('export.title'), section: 'games' } as const;
    return showPage(reply, 'games/export', { parts: exporter.parts(visitor) }, frame);
  });

  app.get('/export/:part', { schema: partSchema, onRequest }, async (request, reply) => {
    const { visitor, params } = request;
    const part = exporter.parts(visitor)[Number(params.part) - 1];
    if (!part) throw new HttpProblem(404, { code: 'export.no-part' });
    const body = Readable.from(exporter.exportPart(part), { objectMode: false });
    return download(reply, `mancala-games-${params.part}.ogn`, 'text/plain', body);
  });
};
