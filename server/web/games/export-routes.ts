import { Readable } from 'node:stream';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import type { Part } from '../../services/exports/exports.ts';
import { dayOf } from '../../services/games/saved-game.ts';
import { idParams, whole } from '../http/fields.ts';
import { HttpProblem } from '../http/problems.ts';
import { download, showPage } from '../http/render.ts';

declare module '../views.ts' {
  interface Views {
    'games/export': { readonly parts: readonly Part[] };
  }
}

declare module '../../rules/facts.ts' {
  interface Facts {
    'export.no-part': Bare;
  }
}

export const exportRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, exporter } = app.services;
  const onRequest = app.limits.files;

  app.get(
    '/games/:id/export',
    { schema: { params: idParams } },
    async ({ visitor, params }, reply) => {
      const game = games.find(visitor, params.id);
      return download(
        reply,
        `${game.setup.game.id}-${dayOf(game)}.ogn`,
        'text/plain',
        await exporter.export(game),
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
