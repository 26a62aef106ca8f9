/** A scoresheet from a spreadsheet: a row for each move number, then South's move and North's. */
import { NORTH, type Side, SOUTH } from '../../rules/position.ts';
import type { Columns, Cursor, Dialect, Draft, Notation, Part } from '../dialect.ts';
import { countUp } from '../notebook/rows-or-pits.ts';
import { labelled } from '../notebook/tag-or-remark.ts';
import { tidy } from '../record.ts';
import { isResult, standardResult } from '../result.ts';
import { mayBeTurn } from './turns.ts';

/**
 * A line, between the empty cells that the cursor has passed and anything that makes it too long.
 * A quoted cell may hold line ends.
 */
const ROW =
  /(?<=(?:^|\n)\ufeff?([,;\t ]{0,20}))(?:(?<![^,;\t\n])"(?:[^"]|""){0,999}"(?![^,;\t\n])|[^\n]){1,2000}(?=(.?))/y;
/** A delimiter in a tag or a comment parts no cells. */
const HAS_CELLS = /[^\n,;\t[{]{0,500}[,;\t]|"/y;
const ROWS_BELOW = /[^\n]*((?:\n[^\n]{0,500}){1,10})/y;
/** `Move South North`, from a sheet that has lost its tabs. */
const SPACED = /\S{1,20} +(\p{L}{1,20}) +(\p{L}{1,20})(?= *\n+1\.? )/uy;
const NUMBER = /^\d{1,5}\.?$/;

const LONGEST_TURN = 20;
const DELIMITER = /[,;\t]/;
const CELLS = new Map(
  [...',;\t'].map((end) => [
    end,
    new RegExp(`(?: *"((?:[^"]|"")*)" *|((?:\\([^()]*\\)|\\{[^{}]*\\}|[^${end}])*))${end}`, 'gy'),
  ]),
);

/** Without the empty ones at the end. A column with a gap in it may be saved as `4.0`. */
function cellsOf(row: string, delimiter: string): string[] {
  const cells = Array.from(`${row}${delimiter}`.matchAll(CELLS.get(delimiter) as RegExp), (found) =>
    tidy(found[1]?.replaceAll('""', '"') ?? found[2]).replace(/^(\d+)\.0$/, '$1'),
  );
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

const delimiterOf = (row: string): string =>
  DELIMITER.exec(row.replace(/"[^"]*"/g, ''))?.[0] ?? ',';

const isOne = (cell = ''): boolean => /^1\.?$/.test(cell);

const isMoves = (parts: readonly Part[]): boolean =>
  parts.some(({ kind }) => kind === 'move') &&
  parts.every(({ kind }) => kind === 'move' || kind === 'comment' || kind === 'result');

/** Round brackets are a remark here, except the store that PlayOK's players write after a move. */
const partsIn = (cell: string, cursor: Cursor): Part[] => [
  ...cursor.partsOf(cell.replace(/\((?!\d+\))([^(){}]*)\)/g, '{$1}')),
];

/** Digits do not say whose move they are, but a column does. */
function playedBy(side: Side, part: Part): Part {
  if (part.kind !== 'move' || part.notation.style !== 'digits') return part;
  const fault: Notation['fault'] = (written, move) =>
    move.side === side
      ? part.notation.fault(written, move)
      : { code: 'record.wrong-column', move: written.text };
  return { ...part, notation: { ...part.notation, fault } };
}

/** South's move comes first wherever its column stands, unless the game is from a position. */
function partsOfRow(cells: string[], columns: Columns, cursor: Cursor, draft?: Draft): Part[] {
  const { number, sides = [number + 1, number + 2] } = columns;
  const late = draft?.position || draft?.tags.has('fen') ? 0 : sides[SOUTH] + 0.5;
  const place = (column: number): number => Math.max(column, column === sides[NORTH] ? late : 0);
  const inOrder = [...cells.entries()].sort(([a], [b]) => place(a) - place(b));
  const parts = inOrder.flatMap(([column, cell]): Part[] => {
    if (column === number || /^[-–—.…]*$/.test(cell)) return [];
    if (cell.length > LONGEST_TURN && !sides.includes(column))
      return [{ kind: 'comment', text: cell }];
    const read = partsIn(cell, cursor);
    if (!sides.includes(column)) {
      // Moves in a further column are played, so that two sheets side by side are refused.
      const played = (columns.sides ? number < 0 : column > number) && isMoves(read);
      // A score there may be a running one.
      return played || /^(?:1-0|0-1|1\/2-1\/2)$/.test(standardResult(cell))
        ? read
        : [{ kind: 'comment', text: cell }];
    }
    const side = column === sides[SOUTH] ? SOUTH : NORTH;
    const known = columns.sides || (side === NORTH && !/\w/.test(cells[sides[SOUTH]]));
    return known ? read.map((part) => playedBy(side, part)) : read;
  });
  // A printed sheet has more numbered rows than the game needed.
  if (!parts.some((part) => part.kind === 'move' || mayBeTurn(part)))
    return [...parts, { kind: 'filler' }];
  const text = cells[number]?.replace('.', '');
  return text ? [{ kind: 'number', text, resumes: false }, ...parts] : parts;
}

type Layout = Omit<Columns, 'delimiter'>;
/** The columns that `heads` name, if they are a row of headings over `rows`. */
function columnsUnder(heads: string[], rows: string[][], cursor: Cursor): Layout | undefined {
  const [first = [], second] = rows;
  if (first.length < 2 || heads.some((head) => /^\d+\.?$|: /.test(head))) return undefined;
  const named = heads.map((head) => cursor.meaning(head.replace(/(?:['’]s?)? \D*$/, '')));
  const sides = [named.indexOf('South'), named.indexOf('North')] as const;
  // A column that numbers games begins with 1 too, but does not go up.
  const number = first.findIndex(
    (cell, column) => !sides.includes(column) && isOne(cell) && !isOne(second?.[column]),
  );
  if (!sides.includes(-1)) {
    if (!/^(?:\d|[A-Ia-i]+\b)/.test(first[sides[SOUTH]] || first[sides[NORTH]])) return undefined;
    const usual = sides.includes(0) ? -1 : 0;
    return { number: number < 0 ? usual : number, headed: true, sides };
  }
  const fits = number >= 0 && heads.length >= Math.max(number + 3, first.length);
  return fits && heads[number + 1] ? { number, headed: true } : undefined;
}

/** Begins a sheet at its row of headings, or at its first row if it has none. */
function opening(row: string, cursor: Cursor, draft: Draft | undefined): Part[] | undefined {
  const delimiter = delimiterOf(row);
  const cells = cellsOf(row, delimiter);
  const number = cells.findIndex(Boolean);
  const isFirst = cells[number] === '1';
  if (cells.length < 2 || (!isFirst && NUMBER.test(cells[number]))) return undefined;
  const below = (cursor.peek(ROWS_BELOW)?.[1] ?? '')
    .split('\n')
    .filter((line) => /[^-–—\s,;"]/.test(line))
    .slice(0, isFirst ? undefined : 2)
    .map((line) => cellsOf(line, delimiter));
  if (!isFirst) {
    const columns = columnsUnder(cells, below, cursor);
    return columns && [{ kind: 'columns', columns: { ...columns, delimiter } }];
  }
  const amongPits = draft?.moves && !draft.result && !draft.columns;
  const numbers = [cells, ...below].map((each) => (each[number + 1] ? Number(each[number]) : NaN));
  if (amongPits || draft?.headed || !countUp(numbers.filter(Number.isInteger))) return undefined;
  const columns = { delimiter, number, headed: false };
  return [{ kind: 'columns', columns }, ...partsOfRow(cells, columns, cursor)];
}

function nextRow(row: string, columns: Columns, cursor: Cursor, draft: Draft): Part[] | undefined {
  const { number, sides = [number + 1, number + 2], delimiter } = columns;
  const cells = cellsOf(row, delimiter);
  const moved = (column: number): boolean => isMoves(partsIn(cells[column] ?? '', cursor));
  const isRow = cells[number] ? NUMBER.test(cells[number]) : sides.some(moved);
  return isRow ? partsOfRow(cells, columns, cursor, draft) : undefined;
}

/** A row above or below the moves, such as `South,Ann` or `"Club night","",""`. */
function otherRow(row: string, cursor: Cursor): Part[] | undefined {
  const cells = cellsOf(row, delimiterOf(row)).filter(Boolean);
  const pair = cells.length === 2 && !/^\p{L}+[,;]? (?![12][,;\t])/u.test(row);
  const part = pair && labelled(cells[0].replace(/ ?:$/, ''), cells[1], cursor);
  if (part) return [part];
  if (cells.length === 1 && isResult(cells[0])) return [{ kind: 'result', text: cells[0] }];
  const text = cells.join(', ');
  if (!/^[,;\t]*".*[,;\t]"*$/s.test(row) || !/^$|[^\P{L}A-Ia-i]/u.test(text)) return undefined;
  const suspects = partsIn(text, cursor).filter(({ kind }) => kind === 'result');
  return [text ? { kind: 'words', text, suspects } : { kind: 'filler' }];
}

export const sheet: Dialect = {
  lines(cursor, draft) {
    const sides = cursor.peek(SPACED)?.slice(1).map(cursor.meaning);
    const columns = { delimiter: '\t', number: 0, headed: true };
    if (`${sides}` === 'South,North' && cursor.take(SPACED)) return [{ kind: 'columns', columns }];
    const found = cursor.peek(HAS_CELLS) && cursor.peek(ROW);
    if (!found || found[2]) return undefined;
    const row = found[1] + found[0];
    const next = draft?.columns && nextRow(row, draft.columns, cursor, draft);
    const typed = draft?.moves && !draft.columns;
    const parts =
      next || opening(row, cursor, draft) || (typed ? undefined : otherRow(row, cursor));
    if (parts) cursor.take(ROW);
    return parts;
  },
};
