import formbody from '@fastify/formbody';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { InputError } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import { type Details, LONGEST_DETAIL } from '../../services/games/details.ts';
import { isRecord } from '../../services/games/saved-game.ts';
import { HEADING_TAGS } from '../../store/notes.ts';
import type { StoredGame } from '../../store/stored-game.ts';
import { idParams, optional, text, toNumber } from '../http/fields.ts';
import type { Fields } from '../http/forms.ts';
import { seeOther, showPage } from '../http/render.ts';
import { studyPath } from '../study/study-board.ts';

declare module '../views.ts' {
  interface Views {
    'games/details': {
      readonly path: string;
      readonly back: string;
      readonly seen: Fields;
      readonly message: string | undefined;
      readonly longest: number;
      readonly inputs: readonly { name: string; label: string; value: string }[];
    };
  }
}

const saveSchema = {
  params: idParams,
  body: optional({
    south: text,
    north: text,
    event: text,
    date: text,
    edits: Type.String({ pattern: '^[0-9]{0,9}$' }),
  }),
};

const pageOf = (game: StoredGame): string =>
  isRecord(game) ? studyPath(game) : `/games/${game.id}`;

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
    seen: { edits: game.edits },
    message: fault && tell(fault),
    longest: LONGEST_DETAIL,
    inputs: HEADING_TAGS.map(([name]) => ({
      name,
      label: labels[name],
      value: values[name] ?? '',
    })),
  };
  return showPage(reply, 'games/details', model, { title: t('details.title'), section: 'games' });
}

export const detailRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, corrections } = app.services;
  // Here an empty field clears a value, so it must not count as left out.
  app.removeAllContentTypeParsers();
  await app.register(formbody);

  app.get(
    '/games/:id/details',
    { schema: { params: idParams } },
    async ({ visitor, params }, reply) => {
      const game = games.find(visitor, params.id);
      if (game.opponent !== 'human') throw new InputError({ code: 'details.two-players' });
      return showDetails(reply, game, corrections.of(game));
    },
  );

  app.post(
    '/games/:id/details',
    { schema: saveSchema },
    async ({ visitor, params, body }, reply) => {
      const game = games.find(visitor, params.id);
      try {
        corrections.save(visitor, game, body, toNumber(body.edits || undefined));
        return seeOther(reply, pageOf(game));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const status = error.fact.code === 'details.changed' ? 409 : 400;
        return showDetails(
          reply.code(status),
          game,
          { ...corrections.of(game), ...body },
          error.fact,
        );
      }
    },
  );
};
