import { setupLine } from '../../records/write.ts';
import type { Game } from '../../rules/game.ts';
import { formatMove } from '../../rules/line.ts';
import type { Match, Move } from '../../rules/match.ts';

/** Unseen, above a list that begins after `from` moves, so that a copy of the list can be imported. */
export const listHeading = ({ setup, moves }: Match, from: number): string =>
  setupLine(from > 0 ? { ...setup, start: moves[from - 1].after } : setup);

/** A move in a list on a page: the number printed on the board, and any capture. */
export const moveText = (game: Game, move: Move): string =>
  game.twoDigitMoves
    ? formatMove(game, move)
    : `${move.pit}${move.captured > 0 ? ` ●${move.captured}` : ''}`;
