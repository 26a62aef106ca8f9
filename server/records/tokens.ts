import type { Cursor, Dialect, Draft, Part, Place, Sign, Token } from './dialect.ts';
import { LONGEST_PART, TOO_MUCH_TEXT } from './record.ts';

const OTHER_LINE_END = /\r{1,2}\n|[\r\u0085\u2028\u2029]/g;
export const LINE_END = new RegExp(`${OTHER_LINE_END.source}|\n`, 'g');
const SEPARATORS = /[\s,\p{Cc}\p{Cf}]{1,1000}/uy;
const ALL_SEPARATORS = /[\s,;\p{Cc}\p{Cf}]{1,1000}/uy;

/** The text that the places of tokens count in. */
export const withPlainLineEnds = (text: string): string => text.replace(OTHER_LINE_END, '\n');

/** Cuts a record into tokens, in one pass. All that it knows of their forms, the dialects tell it. */
export class Scanner implements Cursor {
  readonly text: string;
  private readonly dialects: readonly Dialect[];
  private readonly signs: readonly Sign[];
  private at = 0;
  private line = 1;
  /** Where the last token ended. */
  private lastLine = 0;
  private resultLine = 0;
  /** What follows a result is read as a line of its own. */
  private afterResult = false;

  constructor(
    text: string,
    dialects: readonly Dialect[],
    signs: readonly Sign[] = dialects.flatMap((each) => each.signs ?? []),
  ) {
    this.text = withPlainLineEnds(text);
    this.dialects = dialects;
    this.signs = signs;
  }

  /** Moves on to the next token or semicolon, and says whether there is one. */
  more(separators = SEPARATORS): boolean {
    while (this.take(separators));
    return this.at < this.text.length;
  }

  /** The next token, or all those of a heading. Inside brackets, the start of a line means nothing. */
  next(draft: Draft | undefined, bracketed: boolean): Token[] {
    const place = { line: this.line, at: this.at, apart: this.line > this.lastLine + 1 };
    if (this.text[this.at] === ';') return this.semicolon(draft, bracketed, place);
    const fresh = !bracketed && (this.line > this.lastLine || this.afterResult);
    const parts = (fresh && this.lines(draft)) || [this.sign(bracketed)];
    this.lastLine = this.line;
    // Once a line is enough: a line of many results would be weighed again after each.
    this.afterResult = parts[0].kind === 'result' && this.resultLine < this.line;
    if (this.afterResult) this.resultLine = this.line;
    return parts.map((part) => Object.assign(part, place));
  }

  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const found = this.peek(pattern);
    if (found) this.advance(found[0].length);
    return found;
  }

  *partsOf(text: string): Generator<Part> {
    if (!text.trim()) return;
    const scanner = new Scanner(text, this.dialects, this.signs);
    while (scanner.more(ALL_SEPARATORS)) yield scanner.sign(false);
  }

  private semicolon(draft: Draft | undefined, bracketed: boolean, place: Place): Token[] {
    for (const dialect of this.dialects) {
      const part = draft && dialect.semicolon?.(this, draft, bracketed);
      if (!part) continue;
      this.lastLine = this.line;
      return [Object.assign(part, place)];
    }
    this.take(/;+/y);
    return [];
  }

  private lines(draft: Draft | undefined): Part[] | undefined {
    for (const dialect of this.dialects) {
      const parts = dialect.lines?.(this, draft);
      if (parts) return parts;
    }
    return undefined;
  }

  private sign(bracketed: boolean): Part {
    for (const [pattern, read] of this.signs) {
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

  private advance(length: number): void {
    for (const end = this.at + length; this.at < end; this.at++) {
      if (this.text[this.at] === '\n') this.line++;
    }
  }
}
