import { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyRequest } from 'fastify';
import Type from 'typebox';
import type { Part } from '../../play/records.ts';
import { dayOf } from '../../play/saved-game.ts';
import { decodeRecord } from '../../records/decode.ts';
import { RECORD_LIMITS, recordTooLarge } from '../../records/record.ts';
import { InputError } from '../../rules/errors.ts';
import { GAME_IDS, type GameId } from '../../rules/game.ts';
import { gameById } from '../../rules/games.ts';
import { idParams, whole } from '../fields.ts';
import { showChange } from '../play/show.ts';
import { HttpProblem, problemFor } from '../problems.ts';
import { download, showFragment, showPage, wantsFragment } from '../render.ts';

interface ImportView {
  readonly games: readonly GameId[];
  readonly message?: string;
  readonly chosen?: string;
  readonly record?: string;
}

declare module '../views.ts' {
  interface Views {
    'games/import-form': ImportView;
    'games/import': ImportView;
    'games/export': { readonly parts: readonly Part[] };
  }
}

declare module '../../rules/facts.ts' {
  interface Facts {
    'import.missing': Bare;
    'import.both': Bare;
    'import.cut-off': Bare;
    'export.no-part': Bare;
  }
}

type Upload = Map<string, string>;

/** Percent-encoding can triple the size of a pasted record. */
const IMPORT_BODY_BYTES = 3 * RECORD_LIMITS.bytes + 1024;

async function* partsOf(request: FastifyRequest): AsyncGenerator<[string, unknown]> {
  if (!request.isMultipart()) return yield* Object.entries(request.body as object);
  try {
    for await (const part of request.parts()) {
      if (part.type === 'file') yield [part.fieldname, await part.toBuffer()];
      else if (part.valueTruncated) throw recordTooLarge();
      else yield [part.fieldname, part.value];
    }
  } catch (error) {
    if (error instanceof InputError || (error as { statusCode?: number }).statusCode) throw error;
    throw new InputError({ code: 'import.cut-off' });
  }
}

/** Fills `upload` as it goes, so that the form can be shown again after an error. */
async function readUpload(request: FastifyRequest, upload: Upload): Promise<string> {
  for await (const [name, value] of partsOf(request)) {
    if (upload.has(name) || Array.isArray(value)) {
      throw new InputError({ code: 'field.repeated', field: name });
    }
    const content = Buffer.isBuffer(value) ? value : String(value);
    if (Buffer.byteLength(content) > RECORD_LIMITS.bytes) throw recordTooLarge();
    const text = typeof content === 'string' ? content : decodeRecord(content);
    if (text.trim()) upload.set(name, text);
  }
  if (upload.has('record') && upload.has('file')) {
    throw new InputError({ code: 'import.both' });
  }
  const record = upload.get('record') ?? upload.get('file');
  if (record === undefined) {
    throw new InputError({ code: 'import.missing' });
  }
  return record;
}

export const recordRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const { games, records } = app.play;
  const onRequest = app.limits.files;
  await app.register(multipart, {
    limits: { fileSize: RECORD_LIMITS.bytes, fieldSize: RECORD_LIMITS.bytes + 1, parts: 4 },
  });

  app.get('/import', async ({ words }, reply) =>
    showPage(
      reply,
      'games/import',
      { games: GAME_IDS },
      { title: words.t('import.title'), section: 'games' },
    ),
  );

  app.post('/import', { bodyLimit: IMPORT_BODY_BYTES, onRequest }, async (request, reply) => {
    const upload: Upload = new Map();
    try {
      const record = await readUpload(request, upload);
      const game = upload.get('game');
      return showChange(
        reply,
        await records.import(request.visitor, record, game ? gameById(game) : undefined),
      );
    } catch (error) {
      const { status, fact } = problemFor(error);
      if (status !== 400 && status !== 413) throw error;
      const form = {
        games: GAME_IDS,
        message: request.words.tell(fact),
        chosen: upload.get('game'),
        record: upload.get('record') ?? upload.get('file'),
      };
      reply.code(status);
      return wantsFragment(request)
        ? showFragment(reply, 'games/import-form', form)
        : showPage(reply, 'games/import', form, {
            title: request.words.t('import.title'),
            section: 'games',
          });
    }
  });

  app.get(
    '/games/:id/export',
    { schema: { params: idParams } },
    async ({ visitor, params }, reply) => {
      const game = games.find(visitor, params.id);
      return download(
        reply,
        `${game.setup.game.id}-${dayOf(game)}.ogn`,
        'text/plain',
        records.export(game),
      );
    },
  );

  app.get('/export', { onRequest }, async ({ visitor, words }, reply) =>
    showPage(
      reply,
      'games/export',
      { parts: records.parts(visitor) },
      { title: words.t('export.title'), section: 'games' },
    ),
  );

  const schema = { params: Type.Object({ part: whole }) };
  app.get('/export/:part', { schema, onRequest }, async ({ visitor, params }, reply) => {
    const part = records.parts(visitor)[Number(params.part) - 1];
    if (!part) throw new HttpProblem(404, { code: 'export.no-part' });
    return download(
      reply,
      `mancala-games-${params.part}.ogn`,
      'text/plain',
      Readable.from(records.exportPart(part), { objectMode: false }),
    );
  });
};
