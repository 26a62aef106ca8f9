import type { Analysis } from '../engine/search/analysis.ts';
import { Queries } from './sql.ts';
import { decodeGame, type GameRow, SELECT_GAMES, type StoredGame } from './stored-game.ts';

export interface Review {
  /** It is `partial` once the game has gone on past the moves that were reviewed. */
  readonly state: 'running' | 'complete' | 'partial' | 'failed';
  /**
   * For each move, the position from which it was played. They are filled from the last back. After
   * an undo, the position that the game has returned to follows them.
   */
  readonly analyses: readonly (Analysis | undefined)[];
}

/** A trigger removes what was found of moves that are taken back. */
export class ReviewStore extends Queries {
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
    if (review.failed) return { state: 'failed', analyses };
    if (review.waiting !== null) return { state: 'running', analyses };
    return { state: analyses.includes(undefined) ? 'partial' : 'complete', analyses };
  }

  /** Starts a review, or puts an unfinished one first among its player's. */
  request(game: StoredGame): void {
    if (this.of(game)?.state === 'complete') return;
    this.sql.run(
      `INSERT INTO reviews (game, waiting_since) VALUES (?, ?) ON CONFLICT DO UPDATE
       SET waiting_since = excluded.waiting_since, failed = 0`,
      game.serial,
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

  /** The player's games against the computer whose review has ended, newest first. */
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

  /** The number of moves before the last position that has no analysis, or -1. */
  nextPly({ serial }: StoredGame): number {
    // Such a position is the last, or comes just before one that has.
    return this.sql.value(
      `SELECT coalesce(max(ply), -1) FROM (
         SELECT length(moves) - 1 AS ply FROM games WHERE serial = @serial
         UNION ALL SELECT ply - 1 FROM analyses WHERE game = @serial
       ) WHERE ply NOT IN (SELECT ply FROM analyses WHERE game = @serial)`,
      { serial },
    );
  }

  /** Saves nothing if the moves that led to the position have been taken back since it was read. */
  save(game: StoredGame, ply: number, analysis: Analysis): void {
    this.sql.transaction(() => {
      this.sql.run(
        `INSERT OR IGNORE INTO analyses SELECT serial, @ply, @analysis FROM reviews
         JOIN games ON serial = reviews.game WHERE serial = @serial AND substr(moves, 1, @ply) = @moves`,
        {
          ply,
          analysis: JSON.stringify(analysis),
          serial: game.serial,
          moves: game.moves.slice(0, ply),
        },
      );
      if (this.nextPly(game) < 0) this.finish(game);
    });
  }

  finish({ serial }: StoredGame): void {
    this.sql.run('UPDATE reviews SET waiting_since = NULL WHERE game = ?', serial);
  }

  setAside({ serial }: StoredGame): void {
    this.sql.run('UPDATE reviews SET waiting_since = NULL, failed = 1 WHERE game = ?', serial);
  }
}
