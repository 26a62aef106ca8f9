/** `1 4 4` and `2 5 4` may be two rows of a scoresheet, or six pits. */
import { Match } from '../../rules/match.ts';
import { NORTH, SOUTH } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { type Draft, type Item, movesOf, type Token } from '../dialect.ts';
import { digits } from '../dialects/ogn.ts';
import { arePlayable, styleOf } from '../moves.ts';
import { withPitNames } from '../pit-names.ts';
import { recordError } from '../record.ts';
import { sideNamed } from './tag-or-remark.ts';

/** So many rows do not count up by chance, so a fault in them is the sheet's. */
const ROWS_OF_A_SHEET = 3;

/** True if rows begin with 1 and 2, and go on upwards or start again. */
export const countUp = (numbers: readonly number[]): boolean =>
  numbers[1] === 2 &&
  numbers.every(
    (number, row) => number >= numbers[row - 1] || (number === 1 && (numbers[row + 1] ?? 2) === 2),
  );

/** The first move or number of each line that has more. */
function rowHeads(body: readonly Item[]): Token<'move' | 'number'>[] {
  const items = body.filter((item) => item.kind === 'move' || item.kind === 'number');
  return items.filter(
    ({ kind, line, at }, index) =>
      line !== items[index - 1]?.line &&
      line === items[index + 1]?.line &&
      // The cells of a row share its place, and one with no number has none to find.
      (kind === 'number' || at !== items[index + 1].at),
  );
}

/** `Move South North`, from a sheet that has lost its tabs. */
function isHeadings(item: Item): boolean {
  const [, south = '', north = '', more] = item.kind === 'words' ? item.text.split(' ', 4) : [];
  return !more && sideNamed(south) === SOUTH && sideNamed(north) === NORTH;
}

/** Reads the first column as move numbers or as pits. With no headings, refuses what is legal both ways. */
export function rowsOrPits(draft: Draft, setup: Setup, alone: boolean): Draft {
  const { body, columns, numbered } = draft;
  const mayBeRows = columns ? columns.number >= 0 : !numbered;
  if (!mayBeRows || styleOf(movesOf(body)) !== 'digits') return draft;
  const heads = new Set<Item>(rowHeads(body));
  const numbers = rowHeads(body).map(({ text }) => Number(text));
  const headings = body.find((item, at) => heads.has(body[at + 1]) && isHeadings(item));
  const counts = heads.has(movesOf(body)[0]) && (headings ? numbers[0] === 1 : countUp(numbers));
  if (!columns && !counts) return draft;

  const asRows = body.flatMap((item): Item | [] => {
    if (item === headings) return [];
    return heads.has(item) ? { ...(item as Token<'move'>), kind: 'number', resumes: false } : item;
  });
  const asPits = body.map(
    (item): Item =>
      item.kind === 'number' ? { ...item, kind: 'move', notation: digits, mark: undefined } : item,
  );
  if (columns?.headed || headings) return { ...draft, body: asRows };
  const [match, pits] = [new Match(setup), movesOf(withPitNames(asPits, setup))];
  const isPit = ({ text, names }: Token<'move'>): boolean => text.length === 1 || names === 'round';
  if (!pits.every(isPit) || !arePlayable(match, pits)) return { ...draft, body: asRows };
  if (arePlayable(match, movesOf(withPitNames(asRows, setup)))) {
    throw recordError(pits[0].line, { code: 'record.rows-or-pits' });
  }
  return { ...draft, body: alone && heads.size < ROWS_OF_A_SHEET ? asPits : asRows };
}
