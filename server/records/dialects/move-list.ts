/** This site's lists of moves, as a browser copies them: `4 ●3 ✗` is a mistake that captures 3. */
import type { Dialect, Notation } from '../dialect.ts';
import { digits, letters } from './ogn.ts';

const withCapture: Notation = { ...digits, fault: letters.fault };

const GRADES: Record<string, string> = { '★': '!', '✗': '?', '✗✗': '??' };

export const moveList: Dialect = {
  signs: [
    [
      /(\d)[^\S\n]?●(\d{1,3})/y,
      ([, text, mark]) => ({ kind: 'move', notation: withCapture, text, mark }),
    ],
    [/★|✗✗?/y, ([sign]) => ({ kind: 'comment', text: GRADES[sign] })],
  ],
};
