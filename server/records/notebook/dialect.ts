/** Games as people type them. What cannot be mistaken is read, and the rest is kept as text. */
import type { Cursor, Dialect, Part } from '../dialect.ts';
import { nameGame } from './heading.ts';
import { labelledLine, squareBrackets } from './tag-or-remark.ts';
import { lineOfWords } from './words-or-moves.ts';

/** A ruled line, a fence round code, or Excel's note of its delimiter. */
const RULED_LINE =
  /(?:"?sep=[,;\t]"?|```\w{0,9}|[-–—=_#~*|]{3,}|[-–—=_#~](?:[-–—,;\t]{1,99})?)[^\S\n]*(?=\n|$)/y;
/** The brackets round `[3, 5, 9]`, as a program prints a list. */
const LIST = /(?<=^|\n|[:=] ?)\[(?=\s*\d\d?\s*,[\d\s,]*\])|\](?<=\[[\d\s,]*\])/y;
/** A `+` after a capture, and a dash, a bar or an arrow between moves. */
const SIGN = /(?<=[\dA-LX)])\+(?!\d)|-?[|>→]|[-–—](?= |(?<=[A-L].)[A-L]|(?<=[.)] ?\d\d.)\d)/iy;

const ruled = (cursor: Cursor): Part[] | null => cursor.take(RULED_LINE) && [{ kind: 'filler' }];

export const notebook: Dialect = {
  signs: [
    [new RegExp(`${LIST.source}|${SIGN.source}`, 'iy'), () => ({ kind: 'filler' })],
    [/\/\/([^\n]*)/y, ([, text]) => ({ kind: 'comment', text })],
    [/\[([^[\]]*)\]/y, squareBrackets],
    [/\[/y, () => ({ kind: 'fault', fact: { code: 'record.bad-tag' } })],
  ],
  lines: (cursor, draft) => ruled(cursor) ?? labelledLine(cursor) ?? lineOfWords(cursor, draft),
  settle: nameGame,
};
