import { quote } from '../rules/errors.ts';
import { TREE_LIMITS } from '../rules/tree.ts';
import { RESULT, recordError } from './record.ts';

export type TokenKind =
  | 'tag'
  | 'comment'
  | 'variation'
  | 'position'
  | 'result'
  | 'number'
  | 'letter'
  | 'digits'
  | 'unknown';

export interface Token {
  readonly kind: TokenKind;
  readonly line: number;
  readonly text: string;
  /** A tag's value, the count after a move's `+`, or the X after two digits. */
  readonly mark: string | undefined;
}

const SEPARATORS = /(?:[\s,;!?\p{Cc}\p{Cf}]|\$\d+)+/uy;
const TAG = /\[\s*([a-z]\w*)\s*"((?:[^"\\\n]|\\.)*)"\s*\]/iy;
const TYPED_TAG = /\[\s*([a-z]\w*)\b([^\]\n]*)\]/iy;
const TYPED_QUOTES = /^["'“”„‘’‚«»]|["'“”‘’«»]$/g;
const NESTING = /[(){]/g;

/** Tried in this order. */
const PATTERNS: readonly [TokenKind | 'dots', RegExp][] = [
  ['letter', /([A-Ia-i])(?:[^\S\n]?\+(\d+))?/y],
  ['position', /((?:\d{1,9}|[xх])(?:[-–]+(?:\d{1,9}|[xх])){5,40}(?:[-–][SN])?)/iy],
  ['result', new RegExp(`(${RESULT.source})(?![-–\\d])`, 'y')],
  ['number', /(\d{1,9})[^\S\n]?[.…):]+/y],
  ['digits', /(\d+)([xх×])?/iy],
  ['dots', /([.…]+)/y],
  ['unknown', /(\S+)/y],
];

/** One line of plain text, with single spaces. */
export const tidy = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** Cuts a record into tokens, in one pass. */
export class Scanner {
  line = 1;
  private readonly text: string;
  private at = 0;
  private lastTokenLine = 0;

  constructor(text: string) {
    this.text = text.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
  }

  /** Moves on to the next token, and says whether there is one. */
  more(): boolean {
    this.take(SEPARATORS);
    return this.at < this.text.length;
  }

  /** The line ahead, if nothing of it has been read yet. */
  freshLine(): { text: string; beforeTag: boolean } | undefined {
    if (this.line === this.lastTokenLine) return undefined;
    const end = this.indexOf('\n');
    const tagAhead = /\s*\[/y;
    tagAhead.lastIndex = end;
    return { text: this.text.slice(this.at, end), beforeTag: tagAhead.test(this.text) };
  }

  skipLine(): void {
    this.advance(this.indexOf('\n'));
  }

  next(): Token | undefined {
    const { line } = this;
    const [kind, text, mark] = this.read();
    this.lastTokenLine = this.line;
    return kind === 'dots' ? undefined : { kind, line, text, mark };
  }

  private read(): [TokenKind | 'dots', string, string?] {
    const first = this.text[this.at];
    if (first === '[') return this.tag();
    if (first === '{') return ['comment', tidy(this.comment())];
    if (first === '(') return ['variation', this.variation()];
    for (const [kind, pattern] of PATTERNS) {
      const found = this.take(pattern);
      if (found) return [kind, found[1], found[2]];
    }
    throw recordError(this.line, { code: 'move.unknown', move: quote(first) });
  }

  private tag(): ['tag', string, string] {
    const exact = this.take(TAG);
    if (exact) return ['tag', exact[1], tidy(exact[2].replace(/\\(["\\])/g, '$1'))];
    const typed = this.take(TYPED_TAG);
    if (!typed) throw recordError(this.line, { code: 'record.bad-tag' });
    const value = tidy(typed[2]).replace(/^[:=] ?/, '');
    return ['tag', typed[1], value.replace(TYPED_QUOTES, '').trim()];
  }

  private comment(): string {
    const start = this.at;
    const end = this.text.indexOf('}', start);
    // An opening brace before the closing one would hide the moves between two comments.
    if (end < 0 || this.text.lastIndexOf('{', end) > start) {
      throw recordError(this.line, { code: 'record.open-comment' });
    }
    this.advance(end + 1);
    return this.text.slice(start + 1, end);
  }

  private variation(): string {
    const { line } = this;
    let depth = 0;
    do {
      NESTING.lastIndex = this.at;
      const found = NESTING.exec(this.text);
      if (!found) throw recordError(line, { code: 'record.open-variation' });
      this.advance(found.index);
      if (found[0] === '{') {
        this.comment();
        continue;
      }
      this.at++;
      depth += found[0] === '(' ? 1 : -1;
      if (depth > TREE_LIMITS.nesting) {
        throw recordError(this.line, { code: 'record.too-deep', most: TREE_LIMITS.nesting });
      }
    } while (depth > 0);
    return '';
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.advance(pattern.lastIndex);
    return found;
  }

  private indexOf(character: string): number {
    const index = this.text.indexOf(character, this.at);
    return index < 0 ? this.text.length : index;
  }

  private advance(to: number): void {
    for (; this.at < to; this.at++) if (this.text[this.at] === '\n') this.line++;
  }
}
