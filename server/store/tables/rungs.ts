import type { GameId } from '../../rules/game.ts';
import { Queries } from '../sql.ts';
import type { StoredGame } from './stored-game.ts';

export const FIRST_RUNG = 1;

/** Where each player stands on each game's ladder. */
export class RungStore extends Queries {
  /** The player's rung in each game where they have ever left the first. */
  all(player: number): Partial<Record<GameId, number>> {
    const rows = this.sql.all<{ game: GameId; rung: number }>(
      'SELECT game, rung FROM rungs WHERE player = ?',
      player,
    );
    return Object.fromEntries(rows.map(({ game, rung }) => [game, rung]));
  }

  of(player: number, game: GameId): number {
    return this.all(player)[game] ?? FIRST_RUNG;
  }

  /** True if this game's result made the player's latest step. */
  steppedIn({ player, serial }: StoredGame): boolean {
    const step = 'SELECT 1 FROM rungs WHERE player = ? AND stepped_in = ?';
    return this.sql.get(step, player, serial) !== undefined;
  }

  /** Puts a game's player on a rung, by that game's result or by taking the result back. */
  move({ player, setup, serial }: StoredGame, rung: number, cause: 'result' | 'undo'): void {
    const row = [player, setup.game.id, rung, cause === 'result' ? serial : null];
    this.sql.run('INSERT OR REPLACE INTO rungs VALUES (?, ?, ?, ?)', ...row);
  }

  noteClimb({ serial }: StoredGame, climbed: number): void {
    this.sql.run('UPDATE games SET climbed = ? WHERE serial = ?', climbed, serial);
  }
}
