import type { Board } from '../engine/boards/board.ts';
import { playerFor } from '../engine/registry.ts';
import type { Match } from '../rules/match.ts';

/**
 * The part of a fast board that the rules fix. Puzzles use no more of it, so that a change to the
 * engine's evaluation or move order changes no puzzle and no answer.
 */
export type RulesBoard = Pick<Board, 'legal' | 'play' | 'undo' | 'turn' | 'extra' | 'lead'>;

/** It is good until the next board of the same game is asked for. */
export const rulesBoard = (match: Match): RulesBoard => playerFor(match.game).board(match);

export const leadOf = (board: RulesBoard, side: number): number =>
  board.turn() === side ? board.lead() : 0 - board.lead();
