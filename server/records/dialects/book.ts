/** Tournament books of Toguz Kumalak: a date and a place, two numbered players, then the moves. */
import { toguzKumalak } from '../../games/toguz-kumalak.ts';
import { type Dialect, movesOf, type Part } from '../dialect.ts';
import { tidy } from '../record.ts';
import { imply } from '../tags.ts';
import { TUZDYK } from './ogn.ts';

const DATE_AND_PLACE =
  /(\d\d?)\.(\d\d?)\.(\d{4})[.,]?([^\n]{0,200}(?:\n\p{L}[^\n]{0,99}){0,2})\n\s{0,99}/u.source;
/** A name has a word that cannot be moves. The club may have slipped to the next line. */
const player = (number: number): string =>
  `${number}[.)]\\s{0,9}(?=[^\\n(]{0,60}?[^\\P{L}A-Ia-ixXхХ])(\\p{L}[^\\n(]{0,200})(?:\\n?\\(([^()]{0,200})\\)\\.?)?[^\\S\\n]{0,99}`;
const HEADING = new RegExp(`${DATE_AND_PLACE}${player(1)}\\n\\s{0,99}${player(2)}`, 'uy');

/** North's store, both rows from left to right, and South's store. A dash is an empty pit. */
const CELL = `(?:\\d{1,3}|[-–]|${TUZDYK})`;
const DIAGRAM = new RegExp(
  `\\d{1,3}(?:\\s{1,9}${CELL}){18}\\s{1,9}\\d{1,3}(?!\\S|\\s{1,9}${CELL}(?!\\S))`,
  'iy',
);

function heading([, day, month, year, place, ...players]: RegExpExecArray): Part[] {
  const tags = {
    Date: [year, month.padStart(2, '0'), day.padStart(2, '0')].join('.'),
    Site: tidy(place).replace(/\.$/, ''),
    South: players[0],
    SouthTeam: players[1],
    North: players[2],
    NorthTeam: players[3],
  };
  const written = Object.entries(tags).filter(([, text]) => text);
  return [
    { kind: 'heading' },
    ...written.map(([name, text]): Part => ({ kind: 'tag', name, text: tidy(text) })),
  ];
}

function diagram([written]: RegExpExecArray): Part[] {
  const cells = written
    .replace(/[-–]/g, '0')
    .replace(/[^\d\s]/g, 'x')
    .split(/\s+/);
  const counts = [...cells.slice(10, 19), ...cells.slice(1, 10).reverse(), cells[19], cells[0]];
  return [{ kind: 'diagram', text: counts.join('-') }];
}

export const book: Dialect = {
  lines(cursor, draft) {
    const head = cursor.take(HEADING);
    if (head) return heading(head);
    // Only a numbered game can have one, or twenty moves in a row would be taken for it.
    const numbered = draft?.headed && draft.body.slice(-4).some(({ kind }) => kind === 'number');
    const board = numbered && cursor.take(DIAGRAM);
    return board ? diagram(board) : undefined;
  },

  settle(draft) {
    const pairs = draft.headed && /^\d\d$/.test(movesOf(draft.body)[0]?.text ?? '');
    if (pairs) imply(draft, 'Variant', toguzKumalak.variant);
  },
};
