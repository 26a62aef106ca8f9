/** `[South Ann]` and `South: Ann` are tags, but `[South is worse]` among moves is a remark. */
import type { Cursor, Part, Token } from '../dialect.ts';
import { tidy } from '../record.ts';
import { isResult, RESULT } from '../result.ts';
import { KNOWN_TAGS } from '../tags.ts';
import { gamesIn } from './heading.ts';

const GAME_AHEAD =
  /[^\S\n]{0,99}\n\s{0,99}(?:\[\w+[ :=]|(?:\d-)?\p{L}{1,20} ?\d? ?:|1 ?[.)](?![.…]))/uy;

/** True if the line after a match goes on with a heading, or has a first move. */
export function gameFollows(found: RegExpExecArray): boolean {
  GAME_AHEAD.lastIndex = found.index + found[0].length;
  return GAME_AHEAD.test(found.input);
}

const LOOSE_TAG = /^([a-z]\w{0,40})\b ?[:=]? ?(["'“”„‘’‚«»]?)([^\n]*?)(["'“”‘’«»]?)$/i;

/** Square brackets hold a tag typed loosely, or a remark. */
export function squareBrackets(found: RegExpExecArray): Part {
  const remark = tidy(found[1]);
  const [, name = '', open, text, close] = LOOSE_TAG.exec(found[1].trim()) ?? [];
  const [known, quoted] = [KNOWN_TAGS.has(name.toLowerCase()), open && close];
  if (!known && !quoted) return { kind: 'comment', text: remark };
  const sure = (known && quoted) || gameFollows(found);
  return { kind: 'tag', name, text: tidy(text), orRemark: sure ? undefined : remark };
}

/** A spreadsheet pads a line of text with delimiters. */
export const withoutEmptyCells = (line: string): string =>
  tidy(line).replace(/^[,;]{1,99} ?|[,;]{1,99}$/g, '');

const SIDE = /^(?:South|North)$/;
/** What a label and its value are, if the label is known. `Game` may also number a game. */
export function labelled(label: string, text: string, cursor: Cursor): Part | undefined {
  const name = KNOWN_TAGS.get(label.toLowerCase()) ?? cursor.meaning(label);
  if (name === 'Result' && isResult(text)) return { kind: 'result', text, labelled: true };
  if (name === 'Result') return { kind: 'words', text: `${label}: ${text}`, suspects: [] };
  // `Player 1: 3 6` lists a turn, and `South,North` are headings.
  if (SIDE.test(name) && (/^[\d ]+$/.test(text) || SIDE.test(cursor.meaning(text)))) return;
  const game = name === 'Variant' ? gamesIn(text, cursor.vocabulary)[0] : undefined;
  if (!KNOWN_TAGS.has((game || name !== 'Variant' ? name : label).toLowerCase())) return undefined;
  return { kind: 'tag', name, text: game?.variant ?? text, typed: true };
}

const LABEL = /[,; \t]{0,9}([\p{L}\d][^\n:,;]{1,29}?)\s?:[^\S\n]?/uy;
/** It ends with the line, or at what may be another label. */
const VALUE = /[^\n]{0,500}?(?=[,; \t]{1,9}((?:\d-)?\p{L}{2,20}(?: ?\d)?)\s?:|\n|$)/uy;
const SCORE = new RegExp(`([\\p{L} ]{2,30}?)[\\s:]{1,9}(${RESULT.source})(?![-–\\d])`, 'uy');
const FIRST_MOVE = /[^\n]{0,500}(?<![^ :])1 ?\. ?(?:[A-I]|\d\d?)(?!\S)/y;

/** A line such as `South: Ann, North: Bo`, or the start of `Moves: 5 2 6`. */
export function labelledLine(cursor: Cursor, most = 9): Part[] | undefined {
  const means = cursor.meaning;
  const score = means(cursor.peek(SCORE)?.[1]) === 'Result' && cursor.take(SCORE);
  if (score) return [{ kind: 'result', text: score[2], labelled: true }];
  const label = cursor.peek(LABEL);
  if (means(label?.[1]) === 'Moves') return cursor.take(LABEL) ? [{ kind: 'filler' }] : undefined;
  if (!label || cursor.peek(FIRST_MOVE)) return undefined;
  let value = cursor.peek(VALUE, label[0].length);
  if (value?.[1] && !means(value[1])) value = cursor.peek(/[^\n]{0,500}(?=\n|$)/y, label[0].length);
  const part = value && labelled(label[1], withoutEmptyCells(value[0]), cursor);
  if (!value || !part) return undefined;
  cursor.advance(label[0].length + value[0].length);
  const remark = part.kind === 'tag' && !value[1] && !gameFollows(value);
  const own = remark ? { ...part, orRemark: label[0] + value[0] } : part;
  return [own, ...((value[1] && most > 1 && labelledLine(cursor, most - 1)) || [])];
}

/** Settles what a token is, now that its place in the game is known. */
export function tagOrRemark(token: Token, amongMoves: boolean): Token {
  if (token.kind === 'tag' && token.orRemark !== undefined && amongMoves) {
    return { ...token, kind: 'comment', text: token.orRemark };
  }
  const heads = token.kind === 'result' && token.labelled && !amongMoves;
  return heads ? { ...token, kind: 'tag', name: 'Result', typed: true } : token;
}
