import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import type { Static } from 'typebox';
import { load, type SavedGame, whyBarred } from '../../play/saved-game.ts';
import { type Edit, StudyChangedError } from '../../play/studies.ts';
import { InputError, within } from '../../rules/errors.ts';
import { playLine } from '../../rules/line.ts';
import { letterOf } from '../../rules/notation.ts';
import { other } from '../../rules/position.ts';
import { nodeAt } from '../../rules/tree.ts';
import { bottomOf, castOf } from '../board/cast.ts';
import { idParams, oneOf, optional, text, toNumber, whole } from '../fields.ts';
import { pathWith } from '../forms.ts';
import { seeOther, showScreen } from '../render.ts';
import { type Desk, linkTo } from './desk.ts';
import { faultFrom, retryView } from './retry.ts';
import { type Findings, findingsOf } from './review.ts';
import { type SavedOptions, savedSource } from './saved.ts';
import { engineOn, showStudy } from './show.ts';
import { readSpot, spotFields, spotQuery, visit } from './spot.ts';

/** `ply` is another name for a plain `at`. `why` names a move for the review to explain. */
const querystring = optional({ ...spotFields, ply: whole, why: whole });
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
const retrySchema = { params: idParams, querystring: optional({ ply: whole, pit: whole }) };

type Query = Static<typeof querystring>;

export const studyRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, reviews, studies } = app.play;

  function findingsFor(game: SavedGame): Findings | undefined {
    const review = reviews.of(game.stored);
    return review && findingsOf(game, review);
  }

  /** `opening` is for an address that names no spot: the review's first key moment, or the start. */
  async function show(
    reply: FastifyReply,
    game: SavedGame,
    query: Query,
    opening: 'review' | 'start',
    refusal?: SavedOptions['refusal'],
  ): Promise<FastifyReply> {
    const { request } = reply;
    const { stored } = game;
    const saved = studies.of(stored);
    const findings = findingsFor(game);
    const at = query.at ?? query.ply;
    const following = opening === 'review' && at === undefined;
    const why = following ? findings?.moments[0]?.ply : toNumber(query.why);
    const asked = readSpot(saved, { ...query, at }, following ? saved.line.slice(0, why) : '');
    // A line that is only shown lasts as long as the spot is on it.
    const spot = {
      ...asked,
      lines: asked.lines
        .filter((line) => line.startsWith(asked.path) && !nodeAt(saved.tree, line))
        .slice(-1),
    };
    const { shown, match } = visit(saved, spot);
    if (spot.engine) studies.noteEngine(request.visitor, stored);
    const reviewed = saved.line.startsWith(spot.path)
      ? findings?.review.analyses[spot.path.length]
      : undefined;
    const desk: Desk = {
      cast: castOf(request.words, stored),
      study: shown,
      spot,
      match,
      bottom: spot.flip ? other(bottomOf(stored)) : bottomOf(stored),
      page: `/games/${stored.id}/study`,
      fixed: {},
      analysis: spot.engine
        ? (reviewed ?? (await engineOn(request, match, Boolean(query.analyse))))
        : undefined,
      sow: Number(query.sow ?? 0),
    };
    const address = following ? `/games/${stored.id}/review` : linkTo(desk, {}, { why });
    return showStudy(
      reply,
      desk,
      savedSource(desk, game, saved, { findings, why, address, refusal }),
      address,
    );
  }

  for (const page of ['study', 'replay', 'review'] as const) {
    app.get(`/games/:id/${page}`, { schema }, async ({ visitor, params, query }, reply) =>
      show(reply, games.open(visitor, params.id), query, page === 'review' ? page : 'start'),
    );
  }

  app.post(
    '/games/:id/study',
    { schema: editSchema },
    async ({ visitor, params, body, words }, reply) => {
      const stored = games.find(visitor, params.id);
      const { act = 'add', comment = '' } = body;
      const spot = readSpot(studies.of(stored), body, '');
      let { path } = spot;
      if (body.pit) {
        const match = playLine(stored.setup, path);
        const pit = within('pit', body.pit, 1, match.game.rowLength);
        const why = whyBarred(match, pit);
        if (why) throw new InputError(why);
        path += letterOf(match.position.turn, pit);
      }
      const edit: Edit = act === 'comment' ? { act, comment } : { act };
      try {
        studies.edit(visitor, stored, path, edit, toNumber(body.edits));
      } catch (error) {
        if (!(error instanceof StudyChangedError)) throw error;
        const refusal = {
          text: words.t(comment ? 'study.changed-comment' : 'study.changed'),
          draft: body.comment,
        };
        return show(reply.code(409), load(stored), body, 'start', refusal);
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
      const findings = findingsFor(game);
      const ply = findings && faultFrom(findings, toNumber(query.ply));
      if (!findings || ply === undefined) return seeOther(reply, `/games/${params.id}/review`);
      const model = retryView(words, findings, ply, toNumber(query.pit));
      return showScreen(reply, 'board/exercise', model, {
        title: words.t('retry.title'),
        section: 'analyse',
        game: game.match.game.id,
      });
    },
  );
};
