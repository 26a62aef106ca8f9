/** The ways out for a file that is not UTF-8. */
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { LINE_SHOWN, nonAsciiLines } from '../../records/decode.ts';
import { shorten } from '../../rules/errors.ts';

/** The encodings that Windows programs usually save in, which a player is asked to choose among. */
const WINDOWS_ENCODINGS = [
  'windows-1252',
  'windows-1251',
  'windows-1250',
  'windows-1254',
  'windows-1257',
  'windows-1253',
] as const;

const LINES_SAMPLED = 3;

export interface Sample {
  readonly encoding: (typeof WINDOWS_ENCODINGS)[number];
  readonly lines: readonly string[];
}

/**
 * How a file that is not UTF-8 would read in each usual encoding. The lines are its first few that
 * are not ASCII, of those that are UTF-8 and of those that are not, so a file that mixes two
 * encodings looks right in none. A file with a byte-order mark leaves no choice.
 */
export function samplesOf(bytes: Buffer): Sample[] {
  if (getBOMEncoding(bytes)) return [];
  const parts = new Map<string, Buffer>();
  const room = { utf8: 1, other: LINES_SAMPLED };
  for (const { utf8, part } of nonAsciiLines(bytes)) {
    const key = part.toString('latin1');
    if (!parts.has(key) && room[utf8 ? 'utf8' : 'other']-- > 0) parts.set(key, part);
    if (room.utf8 <= 0 && room.other <= 0) break;
  }
  return WINDOWS_ENCODINGS.map((encoding) => ({
    encoding,
    lines: [...parts.values()].map((part) => shorten(legacyHookDecode(part, encoding), LINE_SHOWN)),
  }));
}
