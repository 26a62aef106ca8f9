/** The fields of `POST /import`, which may be far larger than those of any other form. */
import multipart, { type MultipartFile } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { MEGABYTE, RECORD_LIMITS, recordTooLarge } from '../../records/record.ts';
import { InputError, shorten } from '../../rules/errors.ts';

/** A larger URL-encoded form would hold up other players while it was decoded. */
export const PLAIN_FORM_BYTES = MEGABYTE;
const MOST_FIELDS = 12;

/** A file is its bytes, and its name is one more field. */
export type Fields = Map<string, string | Buffer>;
export const FILE_NAME = 'file name';

export async function acceptUploads(app: FastifyInstance): Promise<void> {
  await app.register(multipart, {
    limits: {
      fileSize: RECORD_LIMITS.bytes,
      fieldSize: RECORD_LIMITS.bytes + 1,
      parts: MOST_FIELDS,
    },
  });
}

/** The part's own `toBuffer` would keep its copy for as long as the request lasts. */
async function bytesOf({ file }: MultipartFile): Promise<Buffer> {
  const bytes = Buffer.concat(await file.toArray());
  if (file.truncated) throw recordTooLarge();
  return bytes;
}

/** Without the invisible characters, some of which would turn the text round it backwards. */
const plainName = ({ filename = '' }: MultipartFile): string => filename.replace(/\p{Cf}/gu, '');

async function* multipartFields(
  request: FastifyRequest,
): AsyncGenerator<[string, string | Buffer]> {
  try {
    for await (const part of request.parts()) {
      if (part.type !== 'file' && part.valueTruncated) throw recordTooLarge();
      yield [part.fieldname, part.type === 'file' ? await bytesOf(part) : String(part.value)];
      if (part.type === 'file' && part.fieldname === 'file') yield [FILE_NAME, plainName(part)];
    }
  } catch (error) {
    if (error instanceof InputError || (error as { statusCode?: number }).statusCode) throw error;
    throw new InputError({ code: 'import.cut-off' });
  }
}

/** Fills `fields` as it goes, so that the form can be shown again after an error. */
export async function readFields(request: FastifyRequest, fields: Fields): Promise<void> {
  const given = request.isMultipart()
    ? multipartFields(request)
    : Object.entries(request.body as Record<string, string | string[]>);
  for await (const [name, field] of given) {
    if (fields.has(name) || Array.isArray(field)) {
      throw new InputError({ code: 'field.repeated', field: shorten(name, 40) });
    }
    if (Buffer.byteLength(field) > RECORD_LIMITS.bytes) throw recordTooLarge();
    if (typeof field === 'string' ? /\S/.test(field) : field.length > 0) fields.set(name, field);
  }
}
