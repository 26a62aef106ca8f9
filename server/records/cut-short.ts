/**
 * Most games end by resignation, so the rules cannot show that moves are missing. The text round a
 * game can, and then its result may belong to moves that are not here.
 */
import type { Match } from '../rules/match.ts';
import { type Draft, movesOf, type Token } from './dialect.ts';
import { arePlayable } from './moves.ts';
import { recordError } from './record.ts';
import { isDecisive } from './result.ts';
import { given } from './tags.ts';

/** Programs write all of these, and write the result again after the moves. */
const PROGRAM_TAGS = ['event', 'site', 'date'];

/** Refuses a game whose tag has a result, if its text stops where that should come again. */
export function checkNotCutOff(draft: Draft, above: Draft | undefined): void {
  const tag = given(draft, 'Result');
  if (draft.result || !tag || tag.typed || !isDecisive(tag.text)) return;
  const end = draft.body.at(-1);
  const closedAbove = above && given(above, 'Result') && above.result !== undefined;
  const byProgram = PROGRAM_TAGS.every((key) => draft.tags.has(key));
  const signs = [draft.last, closedAbove, byProgram].filter(Boolean).length;
  if (end?.kind === 'number' || (signs > 1 && closedAbove !== false)) {
    throw recordError(end?.line ?? tag.line, { code: 'record.cut-off', result: tag.text });
  }
}

/** For each game of a book, by move number, the first moves of rows that go on from nothing above. */
export type Disorder = { readonly line: number; readonly strays?: Map<number, Token<'move'>[]> };

/** A page holds about so many games, and a column may land anywhere on its own page or the next. */
const GAMES_NEAR = 3;
const MOST_STRAYS = 20;

/** A game that is in order has no `strays`. */
export function disorderIn({ line, body, fault, moves, result, headed }: Draft): Disorder {
  const strays = new Map<number, Token<'move'>[]>();
  const due = new Set([1]);
  body.forEach((item, at) => {
    if (item.kind !== 'number' || item.resumes) return;
    const number = Number(item.text);
    const follows = due.delete(number) && item.at < (result?.at ?? Infinity);
    if (!follows && strays.size < MOST_STRAYS) {
      strays.set(number, movesOf(body.slice(at + 1, at + 3)));
    }
    due.add(number + 1);
  });
  return headed && (strays.size > 0 || fault || moves === 0) ? { line, strays } : { line };
}

/** Near disorder, a book's game needs its result right under its last move, and no rows that go on. */
export function checkPages({ line, body, result }: Draft, match: Match, book: Disorder[]): void {
  const at = book.findIndex((game) => game.line === line);
  const around = book.slice(Math.max(0, at - GAMES_NEAR), at + GAMES_NEAR + 1);
  const near = around.filter((game) => game.strays && game.line !== line);
  const goesOn = near.find(({ strays }) => {
    const moves = strays?.get(Math.floor(match.moves.length / 2) + 1);
    return moves?.length && arePlayable(match, moves);
  });
  const attached = result && result.line - (movesOf(body).at(-1)?.line ?? line) <= 2;
  const other = (goesOn ?? (attached ? undefined : near[0]))?.line;
  if (other) throw recordError(line, { code: 'record.pages-out-of-order', other });
}
