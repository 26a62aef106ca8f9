/** The form has two steps: the names, and then the plan that suits them. */
import { hash, randomUUID } from 'node:crypto';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Static } from 'typebox';
import { GAME_IDS, gameById } from '../../games/games.ts';
import type { Game } from '../../rules/game.ts';
import { formatDay, HOUR } from '../../services/days.ts';
import { mostRounds } from '../../services/tournaments/tournaments.ts';
import { checkField, readNames } from '../../tournaments/names.ts';
import { LIMITS, roundsForAll, SYSTEMS, suggestionFor } from '../../tournaments/tournament.ts';
import type { Words } from '../../words/words.ts';
import { tellDate } from '../board/naming.ts';
import { goTo, keptForBack, showTrouble } from '../games/import-pages.ts';
import { gameField, oneOf, optional, switchField, text, toNumber, whole } from '../http/fields.ts';
import { type Choice, choice, type Item } from '../http/forms.ts';
import { showFragment, showPage, wantsFragment } from '../http/render.ts';
import { learnFrame } from '../learn/game-at.ts';
import { TOURNAMENTS, tournamentPath } from './addresses.ts';

const fields = optional({
  ...{ name: text, game: gameField, players: text, system: oneOf(SYSTEMS), rounds: whole },
  /** Shows the plan, and starts nothing. */
  check: switchField,
  /** The same for both halves of a double press. */
  ticket: text,
});
type Form = Static<typeof fields>;

/** Room for the longest names, in any script. */
const FORM_BYTES = LIMITS.most * LIMITS.name * 10;
const MOST_LISTED = 100;

interface PlanView {
  readonly names: readonly string[];
  readonly system: Choice;
  readonly rounds: number | string;
  readonly mostRounds: number;
}

export interface StartView {
  readonly name: string;
  readonly players: string;
  readonly games: Choice;
  readonly longest: number;
  readonly ticket: string;
  readonly problem: string | undefined;
  readonly plan: PlanView | undefined;
  readonly held: readonly Item[];
}

function planView({ t }: Words, names: readonly string[], form: Form): PlanView {
  const suggested = suggestionFor(names.length);
  return {
    names,
    system: choice('system', t('cup.how'), form.system ?? suggested.system, SYSTEMS, (system) =>
      t(`cup.choose.${system}`, {
        rounds: roundsForAll(names.length),
        suggested: system === suggested.system,
      }),
    ),
    rounds: form.rounds ?? suggested.rounds,
    mostRounds: mostRounds(names.length),
  };
}

export const startRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { tournaments, games } = app.services;
  const headings = Object.values(app.languages).map(({ t }) => t('cup.name'));
  const started = new LRUCache<string, string>({ max: 1000, ttl: HOUR });

  const gameOf = ({ request }: FastifyReply, { game }: Form): Game =>
    game ? gameById(game) : games.usualKind(request.visitor);

  function show(reply: FastifyReply, form: Form, names?: string[], problem?: string): FastifyReply {
    const { visitor, words, method } = reply.request;
    const { t } = words;
    const game = gameOf(reply, form);
    const model: StartView = {
      ...{ name: form.name ?? '', players: form.players ?? '', longest: LIMITS.name, problem },
      games: choice('game', t('games.game'), game.id, GAME_IDS, (id) => t(`game.${id}`)),
      ticket: randomUUID(),
      plan: names && planView(words, names, form),
      held: tournaments
        .list(visitor)
        .slice(0, MOST_LISTED)
        .map((each) => ({
          ...{ icon: 'trophy', label: each.title, path: tournamentPath(each) },
          detail: tellDate(words, formatDay(each.day)),
        })),
    };
    if (method === 'POST' && wantsFragment(reply.request))
      return showFragment(reply, 'tournaments/start-form', model);
    return showPage(
      keptForBack(reply),
      'tournaments/start',
      model,
      learnFrame(t('cup.title'), game),
    );
  }

  app.get(
    TOURNAMENTS,
    { schema: { querystring: optional({ game: gameField }) } },
    async ({ query }, reply) => show(reply, query),
  );

  app.post(
    TOURNAMENTS,
    { schema: { body: fields }, bodyLimit: FORM_BYTES },
    async (request, reply) => {
      const { visitor, words, body } = request;
      let checked: string[] | undefined;
      try {
        const names = readNames(body.players ?? '', headings);
        checkField(names);
        checked = names;
        if (body.check)
          return show(reply, { ...body, system: undefined, rounds: undefined }, names);
        const key = body.ticket && hash('sha256', JSON.stringify(body));
        const again = key && started.get(key);
        const id =
          tournaments.list(visitor).find((each) => each.id === again)?.id ??
          tournaments.start(visitor, {
            ...{ names, game: gameOf(reply, body), system: body.system },
            title: body.name?.trim() || words.t('cup.untitled'),
            rounds: toNumber(body.rounds),
          });
        if (key) started.set(key, id);
        return goTo(reply, tournamentPath({ id }));
      } catch (error) {
        return showTrouble(reply, error, (fact) => show(reply, body, checked, words.tell(fact)));
      }
    },
  );
};
