import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { load } from '../../play/saved-game.ts';
import { type Edit, StudyChangedError } from '../../play/studies.ts';
import { idParams, oneOf, optional, text, toNumber, whole } from '../fields.ts';
import { pathWith } from '../forms.ts';
import { seeOther, showScreen } from '../render.ts';
import { faultFrom, retryView } from './retry.ts';
import { findingsOf } from './review.ts';
import { showSaved } from './show-saved.ts';
import { readSpot, spotFields, spotQuery, withPit } from './spot.ts';

/** `ply` is another name for a plain `at`. */
const querystring = optional({ ...spotFields, ply: whole });
const schema = { params: idParams, querystring };
const editSchema = {
  params: idParams,
  body: optional({
    ...spotFields,
    pit: whole,
    act: oneOf(['add', 'promote', 'delete', 'comment']),
    comment: text,
    edits: whole,
  }),
};
const retrySchema = {
  params: idParams,
  querystring: optional({ ply: whole, pit: whole, flip: spotFields.flip }),
};

export const studyRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, reviews, studies } = app.play;

  for (const page of ['study', 'replay', 'review'] as const) {
    app.get(`/games/:id/${page}`, { schema }, async ({ visitor, params, query }, reply) =>
      showSaved(reply, games.open(visitor, params.id), {
        ...query,
        at: query.at ?? query.ply ?? (page === 'review' ? undefined : '0'),
      }),
    );
  }

  app.post(
    '/games/:id/study',
    { schema: editSchema },
    async ({ visitor, params, body, words }, reply) => {
      const stored = games.find(visitor, params.id);
      const { act = 'add', comment = '' } = body;
      const spot = readSpot(studies.of(stored), body, '');
      const path = body.pit ? withPit(stored.setup, spot.path, body.pit) : spot.path;
      const edit: Edit = act === 'comment' ? { act, comment } : { act };
      try {
        studies.edit(visitor, stored, path, edit, toNumber(body.edits));
      } catch (error) {
        if (!(error instanceof StudyChangedError)) throw error;
        const refusal = {
          text: words.t(comment ? 'study.changed-comment' : 'study.changed'),
          draft: body.comment,
        };
        return showSaved(reply.code(409), load(stored), { at: '0', ...body }, refusal);
      }
      const next =
        act === 'delete' ? { ...spot, path: path.slice(0, -1), lines: [] } : { ...spot, path };
      return seeOther(
        reply,
        pathWith(`/games/${stored.id}/study`, {
          ...spotQuery(stored.moves, next),
          sow: body.pit && 1,
        }),
      );
    },
  );

  app.post(
    '/games/:id/review',
    { schema: { params: idParams } },
    async ({ visitor, params }, reply) => {
      await reviews.request(visitor, games.find(visitor, params.id));
      return seeOther(reply, `/games/${params.id}/review`);
    },
  );

  app.get(
    '/games/:id/retry',
    { schema: retrySchema },
    async ({ visitor, params, query, words }, reply) => {
      const game = games.open(visitor, params.id);
      const findings = findingsOf(game, reviews.of(game.stored));
      const ply = findings && faultFrom(findings, toNumber(query.ply));
      if (!findings || ply === undefined) return seeOther(reply, `/games/${params.id}/review`);
      const model = retryView(words, findings, ply, toNumber(query.pit), query.flip);
      return showScreen(reply, 'board/exercise', model, {
        title: words.t('retry.title'),
        section: 'analyse',
        game: game.match.game.id,
      });
    },
  );
};
