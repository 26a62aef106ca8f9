/** The screen that shows a typed game before it is saved. Its form carries the text, so it keeps no state. */

import formbody from '@fastify/formbody';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import Type from 'typebox';
import { encodePasted } from '../../records/decode.ts';
import { InputError } from '../../rules/errors.ts';
import type { GameId } from '../../rules/game.ts';
import { STATUSES } from '../../rules/match.ts';
import type { Details } from '../../services/games/details.ts';
import { RecordRefusal, type TypedGame } from '../../services/imports/imports.ts';
import { TINY_BYTES } from '../../services/imports/reader.ts';
import { pack, type Upload } from '../../services/imports/reading.ts';
import { VOCABULARY } from '../../words/vocabulary.ts';
import { gameField, oneOf, optional, switchField, text } from '../http/fields.ts';
import { studyPath } from '../study/study-board.ts';
import { typedTable } from '../tournaments/table-games.ts';
import { goTo, reviewedIn, showCheck, showForm, showTrouble } from './import-pages.ts';
import { PLAIN_FORM_BYTES } from './upload.ts';

const schema = {
  body: Type.Object({
    record: text,
    game: gameField,
    ...optional({
      ...{ south: text, north: text, date: text, event: text, result: oneOf(STATUSES) },
      /** A field's name, a colon and the piece to put in it. */
      put: Type.String({ pattern: '^(south|north|date|event):' }),
      /** Another game to read the moves as. */
      as: gameField,
      edit: switchField,
      table: text,
    }).properties,
  }),
};

export const checkRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { imports } = app.services;
  // Here an empty field clears what was read, so it must not count as left out.
  app.removeAllContentTypeParsers();
  await app.register(formbody, { bodyLimit: PLAIN_FORM_BYTES });

  // A change of language comes back to this address, with no text.
  app.get('/import/check', async (_request, reply) => showForm(reply, { chosen: undefined }));

  app.post('/import/check', { schema }, async (request, reply) => {
    const { record, game, put, as, edit, table: key, ...filled } = request.body;
    const table = typedTable(request, key);
    const form = { record, chosen: game, table };
    if (edit) return showForm(reply, form);
    const [, field = '', piece] = /^(\w+):(.*)/s.exec(put ?? '') ?? [];
    const details: Details = field ? { ...filled, [field]: piece } : filled;
    const waiting = new AbortController();
    reply.raw.once('close', () => waiting.abort());
    let shown: TypedGame | undefined;
    try {
      const upload = {
        ...(await pack(encodePasted(record))),
        encoding: undefined,
        vocabulary: VOCABULARY,
      };
      const readAs = (id: GameId): Upload => ({ ...upload, game: id, checked: 'overruled' });
      if (upload.bytes > TINY_BYTES) await app.limits.files(request);
      const read = async (id: GameId): Promise<TypedGame> => {
        const typed = await imports.preview(readAs(id), waiting.signal);
        if (typed) return typed;
        throw new InputError({ code: 'check.not-typed' });
      };
      shown = await read(game);
      if (as || put) return showCheck(reply, as ? await read(as) : shown, details, { table });
      const { stored } = await imports.add(
        request.visitor,
        { ...readAs(game), details },
        {
          skipBad: false,
          makeCurrent: false,
          signal: waiting.signal,
          onProgress: () => {},
          reviewed: reviewedIn(app),
        },
      );
      return goTo(reply, table?.attach(stored) ?? studyPath(stored));
    } catch (error) {
      if (waiting.signal.aborted) return reply.hijack();
      const cause =
        error instanceof RecordRefusal ? new InputError(error.reading.faults[0].fact) : error;
      const { t } = request.words;
      return showTrouble(reply, cause, (fact) => {
        if (!shown) return showForm(reply, { ...form, faults: [{ fact }] });
        const message = as
          ? t('check.other-game', { game: t(`game.${as}`), cause: fact })
          : t('import.refused', { cause: fact });
        return showCheck(reply, shown, details, { message, table });
      });
    }
  });
};
