import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError, quote } from '../rules/errors.ts';

export const LINE_SHOWN = 70;

/** A file's lines that have a byte past ASCII, each cut to the words around the first such byte. */
export function* nonAsciiLines(
  bytes: Buffer,
): Generator<{ at: number; utf8: boolean; part: Buffer }> {
  const raw = bytes.toString('latin1');
  for (const { 0: rest, index: at } of raw.matchAll(/[\x80-\xff][^\r\n]*/g)) {
    const before = /[^\r\n]*$/.exec(raw.slice(Math.max(0, at - LINE_SHOWN / 2), at))?.[0] ?? '';
    const line = bytes.subarray(at - before.length, at + rest.length);
    yield { at, utf8: isUtf8(line), part: line.subarray(0, 2 * LINE_SHOWN) };
  }
}

const lineAt = (text: string, at: number): number =>
  text
    .slice(0, at)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\n]+/g, '').length + 1;

/** The text of a saved record, by its byte-order mark or else as `encoding` says. Nothing is guessed. */
export function decodeRecord(bytes: Buffer, encoding = 'utf-8'): string {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true });
  if (decoder.encoding === 'utf-8' && bytes.includes(0)) {
    throw new InputError({ code: 'record.not-text' });
  }
  try {
    return decoder.decode(bytes);
  } catch {
    if (decoder.encoding === 'utf-8') {
      for (const { at, utf8 } of nonAsciiLines(bytes)) {
        if (utf8) continue;
        throw new InputError({
          code: 'record.not-utf8',
          line: lineAt(bytes.toString('latin1'), at),
        });
      }
    }
    throw new InputError({ code: 'record.not-encoding', encoding: decoder.encoding });
  }
}

/** A form's text arrives decoded, with this sign for each byte that was not UTF-8. */
export function encodePasted(text: string): Buffer {
  const garbled = text.indexOf('\ufffd');
  if (garbled < 0) return Buffer.from(text);
  throw new InputError({ code: 'record.garbled', line: lineAt(text, garbled) });
}

/** The name of the encoding that a label of the Encoding Standard stands for. */
export function encodingOf(label: string | undefined): string | undefined {
  if (label === undefined) return undefined;
  const encoding = normalizeEncoding(label);
  if (encoding && encoding !== 'replacement') return encoding;
  throw new InputError({ code: 'import.unknown-encoding', given: quote(label) });
}
