/** The fields of `POST /import`, which may be far larger than those of any other form. */
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { pacer } from '../../play/pace.ts';
import { RECORD_LIMITS, recordTooLarge } from '../../records/record.ts';
import { InputError, shorten } from '../../rules/errors.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'import.cut-off': Bare;
  }
}

/** Percent-encoding can triple the size of a pasted record. */
export const IMPORT_BODY_BYTES = 3 * RECORD_LIMITS.bytes + 1024;
const MOST_FIELDS = 8;
const PIECE_BYTES = 128 * 1024;
const FORM = 'application/x-www-form-urlencoded';

export interface Field {
  readonly bytes: Buffer;
  readonly isFile: boolean;
}

export async function acceptUploads(app: FastifyInstance): Promise<void> {
  app.removeContentTypeParser(FORM);
  app.addContentTypeParser(FORM, { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  await app.register(multipart, {
    limits: {
      fileSize: RECORD_LIMITS.bytes,
      fieldSize: RECORD_LIMITS.bytes + 1,
      parts: MOST_FIELDS,
    },
  });
}

/** A piece at a time, since decoding the largest form at once would hold up other players. */
async function unescaped(escaped: Buffer): Promise<Buffer> {
  const pieces: Buffer[] = [];
  const pace = pacer();
  for (let start = 0; start < escaped.length; await pace()) {
    let end = start + PIECE_BYTES;
    const cutEscape = escaped.subarray(end - 2, end).indexOf('%');
    if (cutEscape >= 0) end += cutEscape - 2;
    // To bytes and not to text, as a piece may end inside a character.
    const piece = unescape(escaped.toString('latin1', start, end).replaceAll('+', ' '));
    pieces.push(Buffer.from(piece, 'latin1'));
    start = end;
  }
  return Buffer.concat(pieces);
}

async function* formFields(body: Buffer): AsyncGenerator<[string, Field]> {
  for (let rest = body, fields = 0; rest.length > 0 && fields < MOST_FIELDS; fields++) {
    const end = rest.indexOf('&');
    const pair = end < 0 ? rest : rest.subarray(0, end);
    const equals = pair.indexOf('=');
    rest = rest.subarray(pair.length + 1);
    if (equals < 0) continue;
    const bytes = await unescaped(pair.subarray(equals + 1));
    yield [pair.toString('latin1', 0, equals), { bytes, isFile: false }];
  }
}

async function* multipartFields(request: FastifyRequest): AsyncGenerator<[string, Field]> {
  try {
    for await (const part of request.parts()) {
      const isFile = part.type === 'file';
      if (!isFile && part.valueTruncated) throw recordTooLarge();
      const bytes = isFile ? await part.toBuffer() : Buffer.from(String(part.value));
      yield [part.fieldname, { bytes, isFile }];
    }
  } catch (error) {
    if (error instanceof InputError || (error as { statusCode?: number }).statusCode) throw error;
    throw new InputError({ code: 'import.cut-off' });
  }
}

/** Fills `fields` as it goes, so that the form can be shown again after an error. */
export async function readFields(
  request: FastifyRequest,
  fields: Map<string, Field>,
): Promise<void> {
  const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  for await (const [name, field] of request.isMultipart()
    ? multipartFields(request)
    : formFields(body)) {
    if (fields.has(name))
      throw new InputError({ code: 'field.repeated', field: shorten(name, 40) });
    if (field.bytes.length > RECORD_LIMITS.bytes) throw recordTooLarge();
    if (/\S/.test(field.bytes.toString('latin1'))) fields.set(name, field);
  }
}
