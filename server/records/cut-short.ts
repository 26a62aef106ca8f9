/**
 * Most games end by resignation, so the rules cannot show that moves are missing. The text round a
 * game can, and then its result may belong to moves that are not here.
 */
import type { Match } from '../rules/match.ts';
import { type Draft, movesOf, type Token } from './dialect.ts';
import { readDrafts } from './drafts.ts';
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

/** What is out of place under one heading of a book. */
interface Disorder {
  readonly line: number;
  /** The first moves of each run of rows that goes on from nothing above it, by move number. */
  readonly strays: Map<number, Token<'move'>[]>;
}

/** A page holds about so many games, and a column may land anywhere on its own page or the next. */
const GAMES_NEAR = 3;
const MOST_STRAYS = 20;

function disorderIn({ line, body, fault, moves, result }: Draft): Disorder | undefined {
  const strays: Disorder['strays'] = new Map();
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
  return strays.size > 0 || fault || moves === 0 ? { line, strays } : undefined;
}

/** A tournament book, whose text may have been taken from printed pages in the wrong order. */
export class Pages {
  private readonly text: string;
  /** By the line of each game. */
  private near: Map<number, Disorder[]> | undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** Near disorder, a game needs its result right under its last move, and no rows that go on. */
  check({ line, body, result }: Draft, match: Match): void {
    this.near ??= this.survey();
    const near = this.near.get(line) ?? [];
    const number = Math.floor(match.moves.length / 2) + 1;
    const goesOn = near.find(({ strays }) => {
      const moves = strays.get(number);
      return moves?.length && arePlayable(match, moves);
    });
    const attached = result && result.line - (movesOf(body).at(-1)?.line ?? line) <= 2;
    const other = (goesOn ?? (attached ? undefined : near[0]))?.line;
    if (other) throw recordError(line, { code: 'record.pages-out-of-order', other });
  }

  private survey(): Map<number, Disorder[]> {
    const games = Array.from(readDrafts(this.text), (draft) => ({
      line: draft.line,
      disorder: draft.headed && disorderIn(draft),
    }));
    return new Map(
      games.map(({ line }, index) => [
        line,
        games
          .slice(Math.max(0, index - GAMES_NEAR), index + GAMES_NEAR + 1)
          .flatMap((game) => (game.line !== line && game.disorder) || []),
      ]),
    );
  }
}
