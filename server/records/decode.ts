import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError } from '../rules/errors.ts';

/** Without a list, short records are misread. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'windows-1251'];

/** The text of a saved record. Every byte is weighed, since the only accent may be in the last game. */
export function decodeRecord(bytes: Buffer): string {
  // A form with no file chosen sends an empty one.
  if (bytes.length === 0) return '';
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length,
  });
  const text = encoding ? iconv.decode(bytes, encoding) : undefined;
  if (text === undefined || text.includes('\0')) throw new InputError({ code: 'record.not-text' });
  return text;
}
