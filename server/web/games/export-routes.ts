import { Readable } from 'node:stream';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { InputError } from '../../rules/errors.ts';
import type { Tree } from '../../rules/tree.ts';
import type { Part } from '../../services/exports/exports.ts';
import { dayOf, load } from '../../services/games/saved-game.ts';
import { namingOf } from '../board/naming.ts';
import { idParams, optional, switchField, whole } from '../http/fields.ts';
import { HttpProblem } from '../http/problems.ts';
import { download, showPage } from '../http/render.ts';
import { annotated } from '../study/annotations.ts';

declare module '../views.ts' {
  interface Views {
    'games/export': { readonly parts: readonly Part[] };
  }
}

export const exportRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, exporter, reviews } = app.services;
  const onRequest = app.limits.files;

  app.get(
    '/games/:id/export',
    {
      schema: {
        params: idParams,
        querystring: optional({ review: switchField, plain: switchField }),
      },
    },
    async ({ visitor, params, query, words }, reply) => {
      const game = games.find(visitor, params.id);
      const findings = query.review && reviews.of(load(game));
      if (query.review && findings?.state !== 'complete')
        throw new InputError({ code: 'review.unfinished' });
      const annotate =
        findings && ((tree: Tree): Tree => annotated(namingOf(words, game), findings, tree));
      return download(
        reply,
        `${game.setup.game.id}-${dayOf(game)}.ogn`,
        'text/plain',
        await exporter.export(game, undefined, annotate, query.plain === 'on'),
      );
    },
  );

  app.get('/export', { onRequest }, async ({ visitor, words }, reply) =>
    showPage(
      reply,
      'games/export',
      { parts: exporter.parts(visitor) },
      { title: words.t('export.title'), section: 'games' },
    ),
  );

  const schema = { params: Type.Object({ part: whole }) };
  app.get('/export/:part', { schema, onRequest }, async ({ visitor, params }, reply) => {
    const part = exporter.parts(visitor)[Number(params.part) - 1];
    if (!part) throw new HttpProblem(404, { code: 'export.no-part' });
    return download(
      reply,
      `mancala-games-${params.part}.ogn`,
      'text/plain',
      Readable.from(exporter.exportPart(part), { objectMode: false }),
    );
  });
};
