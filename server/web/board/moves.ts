import type { Game } from '../../rules/game.ts';
import { formatMove } from '../../rules/line.ts';
import type { Move } from '../../rules/match.ts';

/** A move in a list on a page: the number printed on the board, and any capture. */
export const moveText = (game: Game, move: Move): string =>
  game.twoDigitMoves
    ? formatMove(game, move)
    : `${move.pit}${move.captured > 0 ? ` ●${move.captured}` : ''}`;
