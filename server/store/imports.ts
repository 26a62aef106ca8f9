import { Queries } from './sql.ts';

/** SQLite's way to say that there is no LIMIT. */
const ALL = -1;

export interface Import {
  readonly id: number;
  readonly finished: number;
  /** How many of its games are left. */
  readonly games: number;
}

const IN_ANOTHER = `EXISTS (
  SELECT 1 FROM imported AS other WHERE other.game = imported.game AND other.import <> imported.import)`;

/** Which games came in together. A game may be in several imports, and stays while any holds it. */
export class ImportStore extends Queries {
  ownerOf(id: number): number | undefined {
    return this.sql.column<number>('SELECT player FROM imports WHERE id = ?', id)[0];
  }

  /** Those of these games that an import brought. */
  among(serials: readonly number[]): number[] {
    return this.sql.column(
      'SELECT DISTINCT game FROM imported WHERE game IN (SELECT value FROM json_each(?))',
      JSON.stringify(serials),
    );
  }

  /** Does nothing if these very games are one import already. */
  add(player: number, serials: readonly number[], now: number): void {
    const games = JSON.stringify(serials);
    const known = this.sql.get(
      `SELECT 1 FROM imported WHERE import IN (SELECT import FROM imported WHERE game = @first)
       GROUP BY import
       HAVING count(*) = @count AND min(game IN (SELECT value FROM json_each(@games)))`,
      { first: serials[0], count: serials.length, games },
    );
    if (known || serials.length === 0) return;
    const id = this.sql.insert('INSERT INTO imports (player, finished) VALUES (?, ?)', player, now);
    this.sql.run('INSERT INTO imported SELECT ?, value FROM json_each(?)', id, games);
  }

  /** Those of at least `least` games, newest first. */
  list(player: number, least: number, most = ALL): Import[] {
    return this.sql.all(
      `SELECT id, finished, (SELECT count(*) FROM imported WHERE import = id) AS games
       FROM imports WHERE player = ? AND games >= ? ORDER BY id DESC LIMIT ?`,
      player,
      least,
      most,
    );
  }

  /** The games that no other import holds. */
  heldOnlyBy(id: number): number[] {
    return this.sql.column(`SELECT game FROM imported WHERE import = ? AND NOT ${IN_ANOTHER}`, id);
  }

  /** Leaves its games alone. */
  remove(id: number): void {
    this.sql.run('DELETE FROM imports WHERE id = ?', id);
  }

  merge(from: number, into: number): void {
    this.sql.run('UPDATE imports SET player = ? WHERE player = ?', into, from);
  }
}
