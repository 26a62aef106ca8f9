import type { GameId } from '../rules/game.ts';
import type { Sql } from './sql.ts';

/** A player's first try at a puzzle. */
export interface Try {
  readonly game: GameId;
  readonly puzzle: string;
  /** The puzzle's, at the time. */
  readonly rating: number;
  readonly result: 'solved' | 'failed' | 'hinted';
  readonly time: number;
}

/** Each player's first tries, and the days whose puzzle they solved. */
export class PuzzleStore {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  /** Oldest first. */
  tries(player: number, game: GameId): Try[] {
    return this.sql.all(
      `SELECT game, puzzle, rating, result, time FROM tries
       WHERE player = ? AND game = ? ORDER BY time, puzzle`,
      player,
      game,
    );
  }

  lastGame(player: number): GameId | undefined {
    const latest = 'SELECT game FROM tries WHERE player = ? ORDER BY time DESC LIMIT 1';
    return this.sql.column<GameId>(latest, player)[0];
  }

  /** Does nothing if the player has tried the puzzle before. */
  addTry(player: number, first: Try): void {
    this.sql.run(
      'INSERT OR IGNORE INTO tries VALUES (@player, @game, @puzzle, @rating, @result, @time)',
      { player, ...first },
    );
  }

  /** Latest first. */
  days(player: number): number[] {
    return this.sql.column('SELECT day FROM dailies WHERE player = ? ORDER BY day DESC', player);
  }

  addDay(player: number, day: number): void {
    this.sql.run('INSERT OR IGNORE INTO dailies VALUES (?, ?)', player, day);
  }

  /** Where both tried a puzzle, the earlier try stands. */
  merge(from: number, into: number): void {
    this.sql.run(
      `INSERT INTO tries SELECT ?, game, puzzle, rating, result, time FROM tries WHERE player = ?
       ON CONFLICT DO UPDATE SET rating = excluded.rating, result = excluded.result, time = excluded.time
       WHERE excluded.time < time`,
      into,
      from,
    );
    this.sql.run(
      'INSERT OR IGNORE INTO dailies SELECT ?, day FROM dailies WHERE player = ?',
      into,
      from,
    );
  }
}
