import { tidy } from '../../records/record.ts';
import { shorten } from '../../rules/errors.ts';
import { Queries } from '../sql.ts';
import type { Heading } from './stored-game.ts';

/** SQLite's way to say that there is no LIMIT. */
const ALL = -1;
const LONGEST_NAME = 100;
/** An import's event is judged by this many of its games, since the Games page names fifty at once. */
const SAMPLE = 300;

export interface Import {
  readonly id: number;
  readonly finished: number;
  /** The name of the file that it came in. */
  readonly name: string | null;
  /** How many of its games are left. */
  readonly games: number;
}

/** The commonest event of an import, and the players of its first game. */
export type Contents = Omit<Heading, 'date'>;

const IN_ANOTHER = `EXISTS (
  SELECT 1 FROM imported AS other WHERE other.game = imported.game AND other.import <> imported.import)`;

/** Which games came in together. A game may be in several imports, and stays while any holds it. */
export class ImportStore extends Queries {
  ownerOf(id: number): number | undefined {
    return this.sql.value('SELECT player FROM imports WHERE id = ?', id);
  }

  /** Those of these games that an import brought. */
  among(serials: readonly number[]): number[] {
    return this.sql.column(
      'SELECT DISTINCT game FROM imported WHERE game IN (SELECT value FROM json_each(?))',
      JSON.stringify(serials),
    );
  }

  /** Does nothing if these very games are one import already. `name` is the file's. */
  add(player: number, serials: readonly number[], now: number, name = ''): void {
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
    const shown = shorten(tidy(name), LONGEST_NAME);
    if (shown) this.sql.run('INSERT INTO import_names VALUES (?, ?)', id, shown);
  }

  /** The imports of at least `least` games, newest first. */
  list(player: number, least: number, most = ALL): Import[] {
    return this.sql.all(
      `SELECT id, finished, name, (SELECT count(*) FROM imported WHERE import = id) AS games
       FROM imports LEFT JOIN import_names ON import = id
       WHERE player = ? AND games >= ? ORDER BY id DESC LIMIT ?`,
      player,
      least,
      most,
    );
  }

  /** Read from the games as they are now, so that no deleted or corrected text is kept here. */
  contentsOf(id: number): Contents {
    return this.sql.get(
      `WITH sample AS (
         SELECT game, south, north, event FROM imported JOIN notes USING (game)
         WHERE import = ? ORDER BY game DESC LIMIT ${SAMPLE})
       SELECT max(game), south, north, (
         SELECT event FROM sample WHERE event NOT NULL
         GROUP BY event ORDER BY count(*) DESC, max(game) DESC) AS event
       FROM sample`,
      id,
    ) as Contents;
  }

  /** The games that no other import holds. */
  heldOnlyBy(id: number): number[] {
    return this.sql.column(`SELECT game FROM imported WHERE import = ? AND NOT ${IN_ANOTHER}`, id);
  }

  /** Leaves its games alone. */
  remove(id: number): void {
    this.sql.run('DELETE FROM imports WHERE id = ?', id);
  }
}
