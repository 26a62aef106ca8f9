import type { GameId } from '../../rules/game.ts';
import { Queries } from '../sql.ts';

/** The steps of each game's path that a player has done. */
export class TickStore extends Queries {
  of(player: number, game: GameId): string[] {
    return this.sql.column('SELECT step FROM ticks WHERE player = ? AND game = ?', player, game);
  }

  add(player: number, game: GameId, step: string): void {
    this.sql.run('INSERT OR IGNORE INTO ticks VALUES (?, ?, ?)', player, game, step);
  }
}
