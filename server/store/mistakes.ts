import { Queries } from './sql.ts';
import type { StoredGame } from './stored-game.ts';

/** How far a player has got with one key moment. */
export interface Practice {
  /** Right answers since it was last missed. */
  readonly streak: number;
  /** The day that it comes back; null once it is learnt. */
  readonly due: number | null;
}

/** A move of a game, by the game's id and the number of moves before it. */
export interface Place {
  readonly id: string;
  readonly ply: number;
}

const OF_PLAYER = `SELECT id, ply, streak, due FROM games JOIN mistakes ON mistakes.game = serial
  WHERE player = ?`;

export class MistakeStore extends Queries {
  of({ serial }: StoredGame, ply: number): Practice | undefined {
    return this.sql.get('SELECT streak, due FROM mistakes WHERE game = ? AND ply = ?', serial, ply);
  }

  all(player: number): (Place & Practice)[] {
    return this.sql.all(`${OF_PLAYER} ORDER BY serial, ply`, player);
  }

  /** The one that comes back first. */
  soonest(player: number): (Place & { readonly due: number }) | undefined {
    return this.sql.get(
      `${OF_PLAYER} AND due IS NOT NULL ORDER BY due, serial, ply LIMIT 1`,
      player,
    );
  }

  save({ serial }: StoredGame, ply: number, { streak, due }: Practice): void {
    this.sql.run('INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?)', serial, ply, streak, due);
  }
}
