/** What chess's PGN adds to comments: glyphs, commands for programs, and words after a semicolon. */
import type { Cursor, Dialect, Draft, Part } from '../dialect.ts';
import { tidy } from '../record.ts';
import { RESULT } from '../result.ts';

/** By number. One that has no usual sign stays as it is written. */
// biome-ignore format: a table
const GLYPHS: Partial<Record<number, string>> = {
  0: '', 1: '!', 2: '?', 3: '!!', 4: '??', 5: '!?', 6: '?!', 7: '□',
  10: '=', 13: '∞', 14: '⩲', 15: '⩱', 16: '±', 17: '∓', 18: '+−', 19: '−+',
};

const COMMAND = /\[%\w[^[\]]*\]/g;

/** A comment as people are shown it. Commands such as `[%clk 0:04:59]` are kept only for exports. */
export const withoutCommands = (comment: string): string =>
  comment.includes('[%') ? tidy(comment.replace(COMMAND, ' ')) : comment;

/** What stands before a semicolon, what it heads, and whether the line has another. */
const CLAUSE = /(?<=([^\n]?));([^\n;]{0,500})(;?)/y;
/** Another semicolon before moves, on this line or the next or the last. */
const MORE_OF_THEM =
  /(?<=; ?[\dA-La-i][^\n]{0,200}(?:\n[^\n]{0,200})?);|;[^\n]{0,200}\n[^\n;]{0,200}; ?(?:\d|[A-La-i]{1,2}\b)/y;
const CLOSES_BRACKET = /[^\n()]{0,500}\)/y;
const NUMBER_OR_RESULT = new RegExp(`^\\s*(?:\\d{1,4}[.)]|(?:${RESULT.source})\\s*$)`);

/** True of what has only the signs of moves, and is not spelled like "a bad face". */
const isMoves = (text: string): boolean =>
  /^(?!.*[a-i]{3})[\s\dA-La-ixX,.…+*/!?–-]+$/.test(text.replace(/\{[^{}]*\}|\([^()]*\)/g, ''));

/**
 * What a semicolon begins, unless it only parts moves or cells. In a game with tags it is a comment,
 * but `D; d; E; a` has a semicolon between all of its moves.
 */
export function atSemicolon(cursor: Cursor, bracketed: boolean, draft?: Draft): Part | undefined {
  if (!draft?.tags.size || draft.columns || draft.headed) return undefined;
  if (bracketed && cursor.peek(CLOSES_BRACKET)) return undefined;
  const [, before, clause, another] = cursor.peek(CLAUSE) as RegExpExecArray;
  const cells = another && /^\S/.test(clause) && !/[^,;]/.test(before);
  if (cells || /^\s*(?:$|\[\w+ ")/.test(clause)) return undefined;
  const [attached, goesOn] = [/\S/.test(before), NUMBER_OR_RESULT.test(clause)];
  if (attached && goesOn) return undefined;
  const moves = isMoves(clause);
  if (moves && (another || cursor.peek(MORE_OF_THEM))) return undefined;
  const text = cursor.take(/;([^\n]*)/y)?.[1] ?? '';
  if (moves && (attached || goesOn)) return { kind: 'fault', fact: { code: 'record.semicolon' } };
  return { kind: 'comment', text };
}

export const pgn: Dialect = {
  signs: [
    [/\$(\d+)/y, ([text, number]) => ({ kind: 'comment', text: GLYPHS[Number(number)] ?? text })],
    [new RegExp(COMMAND.source, 'y'), ([text]) => ({ kind: 'comment', text })],
  ],
};
