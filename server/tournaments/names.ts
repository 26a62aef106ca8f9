import { foldName } from '../records/names.ts';
import { tidy } from '../records/record.ts';
import { InputError, quote } from '../rules/errors.ts';
import { LIMITS } from './tournament.ts';

/** A list's number or bullet, or a spreadsheet's column of numbers. */
const MARKER = /^\s*(?:\d{1,3}[.)]\s*(?=\p{L})|\d{1,3}\t|[-–•*]\s+)/u;
/** A spreadsheet quotes a cell that holds a comma or a quote. */
const QUOTED = /^"(.*)"$/;

export function checkName(typed: string): string {
  const name = tidy(typed);
  if (name.length <= LIMITS.name) return name.normalize();
  throw new InputError({ code: 'cup.long-name', name: quote(name), most: LIMITS.name });
}

/** One name a line, perhaps with a comma after it. Empty lines are passed over, and so is a column's heading on the first. */
export const readNames = (text: string, headings: readonly string[] = []): string[] =>
  text
    .split(/[\r\n\u2028]+/)
    .map((line) => tidy(line.replace(MARKER, '')).replace(/[,;]$/, ''))
    .map((line) => checkName(QUOTED.exec(line)?.[1].replaceAll('""', '"') ?? line))
    .filter(Boolean)
    .filter((name, at) => at > 0 || !headings.map(foldName).includes(foldName(name)));

export function checkField(names: readonly string[]): void {
  const { fewest, most } = LIMITS;
  if (names.length < fewest || names.length > most)
    throw new InputError({ code: 'cup.field', fewest, most, given: names.length });
  const keys = names.map(foldName);
  const twice = names.filter(
    (_, at) => keys.indexOf(keys[at]) === at && keys.lastIndexOf(keys[at]) > at,
  );
  if (twice.length > 0) throw new InputError({ code: 'cup.same-name', names: { and: twice } });
}
