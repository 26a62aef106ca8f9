/** Moves in digits with words among them, as in `Emma 2` or `2) 3, 6 captures 2`. */
import type { RecordError } from '../../records/record.ts';
import { keyOf, type Vocabulary } from '../../records/vocabulary.ts';
import { moveNumbers } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { datesIn } from '../games/dates.ts';

/** The games of a record, or its first fault. */
export type Read = (record: string) => Match[] | RecordError;

type Kind = 'kept' | 'number' | 'pit' | 'words';
interface Bit {
  readonly kind: Kind;
  readonly text: string;
  readonly at: number;
}
/** The bits of one line. */
type Row = readonly Bit[];

const WORD = /\p{L}[\p{L}\p{M}'’-]{0,40}[.,:!?]{0,9}/u.source;
const PATTERNS: Record<Kind, string> = {
  kept: /\{[^{}\n]*\}|\([^()\n]*\)|\[[^[\]\n]*\]|\/\/.*|\b(?:1-0|0-1)\b|\d+[/:]\d[\d/-]*|\d{3,}/
    .source,
  number: /\d\d?[.):º°ª]+/.source,
  pit: /\d\d?(?: ?[xXхХ](?!\p{L}))?/u.source,
  words: `${WORD}(?: ${WORD}){0,20}`,
};
const KINDS = Object.keys(PATTERNS) as Kind[];
const BIT = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind]})`).join('|'), 'gu');
/** What could be a move in letters, or a letter typed for a digit. */
const LIKE_A_MOVE = /^(?:(?:\p{L}|[A-Ia-i]{2}|(?:[A-I][a-i]){2,})(?:\P{L}+|$))+$/u;
/** A closing line such as `Dad won 4:3`, whose score would be taken for a move number and a move. */
const WITH_SCORE = /^[^\n{}]{0,200}\p{L}{2},? \d{1,3}:\d{1,3}[^\n\d{}]{0,200}$/gmu;
/** Each doubles the readings to try. */
const MOST_DOUBTS = 4;

function rowsOf(record: string): Row[] {
  return Array.from(record.matchAll(/.+/g), ({ 0: line, index }) =>
    datesIn(line).some((date) => /\d{4}|[./]/.test(date))
      ? []
      : Array.from(line.matchAll(BIT), (found) => ({
          kind: KINDS[found.indexOf(found[0], 1) - 1],
          text: found[0],
          at: index + found.index,
        })),
  );
}

/** The words that stand right before a number which could be a pit. */
const leadsOf = (row: Row): Bit[] =>
  row.filter(({ kind }, at) => kind === 'words' && row[at + 1]?.kind === 'pit');

const shapeOf = (row: Row): string =>
  row.map(({ kind }) => (kind === 'kept' ? '' : kind[0])).join('');

/** In a game too short for a name to come twice, each heads a line of moves or has a capital. */
const isOneRound = (rows: readonly Row[]): boolean =>
  rows.every(
    (row) =>
      /^(?:[^p]*|n?wp+|n?wp+wp+)$/.test(shapeOf(row)) &&
      leadsOf(row).every(({ text }, at) => at === 0 || /^\p{Lu}/u.test(text)),
  );

/** The two who take turns to head moves, if the text has two such. */
function namesIn(rows: readonly Row[], vocabulary: Vocabulary): string[] {
  const counts = new Map<string, number>();
  for (const { text } of rows.flatMap(leadsOf))
    counts.set(keyOf(text), (counts.get(keyOf(text)) ?? 0) + 1);
  const count = (key: string): number => counts.get(key) ?? 0;
  const heads = new Set(
    rows
      .filter((row) => /^n?wp/.test(shapeOf(row)))
      .map((row) => keyOf(leadsOf(row)[0]?.text ?? '')),
  );
  const [first, ...rest] = [...counts.keys()]
    .filter((key) => /^(?:South|North|)$/.test(vocabulary.get(key) ?? ''))
    .sort((a, b) => count(b) - count(a));
  if (count(first) < 2) return rest.length === 1 && isOneRound(rows) ? [first, ...rest] : [];
  const second = rest.find((key) => count(key) >= count(first) - 1);
  return second && (heads.has(first) || heads.has(second)) ? [first, second] : [];
}

/** A move as one reading has it: under whose name, and after which of the written move numbers. */
interface Written {
  readonly text: string;
  readonly name: string | undefined;
  readonly number: Bit | undefined;
}

/** True if these are all of the game's moves, each name keeps to one side, and each number to one move. */
function fits(written: readonly Written[], { moves }: Match): boolean {
  const numbers = moveNumbers(moves);
  const seen = new Map<unknown, number>();
  const keepsTo = (key: unknown, value: number): boolean => {
    if (key && !seen.has(key)) seen.set(key, value);
    return !key || seen.get(key) === value;
  };
  return (
    written.length === moves.length &&
    written.every(
      ({ name, number }, ply) => keepsTo(name, moves[ply].side) && keepsTo(number, numbers[ply]),
    )
  );
}

export class WordyRows {
  private readonly record: string;
  private readonly read: Read;
  private readonly vocabulary: Vocabulary;
  private readonly names: readonly string[];
  /** From the first line that surely has moves to the last. A title or a closing line is not among them. */
  private readonly rows: readonly Row[];

  constructor(record: string, read: Read, vocabulary: Vocabulary) {
    this.record = record;
    this.read = read;
    this.vocabulary = vocabulary;
    const rows = rowsOf(record);
    this.names = namesIn(rows, vocabulary);
    const hasMoves = (row: Row): boolean =>
      /^(?:nw?p|wnp|pp|p$)/.test(shapeOf(row)) || leadsOf(row).some((bit) => this.isName(bit));
    this.rows = rows.slice(rows.findIndex(hasMoves), rows.findLastIndex(hasMoves) + 1);
  }

  /** True if a player's name heads moves between two offsets. */
  areNamedAt([from, to]: readonly [number, number]): boolean {
    return this.rows
      .flatMap(leadsOf)
      .some((bit) => this.isName(bit) && bit.at >= from && bit.at < to);
  }

  /** It changes no digit, so it serves for a game with a slip in it too. */
  withoutNames(): { record: string; shown: string } {
    const edits = this.rows.flatMap(leadsOf).filter((bit) => this.isName(bit));
    return {
      record: this.rewritten(new Map(edits.map((bit) => [bit, '']))),
      shown: this.namesAsTyped().join(', '),
    };
  }

  /**
   * The record with only moves among its moves, if there is just one legal way to read it so. A number
   * after other words than a name may be a move, as in `then 1`, or not, as in `took 5`.
   */
  withWordsAside(): { record: string; shown: string; letters: string } | undefined {
    const words = this.rows.flat().filter(({ kind }) => kind === 'words');
    const leads = this.rows.flatMap(leadsOf).filter((bit) => !this.isName(bit));
    const doubts = [...new Set(leads.map(({ text }) => keyOf(text)))];
    const likeMove = words.some((bit) => !this.isName(bit) && LIKE_A_MOVE.test(bit.text));
    if (words.length === 0 || likeMove || doubts.length > MOST_DOUBTS) return undefined;
    const readings = Array.from({ length: 2 ** doubts.length }, (_, choice) =>
      this.reading(doubts.filter((_doubt, place) => choice & (1 << place))),
    ).flatMap(({ record, written }) => {
      const games = this.read(record);
      if (!Array.isArray(games) || games.length > 1 || !fits(written, games[0])) return [];
      return {
        record,
        shown: written.map(({ text }) => text).join(' '),
        letters: games[0].letters,
      };
    });
    return readings.length === 1 ? readings[0] : undefined;
  }

  private isName({ text }: Bit): boolean {
    return this.names.includes(keyOf(text));
  }

  private namesAsTyped(): string[] {
    const leads = this.rows.flatMap(leadsOf).filter((bit) => this.isName(bit));
    return [...new Set(leads.map(({ text }) => text.replace(/[.,:!?]+$/, '')))];
  }

  /** The number after any of `remarks` belongs to the remark. */
  private reading(remarks: readonly string[]): { record: string; written: Written[] } {
    const edits = new Map<Bit, string>();
    const written: Written[] = [];
    for (const row of this.rows) {
      let [name, number]: [string?, Bit?] = [];
      for (let at = 0; at < row.length; at++) {
        const [bit, next] = [row[at], row[at + 1]];
        if (bit.kind === 'number') [name, number] = [undefined, bit];
        if (bit.kind === 'pit') written.push({ text: bit.text, name, number });
        if (bit.kind !== 'words') continue;
        if (this.isName(bit) && next?.kind === 'pit') {
          name = keyOf(bit.text);
          edits.set(bit, '');
        } else if (next?.kind === 'pit' && remarks.includes(keyOf(bit.text))) {
          const marks = /^[!?]*/.exec(this.record.slice(next.at + next.text.length))?.[0] ?? '';
          const text = this.record.slice(bit.at, next.at) + next.text + marks;
          edits.set({ ...bit, text }, `{${text}}`);
          at++;
        } else edits.set(bit, at === 0 && next?.kind === 'number' ? '' : `{${bit.text}}`);
      }
    }
    return { record: this.rewritten(edits), written };
  }

  /** If the heading lacks a name, both are kept before the first move, so that they can be tapped. */
  private rewritten(edits: ReadonlyMap<Bit, string>): string {
    const { record } = this;
    let from = this.rows[0][0].at;
    const heading = record.slice(0, from);
    const names = this.namesAsTyped();
    const lost = names.some((name) => !heading.includes(name) && !this.vocabulary.has(keyOf(name)));
    let text = heading + (lost ? `{${names.join(', ')}} ` : '');
    for (const [bit, replacement] of edits) {
      text += record.slice(from, bit.at) + replacement;
      from = bit.at + bit.text.length;
      if (!replacement && record[from] === ' ') from++;
    }
    const closing = (line: string): string =>
      this.vocabulary.get(keyOf(line.split(/[:\d]/, 1)[0])) === 'Result' ? line : `{${line}}`;
    const end = Math.max(from, this.rows.at(-1)?.at(-1)?.at ?? 0);
    const [rest, below = ''] = record.slice(end).split(/(\n.*)/s);
    return text + record.slice(from, end) + rest + below.replace(WITH_SCORE, closing);
  }
}
