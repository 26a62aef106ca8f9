/** Tells a line of words from a line of moves. */
import type { Cursor, Draft, Part } from '../dialect.ts';
import { LONGEST_PART } from '../record.ts';
import { versusIn } from './heading.ts';
import { withoutEmptyCells } from './tag-or-remark.ts';
import { verdictIn } from './verdict.ts';

const LINE = /[^\n]*/y;
/** Shaped like a word, though "face" is also four moves, with any `a` or `de` before it, or an initial. */
const WORD =
  /(?<![\p{L}\p{M}])(?:(?:(?:[Aa]|[a-i]{2}) )?(?![A-Ia-i]{2}\b)\p{Lu}?\p{M}?(?:\p{Ll}\p{M}{0,2}){2,40}|(?!(?:[A-F][G-L])+[A-F]?\b)\p{Lu}{3,40}|\p{Lu}\p{Ll}(?<![A-I][a-i])|(?<!^\d{1,4}\.?)\p{Lo}{1,40}|[A-Z]\.(?!\d))(?!\p{L})/gu;
/** Dates, times and years, or a word and a number that may count games. `9-13-12` is a turn in Kalah. */
const COUNTS =
  /\b(?!(?:[89]|1[0-3])(?:-(?:[89]|1[0-3])){2}\b)\d{1,4}[./-]\d\d?[./-]\d{2,4}\b|\b\d\d?:\d\d\b|\b(?:\d\d?(?: \p{L}{2,12}){1,3}|\p{L}{3,12} \d\d?),? \d{4}\b|\b\d{4}\b|\b\d{1,3}\p{Ll}{2}\b|[№#] ?\d{1,4}|(?<!\p{L})(\p{L}{2,20}) ?\d{1,3}\b(?![./]\d\d?[./]\d\d)[.:)]?/gu;
const REMARK = /[{([]|(?<!:)\/\//;
const MOST_SUSPECTS = 20;

/** A line has more words than moves, and no numbered move. */
export function lineOfWords(cursor: Cursor, draft: Draft | undefined): Part[] | undefined {
  const { vocabulary, meaning } = cursor;
  const line = cursor.peek(LINE)?.[0] ?? '';
  const [lead] = line.split(draft?.tags.size ? /[{([]|(?<=\s); |(?<!:)\/\// : REMARK, 1);
  if (line.length > LONGEST_PART || !/[^\d\s.]|^\d+\.\d+\.\d+\.?\s*$/.test(lead)) return undefined;
  // Names such as Ed and Dad are spelled with moves, and so is the Spanish label Fecha.
  const [versus] = versusIn(lead, vocabulary) ?? [];
  const isWord = (word: string): boolean => /[^A-Ia-i. ]/.test(word) || meaning(word) !== '';
  const bare = (versus ? line.replace(versus, ' ') : line).replace(COUNTS, (count, word) =>
    !word || /^(?:count|Variant)$/.test(meaning(word)) ? ' ' : count,
  );
  const words = lead.match(WORD) ?? [];
  const heads = words.some((word) => word.length > 3) && cursor.peek(/\n\s{0,99}\[/y, line.length);
  if (!versus && !heads && !words.some(isWord) && (bare === line || /[\p{L}\d]/u.test(bare)))
    return undefined;

  const suspects: Part[] = [];
  let spare = words.length + (verdictIn(line, vocabulary) ? 4 : 0);
  for (const part of cursor.partsOf(bare.replace(/\([^()]*\)/g, ' ').replace(WORD, ' '))) {
    if (part.kind === 'position' || (part.kind === 'tag' && !part.orRemark)) return undefined;
    // J to L are more often initials.
    const move = part.kind === 'move' && !/[J-L]/.test(part.text);
    if (move && (--spare < 0 || suspects.at(-1)?.kind === 'number')) return undefined;
    const suspect = move || part.kind === 'number' || part.kind === 'result';
    if (suspect && suspects.push(part) > MOST_SUSPECTS) suspects.splice(1, 1);
  }
  if (/(?<!\S)1[.)]$/.test(bare.trimEnd())) return undefined;
  cursor.take(LINE);
  return [{ kind: 'words', text: withoutEmptyCells(line), suspects }];
}
