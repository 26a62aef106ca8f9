/** The ways out of a refusal, each as the record rewritten so that it can only be read that way. */

import type { RecordError, Spot } from '../../records/record.ts';
import { namesLine } from '../../records/record.ts';
import type { Vocabulary } from '../../records/vocabulary.ts';
import { quote, shorten } from '../../rules/errors.ts';
import type { Fact } from '../../rules/facts.ts';
import { letterOf } from '../../rules/notation.ts';
import { NORTH } from '../../rules/position.ts';
import { type Read, WordyRows } from './wordy-rows.ts';

export interface Remedy {
  /** What it takes the doubtful part for. A `line` speaks for itself. */
  readonly reading:
    | 'words'
    | 'names'
    | 'line'
    | 'rows'
    | 'pits'
    | 'one-game'
    | 'two-games'
    | 'moves'
    | 'score'
    | 'comment';
  readonly record: string;
  /** For a `line`, the mended part with what stands just before it. Else the moves, or the names. */
  readonly shown?: string;
}

/** The mended part of its line stops at `end`. */
type Candidate = Remedy & { readonly end?: number };

/** From one offset up to another. */
export type Span = readonly [from: number, to: number];

const SHOWN = { before: 20, all: 70 };
/** Words in a row, with any of one letter between them. `Dd` and `DdEa` are moves. */
const WORD = /(?![A-Ia-i]{1,2}(?!\p{L})|[A-Ia-i]{0,99}[a-i][A-I])\p{L}[\p{L}\p{M}'’-]*[.,:!?]*/u
  .source;
const WORDS = new RegExp(`(?<!\\p{L})${WORD}(?: (?:\\p{L}{1,2} )?${WORD}){0,99}`, 'gu');
/** A remark goes on to the next move number or bracket, or the end of its line. */
const REMARK = /(?:(?! \d+[.)](?!\d))[^\n{}()[\]]){1,2000}/y;
/** Moves that are also words, in one of the site's languages. */
const ALSO_A_WORD = /(?<=(?:^|\s)([AaEeI] ))/y;
const QUOTED = /^"(.*?)…?"$/s;
const ROW = /^[|,;\t "]*(\d+)"?[-–|,;\t ]+(?="?\d)/;

function lineAt(record: string, line: number): Span {
  let from = 0;
  for (let above = 1; above < line; above++) from = record.indexOf('\n', from) + 1;
  const to = record.indexOf('\n', from);
  return [from, to < 0 ? record.length : to];
}

/** What to mark. The cells of a spreadsheet's row share one place, so there it is the row. */
export function spanOf(record: string, { line, at, text }: Spot): Span {
  const whole = lineAt(record, line);
  if (at === undefined || !text || !record.startsWith(text, at)) return whole;
  return at === whole[0] && /[,;\t]/.test(record[at + text.length] ?? '')
    ? whole
    : [at, at + text.length];
}

const replaced = (record: string, [from, to]: Span, text: string): string =>
  record.slice(0, from) + text + record.slice(to);

const matchAt = (pattern: RegExp, record: string, at: number): RegExpExecArray | null =>
  Object.assign(pattern, { lastIndex: at }).exec(record);

const asComment = (text: string): string => `{${text.trim().replace(/[{}]/g, '')}}`;

function mendedLine(record: string, span: Span, mend: (text: string) => string): Candidate {
  const text = mend(record.slice(...span));
  const before = /[^\n]*$/.exec(record.slice(Math.max(0, span[0] - SHOWN.before), span[0]))?.[0];
  const shown = shorten(before + text, SHOWN.all);
  return {
    reading: 'line',
    record: replaced(record, span, text),
    shown,
    end: span[0] + text.length,
  };
}

/** Only the words are a remark, or all that follows them is, or the letter before them too. */
function remarks(record: string, at: number, wholeLine?: Span): Remedy[] {
  const span = wholeLine ?? [at, at + (matchAt(REMARK, record, at)?.[0].trimEnd().length ?? 0)];
  const letter = wholeLine ? undefined : matchAt(ALSO_A_WORD, record, at)?.[1];
  return [
    mendedLine(record, span, (text) => text.replace(WORDS, asComment)),
    mendedLine(record, span, asComment),
    ...(letter ? [mendedLine(record, [at - letter.length, span[1]], asComment)] : []),
  ];
}

/** A dot makes a move number, and a number alone on its line heads no row. */
function rowsOrPits(record: string, [from]: Span): Remedy[] {
  const lines = record.slice(from).split('\n');
  const next = lines.findIndex((line, row) => row > 0 && ROW.exec(line)?.[1] === '1');
  const mended = (head: (number: string, row: number) => string): string =>
    record.slice(0, from) +
    lines
      .map((line, row) => {
        const number = next < 0 || row < next ? ROW.exec(line)?.[1] : undefined;
        return number ? head(number, row) + line.replace(ROW, '').replace(/["|,;\t]+/g, ' ') : line;
      })
      .join('\n');
  return [
    { reading: 'rows', record: mended((number) => `${number}. `) },
    { reading: 'pits', record: mended((number, row) => number + (row === 0 ? '\n' : ' ')) },
  ];
}

function oneGameOrTwo(record: string, [, above]: Span, [below]: Span): Remedy[] {
  const between = record
    .slice(above, below)
    .split('\n')
    .filter((line) => line.trim());
  const joined = ['', ...between.map(asComment), ''].join('\n');
  return [
    { reading: 'one-game', record: replaced(record, [above, below], joined) },
    { reading: 'two-games', record: replaced(record, [above, above], '\n*') },
  ];
}

function candidates(record: string, cause: Fact, spot: Spot): Remedy[] {
  const [line, span] = [lineAt(record, spot.line), spanOf(record, spot)];
  const { at = line[0] } = spot;
  const [text, rest] = [record.slice(...span), [at, line[1]] as const];
  switch (cause.code) {
    case 'record.stray-word':
      return remarks(record, span[0]);
    case 'record.words-or-moves':
      return remarks(record, at, rest);
    case 'record.lookalike':
      return [
        mendedLine(record, span, (word) => word.replaceAll(cause.letter, cause.meant)),
        ...(/^\S+ \p{L}{3}/u.test(record.slice(...rest)) ? remarks(record, at).slice(1, 2) : []),
      ];
    case 'record.rows-or-pits':
      return rowsOrPits(record, line);
    case 'record.one-game-or-two':
      return oneGameOrTwo(record, lineAt(record, cause.above), line);
    case 'record.turn-or-score':
    case 'record.not-score':
      return [
        { reading: 'moves', record: replaced(record, span, text.replace(/[-–]/, ' ')) },
        { reading: 'score', record: replaced(record, span, `\nResult: ${text}`) },
      ];
    case 'record.semicolon':
      return [
        { reading: 'moves', record: replaced(record, [at, at + 1], ' ') },
        {
          reading: 'comment',
          record: replaced(record, rest, ` ${asComment(record.slice(at + 1, line[1]))}`),
        },
      ];
    case 'record.pair-or-pit':
      return [Number(text) - 6, Number(text[0])].map((pit) =>
        mendedLine(record, span, () => letterOf(NORTH, pit)),
      );
    case 'move.unknown':
      return text.includes('/')
        ? [
            {
              reading: 'moves',
              record: record.slice(0, at) + record.slice(at).replace(/(?<=^|\d)\/(?=\d)/g, ' '),
            },
          ]
        : [];
    case 'record.run-together':
      return [mendedLine(record, span, (digits) => [...digits].join(' '))];
    case 'record.odd-number':
      if (cause.text === quote(text)) return [mendedLine(record, span, () => `${text}.`)];
      // `4:3` is a score, and not two moves or one.
      return /\d/.test(record[span[1] + 1] ?? '')
        ? []
        : [mendedLine(record, [at, span[1] + 1], () => text)];
    default:
      return [];
  }
}

/** True if a refusal quotes only what stands in `record`. */
const quotesOnly = (record: string, cause: Fact): boolean =>
  Object.values(cause).every((value) => record.includes(QUOTED.exec(`${value}`)?.[1] ?? ''));

/** True if the reader gets past the fault at `spot`, and past all that was mended. */
function getsPast(spot: Spot, { end }: Candidate, { fact, spot: next }: RecordError): boolean {
  if (!namesLine(fact) || fact.cause.code === 'record.no-game') return true;
  if (!next) return false;
  const at = next.at ?? 0;
  return next.line > spot.line || (end === undefined ? at > (spot.at ?? 0) + 1 : at >= end);
}

/** A reading of the whole game comes first, and no other offer may then give different moves. */
export function remediesFor(
  record: string,
  cause: Fact,
  spot: Spot,
  read: Read,
  vocabulary: Vocabulary = new Map(),
): Remedy[] {
  if (cause.code === 'record.no-game') return [];
  const works = (candidate: Candidate): boolean => {
    const next = read(candidate.record);
    if (Array.isArray(next)) return true;
    const honest = !namesLine(next.fact) || quotesOnly(record, next.fact.cause);
    return honest && (candidate.reading === 'names' || getsPast(spot, candidate, next));
  };
  const rows = new WordyRows(record, read, vocabulary);
  const whole = rows.withWordsAside();
  const named = rows.areNamedAt(lineAt(record, spot.line));
  // A line with a player's name holds moves, so it is not mended by itself.
  const offered: Candidate[] = named ? [] : candidates(record, cause, spot);
  if (named && !whole) offered.push({ reading: 'names', ...rows.withoutNames() });

  const agrees = (candidate: Candidate): boolean => {
    const games = whole && read(candidate.record);
    return !games || (Array.isArray(games) && games[0].letters === whole.letters);
  };
  const different = new Map(offered.map((each) => [each.record, each]));
  for (const same of [record, whole?.record ?? record]) different.delete(same);
  const others = [...different.values()].filter((each) => agrees(each) && works(each));
  return whole
    ? [
        { reading: 'words', record: whole.record, shown: shorten(whole.shown, SHOWN.all) },
        ...others,
      ]
    : others;
}
