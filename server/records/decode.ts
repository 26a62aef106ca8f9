import { InputError } from '../rules/errors.ts';

/** Node 20's decoder takes Windows-1252 for Latin-1, so bytes 0x80 to 0x9F are mapped here. */
const WINDOWS_1252 = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

/** UTF-16 shows itself by a byte-order mark, or by the zero bytes beside its ASCII characters. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  const sample = bytes.subarray(0, 4096);
  sample.forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  if (Math.max(...zeros) * 8 <= sample.length) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join(
      '',
    );
  }
}

/** The text of a saved record, in UTF-8, UTF-16 or Windows-1252. */
export function decodeRecord(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new InputError('file is not text. Save the record as plain text');
  return text;
}
