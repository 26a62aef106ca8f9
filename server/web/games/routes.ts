import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type, { type Static } from 'typebox';
import { InputError, within } from '../../rules/errors.ts';
import { trendOf } from '../../services/reviews/trend.ts';
import type { Filter } from '../../store/tables/history.ts';
import { OPPONENTS, OUTCOMES } from '../../store/tables/stored-game.ts';
import { ENGLISH, type Words } from '../../words/words.ts';
import { opponentName } from '../board/naming.ts';
import { gameField, idParams, oneOf, optional, text, toNumber, whole } from '../http/fields.ts';
import { seeOther, showPage } from '../http/render.ts';
import { standingsView } from '../tournaments/standings.ts';
import { entryOf, gamesView, LONGEST_SEARCH } from './model.ts';
import { trendView } from './trend.ts';

const listFields = {
  game: gameField,
  opponent: oneOf(OPPONENTS),
  result: oneOf(OUTCOMES),
  q: text,
  import: whole,
  page: whole,
};
const listSchema = { querystring: optional(listFields) };
const actSchema = { params: idParams, body: optional({ version: whole }) };
const importSchema = { params: Type.Object({ id: whole }) };

function listOf(fields: Static<typeof listSchema.querystring>): { filter: Filter; page: number } {
  const { game, opponent, result: outcome } = fields;
  const search = fields.q?.trim();
  if (search && search.length > LONGEST_SEARCH) {
    throw new InputError({ code: 'details.too-long', field: 'q', most: LONGEST_SEARCH });
  }
  return {
    filter: { game, opponent, outcome, search, import: toNumber(fields.import) },
    page: within('page', fields.page ?? '1', 1, 100_000),
  };
}

/** A game and a level are found by the reader's names for them, and by those that exports have. */
const inWords = (filter: Filter, words: Words): Filter => ({
  ...filter,
  namesOf: (game) =>
    [words, ENGLISH]
      .flatMap((each) => [
        each.t(`game.${game.game}`),
        game.opponent === 'human' ? '' : opponentName(each, game),
      ])
      .join(' '),
});

export const historyRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, history, imports } = app.services;

  app.get('/games', { schema: listSchema }, async ({ visitor, words, query }, reply) => {
    const { filter, page } = listOf(query);
    const found = await history.page(visitor, inWords(filter, words), page, (game) =>
      entryOf(words, game),
    );
    const trend = trendView(words, await trendOf(app.services.reviews, visitor));
    const model = gamesView(words, filter, page, found, {
      tallies: history.tallies(visitor),
      imports: imports.list(visitor),
      trend,
      zone: visitor.zone,
    });
    const contest =
      filter.import && page === 1 && app.services.tables.ofImport(visitor, filter.import);
    const standings =
      contest && contest.tables.length > 1 ? standingsView(words, contest) : undefined;
    return showPage(
      reply,
      'games/list',
      { ...model, standings, holdsCups: app.services.tournaments.list(visitor).length > 0 },
      {
        title: words.t('games.title'),
        section: 'games',
        dated: true,
        game: games.latest(visitor)?.setup.game.id,
      },
    );
  });

  app.post('/games/:id/resume', { schema: actSchema }, async ({ visitor, params, body }, reply) => {
    games.resume(visitor, params.id, toNumber(body.version));
    return seeOther(reply, `/games/${params.id}`);
  });

  app.post('/games/:id/delete', { schema: actSchema }, async ({ visitor, params, body }, reply) => {
    games.remove(visitor, params.id, toNumber(body.version));
    return seeOther(reply, '/games');
  });

  app.post('/imports/:id/delete', { schema: importSchema }, async ({ visitor, params }, reply) => {
    await imports.remove(visitor, Number(params.id));
    return seeOther(reply, '/games');
  });

  app.post('/record/reset', async ({ visitor }, reply) => {
    history.resetTallies(visitor);
    return seeOther(reply, '/games');
  });
};
