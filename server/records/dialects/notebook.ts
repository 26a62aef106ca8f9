/** Games as people type them: titles, `South: Name` lines, and remarks in square brackets. */
import { gameByName } from '../../rules/games.ts';
import type { Cursor, Dialect, Part } from '../dialect.ts';
import { LONGEST_PART, tidy } from '../record.ts';
import { RESULT } from '../result.ts';
import { gameFollows, KNOWN_TAGS } from '../tags.ts';

const QUOTES = /^["'“”„‘’‚«»]|["'“”‘’«»]$/g;

/** Square brackets hold a tag typed loosely, or a remark. */
function squareBrackets(found: RegExpExecArray): Part {
  const remark = tidy(found[1]);
  const [label, name] = /^([a-z]\w*) ?[:=]? ?/i.exec(remark) ?? [];
  if (!label || found[1].includes('\n')) return { kind: 'comment', text: remark };
  const value = remark.slice(label.length);
  const text = value.replace(QUOTES, '');
  const signs = [KNOWN_TAGS.has(name.toLowerCase()), text.length === value.length - 2];
  if (!signs.includes(true)) return { kind: 'comment', text: remark };
  const sure = !signs.includes(false) || gameFollows(found);
  return { kind: 'tag', name, text: text.trim(), orRemark: sure ? undefined : remark };
}

/** Labels that stand for a tag, beside the tags' own names. */
const LABELS = new Map(
  Object.entries({
    South: ['sul', 'sur', 'sud', 'юг', 'белые', 'оңтүстік', 'бастаушы'],
    North: ['norte', 'nord', 'север', 'чёрные', 'черные', 'солтүстік', 'қостаушы'],
    Variant: ['game'],
    FEN: ['position'],
    Site: ['place'],
  }).flatMap(([tag, labels]) => labels.map((label) => [label, tag])),
);
const LABELLED =
  /(\p{L}{2,20})[^\S\n]{0,9}:([^\n]{0,500}?)(?=[,; \t]{1,9}(?:north|black) ?:|\n|$)/iuy;
const BETWEEN_LABELS = /[,; \t]{1,9}(?=\p{L})/uy;
const LABELLED_RESULT = new RegExp(
  `(?:result|resultado|résultat|результат|нәтиже|score)[: \\t]{1,9}(${RESULT.source})(?![-–\\d])`,
  'iy',
);

function labelled(cursor: Cursor): Part | undefined {
  const result = cursor.take(LABELLED_RESULT);
  if (result) return { kind: 'result', text: result[1], labelled: true };
  const found = cursor.peek(LABELLED);
  if (!found) return undefined;
  const [label, text] = [found[1].toLowerCase(), tidy(found[2])];
  const name = KNOWN_TAGS.get(label) ?? LABELS.get(label);
  if (!name || (label === 'game' && !gameByName(text))) return undefined;
  if (/(?:^| )1 ?\. ?(?:[A-I]|\d\d?)(?: |$)/.test(text)) return undefined;
  cursor.take(LABELLED);
  const sure = gameFollows(found) || found.input[found.index + found[0].length]?.trim();
  return { kind: 'tag', name, text, orRemark: sure ? undefined : found[0] };
}

const LINE = /[^\n]*/y;
const RULED_LINE = /[-–—=_#~*]{3,}[^\S\n]*(?=\n|$)|[-–—=_#~][^\S\n]*(?=\n|$)/y;
/** Shaped like a word, though "face" is also four moves. */
const WORD =
  /(?<![\p{L}\p{M}])(?:\p{Lu}?\p{M}?(?:\p{Ll}\p{M}{0,2}){2,40}|\p{Lu}{3,40}|\p{Lo}{1,40})(?!\p{L})/gu;
/** Numbers that are plainly not moves: dates, times, and those of games and rounds. */
const COUNTS =
  /\b\d{1,4}[./-]\d\d?[./-]\d{2,4}\b|\b\d\d?:\d\d\b|\b(?:\d\d? \p{L}{3,12}|\p{L}{3,12} \d\d?),? \d{4}\b|\b\d{4}\b|\b\d{1,3}(?:st|nd|rd|th)\b|(?:game|round|board|table|match|партия|тур|ойын|№|#) ?\d{1,4}[.:)]?/giu;
const MOST_SUSPECTS = 20;

const isSureWord = (word: string): boolean => word.length > 2 && /[^A-Ia-i]/.test(word);

/** Weighs a line's words against what looks like moves. */
function isProse(line: string, cursor: Cursor): boolean {
  let words = 0;
  const rest = line.replace(WORD, (word) => {
    if (word.length < 3 && /^[A-Ia-i]+$/.test(word)) return word;
    words++;
    return ' _ ';
  });
  let last: Part | undefined;
  let gameBegun = false;
  for (const part of cursor.partsOf(rest.replace(/\b[A-Z]\./g, ' _ '))) {
    if (part.kind === 'position' || (part.kind === 'tag' && !part.orRemark)) return false;
    gameBegun ||= part.kind === 'number' && part.text === '1';
    if (part.kind === 'move' && (gameBegun || last?.kind === 'number' || --words < 0)) return false;
    last = part;
  }
  return !(gameBegun && last?.kind === 'number');
}

/** The first word of a line, and whatever in it could be a move, a move number or a result. */
function suspectsIn(line: string, cursor: Cursor): Part[] {
  const suspects: Part[] = [];
  const rest = line.replace(/\([^()]*\)|\)/g, ' ').replace(WORD, (word) => {
    if (!isSureWord(word) && !/^[a-i]{3}/.test(word)) return word;
    suspects[0] ??= { kind: 'word', text: word };
    return ' ';
  });
  for (const part of cursor.partsOf(rest)) {
    const suspect = part.kind === 'move' || part.kind === 'number' || part.kind === 'result';
    if (suspect && suspects.push(part) === MOST_SUSPECTS) break;
  }
  return suspects;
}

function words(cursor: Cursor): Part | undefined {
  const found = cursor.peek(LINE);
  if (!found) return undefined;
  const [line] = found;
  if (line.length > LONGEST_PART) return undefined;
  const [lead] = line.split(/[{([]/, 1);
  if (!/[^\d\s.]/.test(lead) && !/^\d{1,4}\.\d\d?\.\d{2,4}\.?\s*$/.test(line)) return undefined;
  const bare = line.replace(COUNTS, ' ');
  const shaped = lead.match(WORD) ?? [];
  const heads = shaped.some((word) => word.length > 3) && /\n\s{0,99}\[/y.test(after(found));
  const dated = bare !== line && !/[\p{L}\d]/u.test(bare) && /\D\d/.test(line);
  if (!(shaped.some(isSureWord) || heads || dated) || !isProse(bare, cursor)) return undefined;

  cursor.take(LINE);
  return { kind: 'words', text: tidy(line), suspects: suspectsIn(bare, cursor) };
}

const after = ({ input, index, 0: text }: RegExpExecArray): string =>
  input.slice(index + text.length, index + text.length + 200);

export const notebook: Dialect = {
  signs: [
    [/\[([^[\]]*)\]/y, squareBrackets],
    [/\[/y, () => ({ kind: 'fault', fact: { code: 'record.bad-tag' } })],
  ],

  lines(cursor) {
    if (cursor.take(RULED_LINE)) return [{ kind: 'filler' }];
    const part = labelled(cursor) ?? words(cursor);
    const second = part?.kind === 'tag' && cursor.take(BETWEEN_LABELS) && labelled(cursor);
    return part && (second ? [part, second] : [part]);
  },
};
