import formbody from '@fastify/formbody';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { among, InputError } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import { STATUSES } from '../../rules/match.ts';
import { type Details, LONGEST_DETAIL } from '../../services/games/details.ts';
import { isRecord, matchOf } from '../../services/games/saved-game.ts';
import { HEADING_TAGS } from '../../store/tables/notes.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { Words } from '../../words/words.ts';
import { namingOf } from '../board/naming.ts';
import { idParams, optional, text, toNumber } from '../http/fields.ts';
import { seeOther, showPage } from '../http/render.ts';
import { studyPath } from '../study/study-board.ts';
import type { Views } from '../views.ts';

const countOrEmpty = Type.String({ pattern: '^[0-9]{0,9}$' });

const saveSchema = {
  params: idParams,
  body: optional({
    south: text,
    north: text,
    event: text,
    date: text,
    result: text,
    edits: countOrEmpty,
    version: countOrEmpty,
  }),
};

const pageOf = (game: StoredGame): string =>
  isRecord(game) ? studyPath(game) : `/games/${game.id}`;

/** The present result is sent as none, so that a form left open never undoes what happened since. */
function resultsOf(
  words: Words,
  game: StoredGame,
  chosen = game.status,
): Views['games/details']['results'] {
  if (matchOf(game).over) return [];
  const { t } = words;
  const [south, north] = namingOf(words, game).names.map((name) => t('details.won', { name }));
  const labels = { playing: t('outcome.playing'), south, north, draw: t('details.draw') };
  return STATUSES.map((status) => ({
    label: labels[status],
    value: status === game.status ? '' : status,
    chosen: status === chosen,
  }));
}

function showDetails(
  reply: FastifyReply,
  game: StoredGame,
  values: Details,
  fault?: Fact,
): FastifyReply {
  const { t, tell } = reply.request.words;
  const labels = {
    south: t('name.player', { number: 1 }),
    north: t('name.player', { number: 2 }),
    event: t('details.event'),
    date: t('details.date'),
  };
  const model = {
    path: `/games/${game.id}`,
    back: pageOf(game),
    seen: { edits: game.edits, version: game.version },
    message: fault && tell(fault),
    longest: LONGEST_DETAIL,
    inputs: HEADING_TAGS.map(([name]) => ({
      name,
      label: labels[name],
      value: values[name] ?? '',
    })),
    results: resultsOf(reply.request.words, game, values.result),
  };
  return showPage(reply, 'games/details', model, { title: t('details.title'), section: 'games' });
}

export const detailRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, corrections } = app.services;
  // Here an empty field clears a value, so it must not count as left out.
  app.removeAllContentTypeParsers();
  await app.register(formbody);

  app.get('/games/:id/details', { schema: { params: idParams } }, async (request, reply) => {
    const game = games.find(request.visitor, request.params.id);
    if (game.opponent !== 'human') throw new InputError({ code: 'details.two-players' });
    return showDetails(reply, game, corrections.of(game));
  });

  app.post('/games/:id/details', { schema: saveSchema }, async (request, reply) => {
    const { visitor, params, body } = request;
    const game = games.find(visitor, params.id);
    const details = {
      ...body,
      result: body.result ? among('result', body.result, STATUSES) : undefined,
    };
    const [edits, version] = [body.edits, body.version].map((seen) => toNumber(seen || undefined));
    try {
      corrections.save(visitor, game, details, { edits, version });
      return seeOther(reply, pageOf(game));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const status = error.fact.code === 'details.changed' ? 409 : 400;
      const typed = { ...corrections.of(game), ...details };
      return showDetails(reply.code(status), game, typed, error.fact);
    }
  });
};
