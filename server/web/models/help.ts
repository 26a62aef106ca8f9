import { LEVELS } from '../../ai/levels/levels.ts';
import { IDLE_DAYS, MOST_GAMES } from '../../play/play.ts';
import type { Game } from '../../rules/game.ts';
import { Match } from '../../rules/match.ts';
import { makeSetup } from '../../rules/setup.ts';
import { boardView, pitsOf } from './board.ts';
import { LESSON_CAST } from './cast.ts';
import { tellMoves } from './note.ts';

export function helpView(game: Game): object {
  /** A move before and after. The real rules play it, so a diagram cannot disagree with them. */
  const example = (pit: number, position?: string): object => {
    const move = new Match(makeSetup(game, { position })).play(pit);
    const before = boardView(game, move.before, { cast: LESSON_CAST });
    pitsOf(before, move.side)[pit - 1].classes += ' playable';
    const after = boardView(game, move.after, { cast: LESSON_CAST, last: move.last });
    return { before, after, caption: tellMoves(LESSON_CAST, [move]) };
  };
  return { game, example, levels: LEVELS, idleDays: IDLE_DAYS, mostGames: MOST_GAMES };
}
