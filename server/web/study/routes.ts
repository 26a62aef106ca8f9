import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { faultFrom } from '../../coach/findings.ts';
import { sideFromId } from '../../rules/position.ts';
import { answerExercise } from '../exercise/answer.ts';
import {
  idParams,
  oneOf,
  optional,
  sideField,
  switchField,
  text,
  toNumber,
  whole,
} from '../http/fields.ts';
import { pathWith } from '../http/forms.ts';
import { seeOther } from '../http/render.ts';
import { cursorFields, cursorQuery, nearestTo, readCursor, withPit } from './cursor.ts';
import { posedRetry } from './retry.ts';
import { showSaved } from './show-saved.ts';

/** `ply` is another name for a plain `at`. */
const querystring = optional({
  ...cursorFields,
  ply: whole,
  write: switchField,
  done: switchField,
});
const schema = { params: idParams, querystring };
const editSchema = {
  params: idParams,
  body: optional({
    ...cursorFields,
    pit: whole,
    act: oneOf(['add', 'promote', 'delete', 'comment', 'engine']),
    comment: text,
    edits: whole,
    version: whole,
  }),
};
const sideSchema = { params: idParams, body: optional({ side: sideField }) };
const retrySchema = {
  params: idParams,
  querystring: optional({ ply: whole, pit: whole, flip: switchField, first: switchField }),
};

export const studyRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, reviews, studies } = app.services;

  for (const page of ['study', 'review'] as const) {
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
      const game = games.open(visitor, params.id);
      const { stored } = game;
      const { act = 'add', comment = '' } = body;
      // Adding a move can overwrite nothing, so it needs only the game's moves to be as they were.
      const [seen, now] =
        act === 'add' ? [body.version, stored.version] : [body.edits, stored.edits];
      if (seen !== undefined && Number(seen) !== now) {
        const text = words.t(comment ? 'study.changed-comment' : 'study.changed');
        const query = { ...body, at: nearestTo(studies.of(stored), body.at), lines: undefined };
        return showSaved(reply.code(409), game, query, { text, draft: body.comment });
      }
      const cursor = readCursor(studies.of(stored), body, '');
      const path = body.pit ? withPit(game.match, cursor.path, body.pit) : cursor.path;
      if (act === 'engine') studies.noteEngine(visitor, stored);
      else studies.edit(visitor, game, path, act === 'comment' ? { act, comment } : { act });
      const next =
        act === 'delete' ? { ...cursor, path: path.slice(0, -1), lines: [] } : { ...cursor, path };
      return seeOther(
        reply,
        pathWith(`/games/${stored.id}/study`, {
          ...cursorQuery(stored.moves, next),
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

  app.post('/games/:id/side', { schema: sideSchema }, async ({ visitor, params, body }, reply) => {
    const side = body.side ? sideFromId(body.side) : null;
    reviews.claimSide(visitor, games.find(visitor, params.id), side);
    return seeOther(reply, `/games/${params.id}/review`);
  });

  app.get(
    '/games/:id/retry',
    { schema: retrySchema },
    async ({ visitor, params, query, words }, reply) => {
      const game = games.open(visitor, params.id);
      const findings = reviews.of(game);
      const asked = toNumber(query.ply);
      const ply = findings && faultFrom(findings, asked);
      // A closer look may have cleared the move that the pit was pressed for.
      const cleared = (query.pit || query.first) && asked !== undefined && ply !== asked;
      if (!findings || ply === undefined || cleared)
        return seeOther(reply, pathWith(`/games/${params.id}/review`, { first: query.first }));
      return answerExercise(reply, posedRetry(words, { findings, ply }, query));
    },
  );
};
