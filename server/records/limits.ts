/** What bounds the time and the memory that a file takes to read. */
import type { InputError } from '../rules/errors.ts';
import { MOST_MOVES } from '../rules/line.ts';
import { TREE_LIMITS } from '../rules/tree.ts';
import type { Token } from './dialect.ts';
import { measureNotes, type Notes, RECORD_LIMITS, recordError, TOO_MUCH_TEXT } from './record.ts';

/** Bounds the memory that one game takes. The largest tree is written in a third of this. */
const MOST_TOKENS = 250_000;
/** A file is the wrong one when so many characters, and so much of it so far, are not games. */
const WRONG_FILE = { characters: 300_000, share: 0.9 };
/** Beyond a tree's limit, for the names and the date that an export adds. */
const HEADING_ROOM = 1000;

export const tooLong = (line: number): InputError =>
  recordError(line, { code: 'line.too-long', most: MOST_MOVES });

export const tooManyGames = (line: number): InputError =>
  recordError(line, { code: 'record.too-many-games', most: RECORD_LIMITS.games });

/** Counts a file's tokens, before any move is played, and throws at the first that passes a limit. */
export class Tally {
  private games = 0;
  private moves = 0;
  /** The tokens of the game being read. */
  private tokens = 0;
  private number = Infinity;
  private spoilt = false;
  /** Characters outside tags and comments, and those of them in words or in a spoilt game. */
  private read = 0;
  private strange = 0;

  begin({ line }: Token): void {
    if (++this.games > RECORD_LIMITS.games) throw tooManyGames(line);
    this.tokens = 0;
    this.number = Infinity;
    this.spoilt = false;
  }

  /** This game will be refused, whatever its moves are. */
  spoil(): void {
    this.spoilt = true;
  }

  add(token: Token, bracketed: boolean): void {
    const { kind, line } = token;
    const size = 'text' in token && kind !== 'comment' && kind !== 'tag' ? token.text.length : 0;
    if (!bracketed && !this.fits(token)) this.spoil();
    this.read += size + 1;
    if (this.spoilt || kind === 'words') this.strange += size + 1;
    if (this.strange > Math.max(WRONG_FILE.characters, WRONG_FILE.share * this.read)) {
      throw recordError(line, { code: 'record.wrong-file' });
    }
    if (++this.tokens > MOST_TOKENS) {
      throw recordError(line, { code: 'record.too-many-parts', most: MOST_TOKENS });
    }
    if (kind === 'move' && ++this.moves > RECORD_LIMITS.moves) {
      throw recordError(line, { code: 'record.too-many-moves-in-all', most: RECORD_LIMITS.moves });
    }
  }

  /** False of what no game holds: a word or a long number among moves, or a gap in their numbers. */
  private fits(token: Token): boolean {
    if (token.kind === 'move') return token.text.length < 3 || token.notation.style !== 'digits';
    if (token.kind !== 'number') return token.kind !== 'word';
    const last = this.number;
    this.number = Number(token.text);
    return this.number <= last + 1;
  }
}

export function checkSize(line: number, notes: Notes): void {
  const { moves, nesting, text } = measureNotes(notes);
  if (moves > TREE_LIMITS.moves) {
    throw recordError(line, { code: 'record.too-many-moves', most: TREE_LIMITS.moves });
  }
  if (nesting > TREE_LIMITS.nesting) {
    throw recordError(line, { code: 'record.too-deep', most: TREE_LIMITS.nesting });
  }
  if (text > TREE_LIMITS.text + HEADING_ROOM) throw recordError(line, TOO_MUCH_TEXT);
}
