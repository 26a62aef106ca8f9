import type { Status } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import type { SetupText } from '../rules/setup.ts';
import type { Sql } from './sql.ts';

export const OPPONENTS = ['easy', 'medium', 'hard', 'expert', 'human'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** The result for the player. A two-player game that one side won is just `decided`. */
export const OUTCOMES = ['win', 'loss', 'draw', 'playing', 'decided'] as const;
export type Outcome = (typeof OUTCOMES)[number];

type Flag = 0 | 1;

/** What a move, an undo or a resignation changes. */
export interface Progress {
  readonly moves: string;
  readonly resigned: Side | null;
  readonly status: Status;
  readonly outcome: Outcome;
  /** Somebody has played in it, so it is in the history and is never swept. */
  readonly listed: Flag;
  readonly undone: Flag;
  /** A sentence for the note, until the next change. */
  readonly notice: string | null;
  /** JSON: the tags and comments of an imported record. */
  readonly notes: string | null;
}

export interface NewGame extends SetupText, Progress {
  readonly id: string;
  readonly opponent: Opponent;
  readonly seat: Side;
  readonly origin: 'opening' | 'position' | 'import';
  readonly counts: Flag;
  readonly started: number;
}

export interface GameRow extends NewGame {
  readonly serial: number;
  readonly player: number;
  readonly version: number;
  readonly hinted: Flag;
  readonly flipped: Flag;
  /** JSON: the hint on show, until the next change. */
  readonly hint: string | null;
}

export interface Filter {
  readonly game?: string;
  readonly opponent?: Opponent;
  readonly outcome?: Outcome;
}

export class GameStore {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  find(player: number, id: string): GameRow | undefined {
    return this.sql.get('SELECT * FROM games WHERE id = ? AND player = ?', id, player);
  }

  current(player: number): GameRow | undefined {
    return this.sql.get(
      'SELECT * FROM games WHERE player = ? AND chosen > 0 ORDER BY chosen DESC LIMIT 1',
      player,
    );
  }

  /** The last game of a kind that was current. Looking at a finished import does not count. */
  lastOfKind(player: number, game: string): GameRow | undefined {
    return this.sql.get(
      `SELECT * FROM games WHERE player = ? AND chosen > 0 AND game = ?
       AND (origin <> 'import' OR status = 'playing') ORDER BY chosen DESC LIMIT 1`,
      player,
      game,
    );
  }

  add(player: number, game: NewGame): GameRow {
    const serial = this.sql.insert(
      `INSERT INTO games (id, player, game, rules, start, opponent, seat, origin, status, outcome,
         counts, listed, resigned, started, moves, notice, notes)
       VALUES (@id, @player, @game, @rules, @start, @opponent, @seat, @origin, @status, @outcome,
         @counts, @listed, @resigned, @started, @moves, @notice, @notes)`,
      { ...game, player },
    );
    return { ...game, serial, player, version: 0, hinted: 0, flipped: 0, hint: null };
  }

  makeCurrent({ player, serial }: GameRow): void {
    const top = this.sql.get<{ serial: number; chosen: number }>(
      'SELECT serial, chosen FROM games WHERE player = ? ORDER BY chosen DESC LIMIT 1',
      player,
    );
    if (top?.serial === serial && top.chosen > 0) return;
    // The clock orders the games of two players who later merge.
    const chosen = Math.max(Date.now(), (top?.chosen ?? 0) + 1);
    this.sql.run('UPDATE games SET chosen = ? WHERE serial = ?', chosen, serial);
  }

  /** Saves the next version, unless another request got there first. */
  advance(row: GameRow, next: Progress): GameRow | undefined {
    const changed = this.sql.run(
      `UPDATE games SET version = version + 1, moves = ?, resigned = ?, undone = ?, notice = ?,
         notes = ?, hint = NULL WHERE serial = ? AND version = ?`,
      next.moves,
      next.resigned,
      next.undone,
      next.notice,
      next.notes,
      row.serial,
      row.version,
    );
    if (!changed) return undefined;
    // These columns are indexed. Leaving them alone keeps an ordinary move to one written page.
    if (next.status !== row.status || next.listed !== row.listed) {
      this.sql.run(
        'UPDATE games SET status = ?, outcome = ?, listed = ? WHERE serial = ?',
        next.status,
        next.outcome,
        next.listed,
        row.serial,
      );
    }
    return { ...row, ...next, version: row.version + 1, hint: null };
  }

  saveHint(row: GameRow, hint: string): GameRow | undefined {
    const changed = this.sql.run(
      'UPDATE games SET hint = ?, hinted = 1 WHERE serial = ? AND version = ?',
      hint,
      row.serial,
      row.version,
    );
    return changed ? { ...row, hint, hinted: 1 } : undefined;
  }

  flip({ serial }: GameRow): void {
    this.sql.run('UPDATE games SET flipped = NOT flipped WHERE serial = ?', serial);
  }

  remove({ serial }: GameRow): void {
    this.sql.run('DELETE FROM games WHERE serial = ?', serial);
  }

  count(player: number): number {
    return (
      this.sql.get<{ n: number }>('SELECT count(*) AS n FROM games WHERE player = ?', player)?.n ??
      0
    );
  }

  /** The game to give up first: one that nobody played in, else the oldest. */
  mostExpendable(player: number): GameRow | undefined {
    return this.sql.get(
      `SELECT * FROM games WHERE serial =
         (SELECT serial FROM games WHERE player = ? ORDER BY listed, serial LIMIT 1)`,
      player,
    );
  }

  all(player: number): GameRow[] {
    return this.sql.all('SELECT * FROM games WHERE player = ? ORDER BY serial DESC', player);
  }

  /** Listed games, newest first. */
  list(player: number, { game, opponent, outcome }: Filter, skip: number, most: number): GameRow[] {
    return this.sql.all(
      `SELECT * FROM games WHERE serial IN (
         SELECT serial FROM games WHERE player = @player AND listed
           AND game = coalesce(@game, game) AND opponent = coalesce(@opponent, opponent)
           AND outcome = coalesce(@outcome, outcome)
         ORDER BY serial DESC LIMIT @most OFFSET @skip
       ) ORDER BY serial DESC`,
      { player, game, opponent, outcome, skip, most },
    );
  }

  /** For each listed game, newest first: how many moves and how many bytes of notes it has. */
  sizes(player: number): { moves: number; notes: number }[] {
    return this.sql.all(
      `SELECT length(moves) AS moves, coalesce(octet_length(notes), 0) AS notes
       FROM games WHERE player = ? AND listed ORDER BY serial DESC`,
      player,
    );
  }

  /** Removes old games that nobody played in, except each player's current one. */
  removeUnplayed(before: number, most: number): number {
    return this.sql.run(
      `DELETE FROM games WHERE serial IN (
         SELECT serial FROM games AS old WHERE NOT listed AND started < ? AND origin <> 'import'
           AND chosen < (SELECT max(chosen) FROM games WHERE player = old.player) LIMIT ?)`,
      before,
      most,
    );
  }
}
