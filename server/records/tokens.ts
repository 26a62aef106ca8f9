import type { Cursor, Draft, Part, Token } from './dialect.ts';
import { DIALECTS } from './dialects/index.ts';
import { atSemicolon } from './dialects/pgn.ts';
import { LONGEST_PART, TOO_MUCH_TEXT } from './record.ts';
import { keyOf, type Vocabulary } from './vocabulary.ts';

const OTHER_LINE_END = /\r{1,2}\n|[\r\u0085\u2028\u2029]/g;
export const LINE_END = new RegExp(`${OTHER_LINE_END.source}|\n`, 'g');
const SEPARATORS = /[\s,\p{Cc}\p{Cf}]{1,1000}/uy;
const SIGNS = DIALECTS.flatMap(({ signs = [] }) => signs);
const ALL_SEPARATORS = /[\s,;\p{Cc}\p{Cf}]{1,1000}/uy;

/** The text that the places of tokens count in. */
export const withPlainLineEnds = (text: string): string => text.replace(OTHER_LINE_END, '\n');

/** Cuts a record into tokens, in one pass. All that it knows of their forms, the dialects tell it. */
export class Scanner implements Cursor {
  readonly text: string;
  readonly vocabulary: Vocabulary;
  private at = 0;
  private line = 1;
  /** Where the last token ended. */
  private lastLine = 0;
  private resultLine = 0;
  /** What follows a result is read as a line of its own. */
  private afterResult = false;

  constructor(text: string, vocabulary: Vocabulary) {
    this.text = withPlainLineEnds(text);
    this.vocabulary = vocabulary;
  }

  readonly meaning = (phrase = ''): string => this.vocabulary.get(keyOf(phrase)) ?? '';

  /** Moves on to the next token or semicolon, and says whether there is one. */
  more(separators = SEPARATORS): boolean {
    while (this.take(separators));
    return this.at < this.text.length;
  }

  /** The next token, or all those of a heading. Inside brackets, the start of a line means nothing. */
  next(draft: Draft | undefined, bracketed: boolean): Token[] {
    const place = { line: this.line, at: this.at, apart: this.line > this.lastLine + 1 };
    const semicolon = this.text[this.at] === ';' && atSemicolon(this, bracketed, draft);
    if (!semicolon && this.take(/;+/y)) return [];
    const fresh = !bracketed && (this.line > this.lastLine || this.afterResult);
    const parts = semicolon ? [semicolon] : (fresh && this.lines(draft)) || [this.sign(bracketed)];
    this.lastLine = this.line;
    // Once a line is enough: a line of many results would be weighed again after each.
    this.afterResult = parts[0].kind === 'result' && this.resultLine < this.line;
    if (this.afterResult) this.resultLine = this.line;
    return parts.map((part) => Object.assign(part, place));
  }

  peek(pattern: RegExp, ahead = 0): RegExpExecArray | null {
    pattern.lastIndex = this.at + ahead;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const found = this.peek(pattern);
    if (found) this.advance(found[0].length);
    return found;
  }

  *partsOf(text: string): Generator<Part> {
    if (!text.trim()) return;
    const scanner = new Scanner(text, this.vocabulary);
    while (scanner.more(ALL_SEPARATORS)) yield scanner.sign(false);
  }

  private lines(draft: Draft | undefined): Part[] | undefined {
    for (const dialect of DIALECTS) {
      const parts = dialect.lines?.(this, draft);
      if (parts) return parts;
    }
    return undefined;
  }

  private sign(bracketed: boolean): Part {
    for (const [pattern, read] of SIGNS) {
      const found = this.peek(pattern);
      if (!found) continue;
      const part: Part =
        found[0].length > LONGEST_PART ? { kind: 'fault', fact: TOO_MUCH_TEXT } : read(found);
      // `2)` numbers a move, but it also ends `(3 2)`.
      if (bracketed && part.kind === 'number' && found[0].includes(')')) continue;
      this.advance(found[0].length);
      return part;
    }
    return { kind: 'word', text: this.take(/.[^\s,;(){[]*/sy)?.[0] ?? '' };
  }

  advance(length: number): void {
    for (const end = this.at + length; this.at < end; this.at++) {
      if (this.text[this.at] === '\n') this.line++;
    }
  }
}
