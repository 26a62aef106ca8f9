import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { type Progress, RecordRefusal } from '../../play/imports.ts';
import type { Upload } from '../../play/reading.ts';
import { MEGABYTE } from '../../records/record.ts';
import { among, InputError } from '../../rules/errors.ts';
import { GAME_IDS } from '../../rules/game.ts';
import { text, whole } from '../fields.ts';
import { pathWith } from '../forms.ts';
import { showChange } from '../play/show.ts';
import { problemFor } from '../problems.ts';
import { showFragment, showPage, wantsFragment } from '../render.ts';
import { importView, progressView, type Refused } from './import-model.ts';
import { Shelf } from './shelf.ts';
import { acceptUploads, type Field, IMPORT_BODY_BYTES, readFields } from './upload.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'import.missing': Bare;
    'import.both': Bare;
    'import.expired': Bare;
  }
}

/** A longer text is not put back in the form. */
const LONGEST_ECHO = MEGABYTE;
/** A page stops asking about an import that has not arrived after this many answers. */
const MOST_POLLS = 90;

const progressSchema = { querystring: Type.Object({ ticket: text, polls: whole }) };

async function showForm(reply: FastifyReply, refused?: Refused): Promise<FastifyReply> {
  const { words } = reply.request;
  const model = await importView(words, refused);
  if (refused && wantsFragment(reply.request))
    return showFragment(reply, 'games/import-form', model);
  return showPage(reply, 'games/import', model, {
    title: words.t('import.title'),
    section: 'games',
  });
}

export const importRoutes: FastifyPluginAsyncTypebox = async (app) => {
  const shelf = new Shelf();
  const underWay = new Map<string | undefined, Progress>();
  await acceptUploads(app);

  function uploadOf(
    fields: Map<string, Field>,
    given: (name: string) => string | undefined,
  ): Upload {
    const [key, game] = [given('rest'), given('game')];
    const held = key && shelf.get(key);
    if (held) return held;
    if (key) throw new InputError({ code: 'import.expired' });
    if (fields.has('record') && fields.has('file') && given('prefer') !== 'file') {
      throw new InputError({ code: 'import.both' });
    }
    const source = fields.get('file') ?? fields.get('record');
    if (!source) throw new InputError({ code: 'import.missing' });
    return { ...source, game: game === undefined ? game : among('game', game, GAME_IDS) };
  }

  app.get('/import', async (_request, reply) => showForm(reply));

  app.post(
    '/import',
    { bodyLimit: IMPORT_BODY_BYTES, onRequest: app.limits.files },
    async (request, reply) => {
      const fields = new Map<string, Field>();
      const given = (name: string): string | undefined =>
        fields.get(name)?.bytes.toString('utf8', 0, 100);
      let upload: Upload | undefined;
      try {
        await readFields(request, fields);
        upload = uploadOf(fields, given);
        const game = await app.play.imports.add(request.visitor, upload, {
          skipBad: fields.has('rest') || given('skip') === 'bad',
          onProgress: (progress) => underWay.set(given('ticket'), progress),
        });
        return showChange(reply, game);
      } catch (error) {
        const typed = fields.get('record');
        const echoed = typed && !typed.isFile && typed.bytes.length <= LONGEST_ECHO;
        const form = { chosen: given('game'), record: echoed ? typed.bytes.toString() : undefined };
        if (error instanceof RecordRefusal && upload) {
          const rest = error.good > 0 ? { games: error.good, key: shelf.put(upload) } : undefined;
          return showForm(reply.code(400), { ...form, faults: error.faults, rest });
        }
        const { status, fact } = problemFor(error);
        if (status !== 400 && status !== 413) throw error;
        return showForm(reply.code(status), { ...form, faults: [{ fact }] });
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
