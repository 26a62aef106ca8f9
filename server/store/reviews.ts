import type { Analysis } from '../ai/search/analysis.ts';
import type { Sql } from './sql.ts';
import { decodeGame, type GameRow, SELECT_GAMES, type StoredGame } from './stored-game.ts';

export interface Review {
  readonly state: 'running' | 'complete' | 'failed';
  /** For each move, the position from which it was played. They are filled from the last back. */
  readonly analyses: readonly (Analysis | undefined)[];
}

/** A trigger removes a review when its game's moves change. */
export class ReviewStore {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  of({ serial, moves }: StoredGame): Review | undefined {
    const review = this.sql.get<{ waiting: number | null; failed: number }>(
      'SELECT waiting_since AS waiting, failed FROM reviews WHERE game = ?',
      serial,
    );
    if (!review) return undefined;
    const analyses = new Array<Analysis | undefined>(moves.length).fill(undefined);
    const rows = this.sql.all<{ ply: number; analysis: string }>(
      'SELECT ply, analysis FROM analyses WHERE game = ?',
      serial,
    );
    for (const { ply, analysis } of rows) analyses[ply] = JSON.parse(analysis);
    const state = review.failed ? 'failed' : review.waiting === null ? 'complete' : 'running';
    return { state, analyses };
  }

  /** Starts a review, or puts an unfinished one first among its player's. */
  request({ serial }: StoredGame): void {
    this.sql.run(
      `INSERT INTO reviews (game, waiting_since) VALUES (?, ?) ON CONFLICT DO UPDATE
       SET waiting_since = excluded.waiting_since, failed = 0 WHERE failed OR waiting_since IS NOT NULL`,
      serial,
      Date.now(),
    );
  }

  waitingPlayers(): number[] {
    return this.sql.column(
      `SELECT DISTINCT player FROM reviews JOIN games ON serial = reviews.game
       WHERE waiting_since IS NOT NULL`,
    );
  }

  /** For each game and set of rules, the player's review that was asked for last; the latest first. */
  waiting(player: number): StoredGame[] {
    const serials = this.sql.column<number>(
      `SELECT serial, max(waiting_since) AS asked FROM reviews CROSS JOIN games ON serial = reviews.game
       WHERE waiting_since IS NOT NULL AND player = ? GROUP BY games.game, rules ORDER BY asked DESC`,
      player,
    );
    return serials.map((serial) =>
      decodeGame(this.sql.get(`${SELECT_GAMES} WHERE serial = ?`, serial) as GameRow),
    );
  }

  /** The player's games against the computer that have a complete review, newest first. */
  complete(player: number, most: number): StoredGame[] {
    const rows = this.sql.all<GameRow>(
      `${SELECT_GAMES} WHERE serial IN (
         SELECT serial FROM games JOIN reviews ON reviews.game = serial
         WHERE player = ? AND opponent <> 'human' AND waiting_since IS NULL AND NOT failed
         ORDER BY serial DESC LIMIT ?
       ) ORDER BY serial DESC`,
      player,
      most,
    );
    return rows.map(decodeGame);
  }

  /** The number of moves before the position that is to be analysed next. */
  nextPly({ serial, moves }: StoredGame): number {
    const first = this.sql.value<number | null>(
      'SELECT min(ply) FROM analyses WHERE game = ?',
      serial,
    );
    return (first ?? moves.length) - 1;
  }

  /** Does nothing if the game's moves have changed since it was read. */
  save({ serial, moves }: StoredGame, ply: number, analysis: Analysis): void {
    this.sql.transaction(() => {
      const saved = this.sql.run(
        `INSERT OR IGNORE INTO analyses SELECT serial, ?, ? FROM reviews
         JOIN games ON serial = reviews.game WHERE serial = ? AND moves = ?`,
        ply,
        JSON.stringify(analysis),
        serial,
        moves,
      );
      if (saved && ply === 0) {
        this.sql.run('UPDATE reviews SET waiting_since = NULL WHERE game = ?', serial);
      }
    });
  }

  setAside({ serial }: StoredGame): void {
    this.sql.run('UPDATE reviews SET waiting_since = NULL, failed = 1 WHERE game = ?', serial);
  }
}
