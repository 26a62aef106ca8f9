/** `1 4 4` and `2 5 4` may be two rows of a scoresheet, or six pits. */
import { Match } from '../../rules/match.ts';
import type { Setup } from '../../rules/setup.ts';
import { type Draft, type Item, movesOf, type Token } from '../dialect.ts';
import { digits } from '../dialects/ogn.ts';
import { arePlayable, styleOf } from '../moves.ts';
import { withPitNames } from '../pit-names.ts';
import { recordError } from '../record.ts';

/** So many rows do not count up by chance, so a fault in them is the sheet's. */
const ROWS_OF_A_SHEET = 3;

/** True if rows begin with 1 and 2, and go on upwards or start again. */
export const countUp = (numbers: readonly number[]): boolean =>
  numbers[1] === 2 &&
  numbers.every(
    (number, row) => number >= numbers[row - 1] || (number === 1 && (numbers[row + 1] ?? 2) === 2),
  );

type Head = Token<'move' | 'number'>;
/** The first move or number of each line that has more. */
function rowHeads(body: readonly Item[]): Head[] {
  const items = body.filter((item) => item.kind === 'move' || item.kind === 'number');
  return items.filter(
    ({ kind, line, at }, index) =>
      line !== items[index - 1]?.line &&
      line === items[index + 1]?.line &&
      // The cells of a row share its place, and one with no number has none to find.
      (kind === 'number' || at !== items[index + 1].at),
  );
}

/** Reads the first column as move numbers or as pits. With no headings, refuses what is legal both ways. */
export function rowsOrPits(draft: Draft, setup: Setup): Draft {
  const { body, columns, numbered } = draft;
  const mayBeRows = columns ? columns.number >= 0 : !numbered;
  if (!mayBeRows || styleOf(movesOf(body)) !== 'digits') return draft;
  const heads = new Set<Item>(rowHeads(body));
  const numbers = rowHeads(body).map(({ text }) => Number(text));
  if (!columns && !(heads.has(movesOf(body)[0]) && countUp(numbers))) return draft;

  const asNumber = (item: Item): Item => ({ ...(item as Head), kind: 'number', resumes: false });
  const asPit = (item: Head): Item => ({ ...item, kind: 'move', notation: digits });
  const asRows = body.map((item) => (heads.has(item) ? asNumber(item) : item));
  const asPits = body.map((item) => (item.kind === 'number' ? asPit(item) : item));
  if (columns?.headed) return { ...draft, body: asRows };
  const [match, pits] = [new Match(setup), movesOf(withPitNames(asPits, setup))];
  const isPit = ({ text, names }: Token<'move'>): boolean => text.length === 1 || names === 'round';
  if (!pits.every(isPit) || !arePlayable(match, pits)) return { ...draft, body: asRows };
  if (arePlayable(match, movesOf(withPitNames(asRows, setup)))) {
    throw recordError(pits[0].line, { code: 'record.rows-or-pits' });
  }
  return { ...draft, body: draft.last && heads.size < ROWS_OF_A_SHEET ? asPits : asRows };
}
