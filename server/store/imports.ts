import type { Sql } from './sql.ts';

/** SQLite's way to say that there is no LIMIT. */
const ALL = -1;

export interface Import {
  readonly id: number;
  readonly finished: number;
  /** How many of its games are left. */
  readonly games: number;
}

/** Which games came in together, and what they were then. */
export class ImportStore {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  /** Returns the new import's id. */
  begin(player: number): number {
    return this.sql.insert('INSERT INTO imports (player) VALUES (?)', player);
  }

  ownerOf(id: number): number | undefined {
    return this.sql.column<number>('SELECT player FROM imports WHERE id = ?', id)[0];
  }

  add(id: number, game: number, fingerprint: string): void {
    this.sql.run('INSERT INTO imported VALUES (?, ?, ?)', game, id, fingerprint);
  }

  finish(id: number, now: number): void {
    this.sql.run('UPDATE imports SET finished = ? WHERE id = ?', now, id);
  }

  /** Removes what a crash left half saved. */
  removeUnfinished(): void {
    for (const id of this.sql.column<number>('SELECT id FROM imports WHERE finished IS NULL')) {
      this.remove(id);
    }
  }

  /** With all of its games, at once. */
  remove(id: number): void {
    this.removeSome(id, ALL);
    this.sql.run('DELETE FROM imports WHERE id = ?', id);
  }

  /** The serials of the player's imported games that have not been played in since, by fingerprint. */
  unchanged(player: number): Map<string, number> {
    const rows = this.sql.all<{ fingerprint: string; serial: number }>(
      `SELECT fingerprint, serial FROM imports JOIN imported ON import = imports.id
       JOIN games ON serial = imported.game WHERE imports.player = ? AND version = 0`,
      player,
    );
    return new Map(rows.map(({ fingerprint, serial }) => [fingerprint, serial]));
  }

  /** Those of at least `least` games, newest first. */
  list(player: number, least: number, most = ALL): Import[] {
    return this.sql.all(
      `SELECT id, finished, count(*) AS games FROM imports JOIN imported ON import = id
       WHERE player = ? AND finished GROUP BY id HAVING games >= ? ORDER BY id DESC LIMIT ?`,
      player,
      least,
      most,
    );
  }

  /** Returns how many games went. */
  removeSome(id: number, most: number): number {
    return this.sql.run(
      'DELETE FROM games WHERE serial IN (SELECT game FROM imported WHERE import = ? LIMIT ?)',
      id,
      most,
    );
  }

  merge(from: number, into: number): void {
    this.sql.run('UPDATE imports SET player = ? WHERE player = ?', into, from);
  }
}
