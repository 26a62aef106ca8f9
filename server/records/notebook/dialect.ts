/** Games as people type them. Whatever has to be guessed about those is in this folder. */
import type { Dialect } from '../dialect.ts';
import { rename } from '../tags.ts';
import { nameGame } from './game-in-title.ts';
import { labelledLine, squareBrackets } from './tag-or-remark.ts';
import { lineOfWords } from './words-or-moves.ts';

const RULED_LINE = /```\w{0,9}(?=\n|$)|[-–—=_#~*]{3,}[^\S\n]*(?=\n|$)|[-–—=_#~][^\S\n]*(?=\n|$)/y;

export const notebook: Dialect = {
  signs: [
    [/\[([^[\]]*)\]/y, squareBrackets],
    [/\[/y, () => ({ kind: 'fault', fact: { code: 'record.bad-tag' } })],
  ],

  lines(cursor, draft) {
    if (cursor.take(RULED_LINE)) return [{ kind: 'filler' }];
    const tags = labelledLine(cursor);
    if (tags) return tags;
    const words = lineOfWords(cursor, draft);
    return words && [words];
  },

  settle(draft, chosen) {
    rename(draft, { Player1: 'South', Player2: 'North' });
    if (!chosen) nameGame(draft);
  },
};
