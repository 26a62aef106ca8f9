import type { GameId } from '../../rules/game.ts';
import { Queries } from '../sql.ts';

/** A player's first try at a puzzle. */
export interface Try {
  readonly game: GameId;
  readonly puzzle: string;
  /** The puzzle's rating at the time. */
  readonly rating: number;
  readonly result: 'solved' | 'failed' | 'hinted';
  readonly time: number;
  /** False for one that came along from another browser. A hinted try moves no rating either. */
  readonly rated: boolean;
}

/** A day whose puzzle was solved, and the time at which it ended where the player was. */
export interface Daily {
  readonly day: number;
  readonly ends: number;
}

/** Each player's first tries, and the days whose puzzle they solved. */
export class PuzzleStore extends Queries {
  /** Oldest first. */
  tries(player: number, game: GameId): Try[] {
    const rows = this.sql.all<Omit<Try, 'rated'> & { rated: number }>(
      `SELECT game, puzzle, rating, result, time, rated FROM tries
       WHERE player = ? AND game = ? ORDER BY time, puzzle`,
      player,
      game,
    );
    return rows.map((row) => ({ ...row, rated: row.rated === 1 }));
  }

  count(player: number): number {
    return this.sql.value('SELECT count(*) FROM tries WHERE player = ?', player);
  }

  lastGame(player: number): GameId | undefined {
    const latest = 'SELECT game FROM tries WHERE player = ? ORDER BY time DESC LIMIT 1';
    return this.sql.value(latest, player);
  }

  /** Does nothing if the player has tried the puzzle before. */
  addTry(player: number, first: Omit<Try, 'rated'>): void {
    this.sql.run(
      'INSERT OR IGNORE INTO tries VALUES (@player, @game, @puzzle, @rating, @result, @time, 1)',
      { player, ...first },
    );
  }

  /** Latest first. */
  dailies(player: number): Daily[] {
    return this.sql.all('SELECT day, ends FROM dailies WHERE player = ? ORDER BY day DESC', player);
  }

  addDaily(player: number, { day, ends }: Daily): void {
    this.sql.run('INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)', player, day, ends);
  }

  /** Makes one player's tries such that merging them leaves the other's ratings as they are. */
  spareRatings(from: number, into: number): void {
    this.sql.run(
      `DELETE FROM tries WHERE player = ?
         AND (game, puzzle) IN (SELECT game, puzzle FROM tries WHERE player = ?)`,
      from,
      into,
    );
    this.sql.run(
      `UPDATE tries SET rated = 0 WHERE player = ?
         AND game IN (SELECT game FROM tries WHERE player = ?)`,
      from,
      into,
    );
  }
}
