/** Tells a line of words from a line of moves. Where the rules allow both, it is refused. */
import { quote } from '../../rules/errors.ts';
import type { Match } from '../../rules/match.ts';
import type {
  Cursor,
  Draft,
  Item,
  Notation,
  Part,
  PitNames,
  Token,
  WrittenMove,
} from '../dialect.ts';
import { movesOfTurn } from '../dialects/turns.ts';
import { arePlayable, playWritten, styleOf } from '../moves.ts';
import { LONGEST_PART, recordError } from '../record.ts';
import { verdictIn, versusIn } from './phrases.ts';
import { tagNamed, withoutEmptyCells } from './tag-or-remark.ts';

const LINE = /[^\n]*/y;
/** Shaped like a word, though "face" is also four moves. */
const WORD =
  /(?<![\p{L}\p{M}])(?:\p{Lu}?\p{M}?(?:\p{Ll}\p{M}{0,2}){2,40}|\p{Lu}{3,40}|\p{Lo}{1,40})(?!\p{L})/gu;
/** Numbers that are plainly not moves: dates, times, and those of games and rounds. */
const COUNTS =
  /\b\d{1,4}[./-]\d\d?[./-]\d{2,4}\b|\b\d\d?:\d\d\b|\b(?:\d\d? \p{L}{3,12}|\p{L}{3,12} \d\d?),? \d{4}\b|\b\d{4}\b|\b\d{1,3}(?:st|nd|rd|th)\b|(?:game|round|board|table|match|partida|partie|jogo|rond[ae]|партия|игра|тур|ойын|№|#) ?\d{1,4}[.:)]?/giu;
const MOST_SUSPECTS = 20;

/** North's turn in Kalah, as in `9-13-12`, looks like a date. */
const TURN_OR_DATE = /^(?:[89]|1[0-3])(?:-(?:[89]|1[0-3])){2}$/;
/** Moves with North's pits as G to L. */
const A_TO_L = /^(?:[A-F][G-L]){2,}[A-F]?$/;

const isSureWord = (word: string): boolean =>
  word.length > 2 && /[^A-Ia-i]/.test(word) && !A_TO_L.test(word);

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
    // J to L are more often initials.
    const move = part.kind === 'move' && !/[J-L]/.test(part.text);
    if (move && (gameBegun || last?.kind === 'number' || --words < 0)) return false;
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

export function lineOfWords(cursor: Cursor, draft: Draft | undefined): Part | undefined {
  const found = cursor.peek(LINE);
  if (!found) return undefined;
  const [line] = found;
  if (line.length > LONGEST_PART) return undefined;
  const [lead] = line.split(draft?.tags.size ? /[{([]|(?<=\s); / : /[{([]/, 1);
  if (!/[^\d\s.]/.test(lead) && !/^\d{1,4}\.\d\d?\.\d{2,4}\.?\s*$/.test(line)) return undefined;
  // Names such as Ed and Dad are spelled with moves.
  const versus = versusIn(lead);
  const unnamed = versus ? line.replace(versus.text, 'one versus other') : line;
  const bare = unnamed.replace(COUNTS, ' ');
  const shaped = lead.match(WORD) ?? [];
  const heads = shaped.some((word) => word.length > 3) && /\n\s{0,99}\[/y.test(after(found));
  const dated = bare !== line && !/[\p{L}\d]/u.test(bare) && /\D\d/.test(line);
  // The Spanish label Fecha is spelled with moves too.
  const worded =
    shaped.some((word) => isSureWord(word) || tagNamed(word)) || heads || dated || versus;
  if (!worded || !(verdictIn(line.trim()) || isProse(bare, cursor))) return undefined;

  cursor.take(LINE);
  const text = withoutEmptyCells(line);
  const uncounted = (count: string): string => (TURN_OR_DATE.test(count) ? count : ' ');
  const suspects = (): Part[] => suspectsIn(unnamed.replace(COUNTS, uncounted), cursor);
  return { kind: 'words', text, suspects };
}

const after = ({ input, index, 0: text }: RegExpExecArray): string =>
  input.slice(index + text.length, index + text.length + 200);

/** The body, with what stands above a tag or a position, or after the result, known not to be moves. */
export function bodyOf({ body, tags, position, result }: Draft): Item[] {
  let heading = position?.line ?? 0;
  for (const { line, orRemark } of tags.values()) if (!orRemark) heading = Math.max(heading, line);
  return body.map((item) =>
    item.kind === 'words' && (item.line < heading || item.at >= (result?.at ?? Infinity))
      ? { ...item, suspects: () => [] }
      : item,
  );
}

function refuse({ line, text, suspects }: Token<'words'>, suspect: { text: string }): never {
  const word = suspects().find((part) => part.kind === 'word');
  throw recordError(line, {
    code: 'record.words-or-moves',
    word: quote(word && 'text' in word ? word.text : text),
    text: quote(suspect.text),
  });
}

/** The lines of words since the last move or number of a line of play. */
export class LinesOfWords {
  /** The line that was refused, if one was. */
  doubted: Token<'words'> | undefined;
  private lines: Token<'words'>[] = [];
  private readonly match: Match;
  private readonly style: Notation['style'] | undefined;
  private readonly names: PitNames | undefined;
  private readonly hyphenated: boolean;

  /** `moves` are those of the line, which show how a move would be written among the words. */
  constructor(match: Match, moves: readonly WrittenMove[]) {
    this.match = match;
    this.style = styleOf(moves);
    this.names = moves[0]?.names;
    this.hyphenated = moves.some(({ joined }) => joined);
  }

  add(words: Token<'words'>): void {
    this.lines.push(words);
  }

  beforeMove(next: WrittenMove): void {
    if (this.lines.length > 0) this.check(this.lines.splice(0), next);
  }

  /** A number that is `due` shows that the words above it hide no move. */
  beforeNumber(due: boolean): void {
    if (!due && this.lines.length > 0) this.check(this.lines);
    this.lines = [];
  }

  /** Where a number is `due`, only words with one could go on with the game. */
  atEnd(due: boolean): void {
    const numbered = ({ suspects }: Token<'words'>): boolean =>
      suspects().some(({ kind }) => kind === 'number');
    this.check(due ? this.lines.filter(numbered) : this.lines);
  }

  /** For a game that has no result: refuses closing lines that have one among their words. */
  checkForResult(): void {
    for (const words of this.lines) {
      const result = words.suspects().find((part) => part.kind === 'result');
      if (result && result.text !== '*') refuse(words, result);
    }
  }

  /** Refuses lines if what looks like moves in them could be played, and then `next`. */
  private check(lines: readonly Token<'words'>[], next?: WrittenMove): void {
    const { match, style, names } = this;
    const ply = match.moves.length;
    let doubt: [Token<'words'>, WrittenMove] | undefined;
    for (const words of lines) {
      const parts = words
        .suspects()
        .flatMap((part) => (this.hyphenated && movesOfTurn(part)) || part);
      for (const part of parts) {
        const fits = part.kind === 'move' && part.notation.style === (style ?? part.notation.style);
        if (fits && !playWritten(match, { ...part, names })) doubt ??= [words, part];
      }
    }
    if (doubt && (!next || arePlayable(match, [next]))) {
      [this.doubted] = doubt;
      refuse(...doubt);
    }
    match.rewind(ply);
  }
}
