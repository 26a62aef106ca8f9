import type { Examined } from '../../coach/grades.ts';
import type { GameId } from '../../rules/game.ts';
import type { Side } from '../../rules/position.ts';
import { Queries } from '../sql.ts';
import { decodeGame, type GameRow, SELECT_GAMES, type StoredGame } from './stored-game.ts';

export interface Review {
  /** It is `partial` once the game has gone on past the moves that were reviewed. */
  readonly state: 'running' | 'complete' | 'partial' | 'failed';
  /**
   * For each move, the position from which it was played. After an undo, the position that the game
   * has returned to follows them.
   */
  readonly analyses: readonly (Examined | undefined)[];
  /** In a game between people, the side that the player has said was theirs. */
  readonly side: Side | null;
}

/** A trigger removes what was found of moves that are taken back. */
export class ReviewStore extends Queries {
  of({ serial, moves }: StoredGame): Review | undefined {
    const review = this.sql.get<{ waiting: number | null; failed: number; side: Side | null }>(
      'SELECT waiting_since AS waiting, failed, side FROM reviews WHERE game = ?',
      serial,
    );
    if (!review) return undefined;
    const analyses = new Array<Examined | undefined>(moves.length).fill(undefined);
    const rows = this.sql.all<{ ply: number; analysis: string }>(
      'SELECT ply, analysis FROM analyses WHERE game = ?',
      serial,
    );
    for (const { ply, analysis } of rows) analyses[ply] = JSON.parse(analysis);
    const { failed, waiting, side } = review;
    const ended = analyses.includes(undefined) ? 'partial' : 'complete';
    return { state: failed ? 'failed' : waiting === null ? ended : 'running', analyses, side };
  }

  /** Starts a review, or puts an unfinished one first among its player's. */
  request(game: StoredGame): void {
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

  /** The player's games whose review has ended and in which they had one side, newest first. */
  complete(player: number, most: number, kind?: GameId): StoredGame[] {
    const rows = this.sql.all<GameRow>(
      `${SELECT_GAMES} WHERE serial IN (
         SELECT serial FROM games JOIN reviews ON reviews.game = serial
         WHERE player = ? AND (opponent <> 'human' OR reviews.side IS NOT NULL)
           AND waiting_since IS NULL AND NOT failed AND games.game = coalesce(?, games.game)
         ORDER BY serial DESC LIMIT ?
       ) ORDER BY serial DESC`,
      player,
      kind ?? null,
      most,
    );
    return rows.map(decodeGame);
  }

  /** Saves nothing if the moves that led to the position have been taken back since it was read. */
  save({ serial, moves }: StoredGame, ply: number, analysis: Examined): void {
    this.sql.run(
      `INSERT OR REPLACE INTO analyses SELECT serial, @ply, @analysis FROM reviews
       JOIN games ON serial = reviews.game WHERE serial = @serial AND substr(moves, 1, @ply) = @moves`,
      { ply, analysis: JSON.stringify(analysis), serial, moves: moves.slice(0, ply) },
    );
  }

  claimSide({ serial }: StoredGame, side: Side | null): void {
    this.sql.run('UPDATE reviews SET side = ? WHERE game = ?', side, serial);
  }

  /** Each analysis gives way to the closest one inside it. */
  finish({ serial }: StoredGame): void {
    const unwrap = `UPDATE analyses SET analysis = analysis -> 'closer'
      WHERE game = ? AND analysis -> 'closer' IS NOT NULL`;
    while (this.sql.run(unwrap, serial) > 0);
    // A move that was taken back may have left one.
    this.sql.run(
      `DELETE FROM analyses WHERE game = ? AND analysis -> 'glanced' IS NOT NULL`,
      serial,
    );
    this.sql.run('UPDATE reviews SET waiting_since = NULL WHERE game = ?', serial);
  }

  setAside({ serial }: StoredGame): void {
    this.sql.run('UPDATE reviews SET waiting_since = NULL, failed = 1 WHERE game = ?', serial);
  }
}
