import type { GameRow } from './games.ts';
import type { Sql } from './sql.ts';

/** Reviews take turns with the engine. A trigger removes one when its game's moves change. */
export class ReviewStore {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  /** JSON: an analysis for each move done so far, the last move first. */
  analyses({ serial }: GameRow): string | undefined {
    return this.sql.get<{ analyses: string }>('SELECT analyses FROM reviews WHERE game = ?', serial)
      ?.analyses;
  }

  request({ serial }: GameRow): void {
    this.sql.run(
      'INSERT OR IGNORE INTO reviews (game, waiting_since) VALUES (?, ?)',
      serial,
      Date.now(),
    );
  }

  longestWaiting(): (GameRow & { analyses: string }) | undefined {
    return this.sql.get(
      `SELECT games.*, analyses FROM reviews JOIN games ON serial = reviews.game
       WHERE waiting_since IS NOT NULL ORDER BY waiting_since LIMIT 1`,
    );
  }

  /** Does nothing if the game has changed since `row` was read. */
  save(row: GameRow, analyses: string, complete: boolean): void {
    this.sql.run(
      `UPDATE reviews SET analyses = ?, waiting_since = ?
       WHERE game = (SELECT serial FROM games WHERE serial = ? AND version = ?)`,
      analyses,
      complete ? null : Date.now(),
      row.serial,
      row.version,
    );
  }
}
