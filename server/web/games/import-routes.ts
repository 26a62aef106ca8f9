import { randomUUID } from 'node:crypto';
import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import Type from 'typebox';
import { GAME_IDS } from '../../games/games.ts';
import { encodePasted, encodingOf } from '../../records/decode.ts';
import { MEGABYTE, RECORD_LIMITS } from '../../records/record.ts';
import { among, InputError, TooLargeError, within } from '../../rules/errors.ts';
import { type Progress, RecordRefusal } from '../../services/imports/imports.ts';
import { pack, type Upload } from '../../services/imports/reading.ts';
import { saveIfPossible } from '../../store/database.ts';
import { VOCABULARY } from '../../words/vocabulary.ts';
import { showError } from '../errors.ts';
import { gameField, optional, text, whole } from '../http/fields.ts';
import { pathWith } from '../http/forms.ts';
import { showFragment } from '../http/render.ts';
import { identify } from '../http/session.ts';
import { showChange } from '../play/show.ts';
import { studyPath } from '../study/study-board.ts';
import { type TypedTable, typedTable } from '../tournaments/table-games.ts';
import { checkRoutes } from './check-routes.ts';
import { lacksGame, progressView, seemsCutOff } from './import-model.ts';
import { goTo, reviewedIn, showCheck, showForm, showTrouble } from './import-pages.ts';
import { acceptUploads, FILE_NAME, type Fields, PLAIN_FORM_BYTES, readFields } from './upload.ts';

/** A longer text is not put back in the form. */
const LONGEST_ECHO = MEGABYTE;
/** A page stops asking about an import that has not arrived after this many answers. */
const MOST_POLLS = 90;
const HELD_MS = 15 * 60 * 1000;

/** A refused upload, with the text that was in the form. */
interface Held {
  readonly upload: Upload;
  readonly record: string | undefined;
}

const formSchema = { querystring: optional({ game: gameField, table: text }) };
const progressSchema = { querystring: Type.Object({ ticket: text, polls: whole }) };

const shortField = (fields: Fields, name: string): string | undefined =>
  fields.get(name)?.slice(0, 100).toString();

const heldKey = (fields: Fields): string | undefined =>
  shortField(fields, 'rest') ?? shortField(fields, 'held');

