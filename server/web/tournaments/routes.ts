import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type, { type Static } from 'typebox';
import { within } from '../../rules/errors.ts';
import { type TableAddress, tableAt } from '../../services/tournaments/tables.ts';
import type { StoredTournament } from '../../store/tables/tournaments.ts';
import { RESULTS, roundsPaired } from '../../tournaments/tournament.ts';
import { idParams, oneOf, optional, switchField, text, toNumber, whole } from '../http/fields.ts';
import { seeOther, showFragment, showPage, wantsFragment } from '../http/render.ts';
import { learnFrame } from '../learn/game-at.ts';
import { TOURNAMENTS, tournamentPath } from './addresses.ts';
import { progressOf, roundView, tableView } from './round.ts';

const params = idParams;
const tableFields = Type.Object({ round: whole, table: whole, pair: Type.Optional(text) });
const pageSchema = { params, querystring: optional({ round: whole, players: switchField }) };
const roundSchema = { params, body: Type.Object({ round: whole, again: Type.Optional(whole) }) };
const playersSchema = {
  params,
  body: optional({ name: text, player: whole, here: oneOf(['yes', 'no']) }),
};
const resultField = oneOf([...RESULTS, 'none']);
const resultSchema = {
  params,
  body: Type.Object({
    ...tableFields.properties,
    ...optional({
      ...{ result: resultField, was: resultField },
      ...{ forfeit: switchField, south: whole, north: whole },
    }).properties,
  }),
};

const addressOf = (
  id: string,
  { round, table, pair }: Static<typeof tableFields>,
): TableAddress => ({
  ...{ id, pair },
  ...{ round: Number(round), table: Number(table) },
});

/** The one that is asked for, or else the latest. */
export function roundOf(tournament: StoredTournament, asked: string | undefined): number {
  const latest = roundsPaired(tournament);
  return asked && latest > 0 ? within('round', asked, 1, latest) : latest;
}

export const tournamentRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { tournaments, tables } = app.services;

  function show(reply: FastifyReply, id: string, round?: string, listing = false): FastifyReply {
    const tournament = tournaments.find(reply.request.visitor, id);
    const { title, game } = tournament;
    const words = reply.request.words.at(game);
    const model = roundView(words, app.services, tournament, roundOf(tournament, round), listing);
    if (wantsFragment(reply.request))
      return showFragment(reply, 'tournaments/entrants-changed', model, game.id);
    return showPage(reply, 'tournaments/page', model, learnFrame(title, game));
  }

  app.get('/tournaments/:id', { schema: pageSchema }, async ({ params, query }, reply) =>
    show(reply, params.id, query.round, Boolean(query.players)),
  );

  app.post('/tournaments/:id/rounds', { schema: roundSchema }, async (request, reply) => {
    const { visitor, params, body } = request;
    const round = Number(body.round);
    if (body.again) tournaments.pairAgain(visitor, params.id, round, Number(body.again));
    else tournaments.pair(visitor, params.id, round);
    return seeOther(reply, tournamentPath(params));
  });

  app.post('/tournaments/:id/players', { schema: playersSchema }, async (request, reply) => {
    const { visitor, params, body } = request;
    const entrant = toNumber(body.player);
    if (body.here) tournaments.setHere(visitor, params.id, entrant ?? 0, body.here === 'yes');
    else tournaments.name(visitor, params.id, body.name ?? '', entrant);
    if (wantsFragment(request)) return show(reply, params.id, undefined, true);
    return seeOther(reply, `${tournamentPath(params, '', { players: 'on' })}#entrants`);
  });

  app.post('/tournaments/:id/results', { schema: resultSchema }, async (request, reply) => {
    const { visitor, params, body } = request;
    const at = addressOf(params.id, body);
    tables.setResult(visitor, at, {
      result: body.result === 'none' ? null : body.result,
      was: body.was === 'none' ? null : body.was,
      forfeit: Boolean(body.forfeit),
      seeds: [body.south, body.north].map(toNumber),
    });
    if (!wantsFragment(request))
      return seeOther(
        reply,
        `${tournamentPath(params, '', { round: at.round })}#table-${at.table}`,
      );
    const tournament = tournaments.find(visitor, params.id);
    const words = request.words.at(tournament.game);
    const table = tableView(words, app.services, tournament, tableAt(tournament, at));
    const model = { ...progressOf(words, tournament), table };
    return showFragment(reply, 'tournaments/result-set', model, tournament.game.id);
  });

  app.post(
    '/tournaments/:id/games',
    { schema: { params, body: tableFields } },
    async (request, reply) => {
      const game = await tables.play(request.visitor, addressOf(request.params.id, request.body));
      return seeOther(reply, `/games/${game}`);
    },
  );

  app.post(
    '/tournaments/:id/delete',
    { schema: { params } },
    async ({ visitor, params }, reply) => {
      await tournaments.remove(visitor, params.id);
      return seeOther(reply, TOURNAMENTS);
    },
  );
};
