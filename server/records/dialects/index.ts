import type { Dialect } from '../dialect.ts';
import { notebook } from '../notebook/dialect.ts';
import { book } from './book.ts';
import { moveList } from './move-list.ts';
import { ogn } from './ogn.ts';
import { pgn } from './pgn.ts';
import { playOk } from './playok.ts';
import { playStrategy } from './playstrategy.ts';
import { sheet } from './sheet.ts';
import { turns } from './turns.ts';

/** Tried in this order, so the stricter forms come first. One file may mix them. */
export const DIALECTS: readonly Dialect[] = [
  playOk,
  playStrategy,
  book,
  sheet,
  moveList,
  turns,
  ogn,
  pgn,
  notebook,
];