export const importRoutes: FastifyPluginAsyncTypebox = async (app) => {
  /** Refused uploads, for a while, as a page cannot send a chosen file a second time. */
  const held = new LRUCache<string, Held>({
    max: 1000,
    maxSize: 16 * MEGABYTE,
    sizeCalculation: ({ upload, record = '' }) => upload.packed.length + 2 * record.length,
    ttl: HELD_MS,
    ttlAutopurge: true,
  });
  const underWay = new Map<string | undefined, Progress>();
  await app.register(checkRoutes);
  await acceptUploads(app);

  async function uploadOf(fields: Fields): Promise<Upload> {
    const given = (name: string): string | undefined => shortField(fields, name);
    const [key, named] = [heldKey(fields), given('game')];
    const game = named === undefined ? named : among('game', named, GAME_IDS);
    const encoding = encodingOf(given('encoding'));
    const slip = given('slip');
    const upToSlip = slip ? within('slip', slip, 1, RECORD_LIMITS.games) : undefined;
    const asItStands = given('cut') === 'keep';
    if (key) {
      const upload = held.get(key)?.upload;
      if (!upload) throw new InputError({ code: 'import.expired' });
      return {
        ...upload,
        encoding: encoding ?? upload.encoding,
        game: game ?? upload.game,
        upToSlip,
        asItStands: asItStands || upload.asItStands,
      };
    }
    if (fields.has('record') && fields.has('file') && given('prefer') !== 'file') {
      throw new InputError({ code: 'import.both' });
    }
    const source = fields.get('file') ?? fields.get('record');
    if (!source) throw new InputError({ code: 'import.missing' });
    const pasted = typeof source === 'string';
    fields.delete('file');
    return {
      ...(await pack(pasted ? encodePasted(source) : source)),
      encoding: pasted ? undefined : encoding,
      game,
      name: pasted ? undefined : fields.get(FILE_NAME)?.toString(),
      upToSlip,
      asItStands,
      vocabulary: VOCABULARY,
    };
  }

  function refuse(
    reply: FastifyReply,
    error: unknown,
    fields: Fields,
    upload: Upload | undefined,
    table: TypedTable | undefined,
  ): Promise<FastifyReply> {
    const typed = fields.get('record') ?? held.get(heldKey(fields) ?? '')?.record;
    const form = {
      table,
      chosen: upload?.game ?? shortField(fields, 'game'),
      record: typeof typed === 'string' && typed.length <= LONGEST_ECHO ? typed : undefined,
    };
    if (error instanceof RecordRefusal) {
      const { faults, games, text: record = form.record } = error.reading;
      const good = games.length;
      const mendable =
        good > 0 ||
        faults[0].samples?.length ||
        lacksGame(faults) ||
        seemsCutOff(faults) ||
        faults.some(({ slip }) => slip);
      const key = mendable ? randomUUID() : undefined;
      if (key && upload) held.set(key, { upload, record });
      const asking = fields.has('check') && good === 0 && faults.every((each) => lacksGame([each]));
      return showForm(reply.code(asking ? 200 : 400), {
        ...form,
        record,
        faults,
        good,
        key,
        asking,
      });
    }
    return showTrouble(reply, error, (fact) => showForm(reply, { ...form, faults: [{ fact }] }));
  }

  app.get('/import', { schema: formSchema }, async ({ visitor, query }, reply) => {
    // If the import itself gave the browser its cookie, it could replace one that came meanwhile.
    if (!visitor.isProbe) saveIfPossible(() => app.services.players.enrol(visitor));
    return showForm(reply, { chosen: query.game, table: typedTable(reply.request, query.table) });
  });

  app.post(
    '/import',
    {
      bodyLimit: PLAIN_FORM_BYTES,
      // An upload is slow, and belongs to whoever the browser was when it began.
      onRequest: [async (request: FastifyRequest) => identify(request), app.limits.files],
      errorHandler(error, request, reply) {
        const megabytes = PLAIN_FORM_BYTES / MEGABYTE;
        const tooLarge = new TooLargeError({ code: 'import.send-multipart', megabytes });
        return showError(error.statusCode === 413 ? tooLarge : error, request, reply);
      },
    },
    async (request, reply) => {
      const fields: Fields = new Map();
      const given = (name: string): string | undefined => shortField(fields, name);
      const waiting = new AbortController();
      reply.raw.once('close', () => waiting.abort());
      let upload: Upload | undefined;
      let table: TypedTable | undefined;
      try {
        await readFields(request, fields);
        table = typedTable(request, given('table'));
        upload = await uploadOf(fields);
        const checks = given('check') === 'on' && !upload.upToSlip;
        const typed = checks && (await app.services.imports.preview(upload, waiting.signal));
        if (typed) return showCheck(reply, typed, table?.details ?? {}, { table });
        const forStudy = given('view') === 'study';
        const game = await app.services.imports.add(request.visitor, upload, {
          skipBad: fields.has('rest') || given('skip') === 'bad',
          makeCurrent: !forStudy,
          signal: waiting.signal,
          onProgress: (progress) => underWay.set(given('ticket'), progress),
          reviewed: reviewedIn(app),
        });
        if (!forStudy) return showChange(reply, game);
        const { stored } = game;
        const round = table?.attach(stored);
        return goTo(reply, upload.upToSlip ? `/games/${stored.id}` : (round ?? studyPath(stored)));
      } catch (error) {
        return waiting.signal.aborted
          ? reply.hijack()
          : refuse(reply, error, fields, upload, table);
      } finally {
        underWay.delete(given('ticket'));
      }
    },
  );

  app.get('/import/progress', { schema: progressSchema }, async ({ words, query }, reply) => {
    const progress = underWay.get(query.ticket);
    // Once an import has been seen, one answer without it means that it is over.
    const polls = progress ? MOST_POLLS : Number(query.polls) + 1;
    if (polls > MOST_POLLS) return reply.type('text/html').send('');
    const next = pathWith('/import/progress', { ticket: query.ticket, polls });
    return showFragment(reply, 'games/progress', progressView(words, progress, next));
  });
};
