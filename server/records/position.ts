import type { Game } from '../rules/game.ts';
import { parsePosition } from '../rules/notation.ts';
import type { Position } from '../rules/position.ts';
import { fromRows } from './dialects/playstrategy.ts';

/** A position in our notation or in PlayStrategy's. Throws an InputError that names the fault. */
export const readPosition = (game: Game, text: string): Position =>
  parsePosition(game, text.includes('/') ? fromRows(game, text) : text);
