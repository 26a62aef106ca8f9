import { Queries } from './sql.ts';

/** The values of `site.text_deleted`. The triggers of `notes` set `due`. */
const STATE = { clean: 0, due: 1, copying: 2 } as const;
/** One step moves rows until it has this many bytes of them. */
const STEP_BYTES = 256 * 1024;
const STEP_ROWS = 500;

/**
 * Clears deleted text from the database and its log. SQLite overwrites a deleted row, but not the
 * copies that it left behind when it moved that row between pages. So `notes` is copied to a spare
 * table, the two change places, and the old one is emptied, which frees and so overwrites every page
 * that it had. Each step is a short commit of its own, and players may write between steps.
 */
export class Scrubber extends Queries {
  /** The log may hold text that has left the database. After a crash, nobody knows. */
  private logDirty = true;

  /** If a run is cut short, the next one finishes its work. */
  *steps(): Generator<void> {
    yield* this.dropSpare();
    if (this.sql.value('SELECT text_deleted FROM site') !== STATE.clean) {
      this.logDirty = true;
      this.makeSpare();
      try {
        for (let after = 0; after < Infinity; yield) after = this.copySome(after);
        this.swap();
      } finally {
        this.stopMirroring();
      }
      yield* this.dropSpare();
    }
    // It is busy while another program, such as a backup, is reading.
    if (this.logDirty) this.logDirty = this.sql.value('PRAGMA wal_checkpoint(TRUNCATE)') !== 0;
  }

  /** Deleting a game reaches the spare by its foreign key, and other changes by these triggers. */
  private makeSpare(): void {
    const table = this.sql.value<string>("SELECT sql FROM sqlite_schema WHERE name = 'notes'");
    const mirror = (event: string): string => `
      CREATE TEMP TRIGGER mirror_${event} AFTER ${event} ON main.notes BEGIN
        DELETE FROM notes_spare WHERE game = new.game;
        INSERT INTO notes_spare SELECT * FROM notes WHERE game = new.game;
      END;`;
    this.sql.transaction(() =>
      this.sql.script(`${table.replace(/"?notes"?/, 'notes_spare')};
        ${mirror('insert')} ${mirror('update')}
        UPDATE site SET text_deleted = ${STATE.copying}`),
    );
  }

  private stopMirroring(): void {
    this.sql.script('DROP TRIGGER IF EXISTS mirror_insert; DROP TRIGGER IF EXISTS mirror_update');
  }

  /** The last game of one step through a table. Infinity if the step reaches its end. */
  private stepEnd(table: string, after: number): number {
    const rows = this.sql.all<{ game: number; bytes: number }>(
      `SELECT game, octet_length(tags) + octet_length(branches) AS bytes
       FROM ${table} WHERE game > ? ORDER BY game LIMIT ${STEP_ROWS}`,
      after,
    );
    let total = 0;
    for (const [index, { game, bytes }] of rows.entries()) {
      total += bytes;
      if (total >= STEP_BYTES || index === STEP_ROWS - 1) return game;
    }
    return Infinity;
  }

  private copySome(after: number): number {
    const last = this.stepEnd('notes', after);
    const copy =
      'INSERT OR IGNORE INTO notes_spare SELECT * FROM notes WHERE game > ? AND game <= ?';
    this.sql.run(copy, after, last);
    return last;
  }

  private swap(): void {
    this.stopMirroring();
    const triggers = this.sql.all<{ name: string; sql: string }>(
      "SELECT name, sql FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = 'notes'",
    );
    this.sql.transaction(() =>
      this.sql.script(`${triggers.map(({ name }) => `DROP TRIGGER ${name};`).join('')}
        ALTER TABLE notes RENAME TO notes_old;
        ALTER TABLE notes_spare RENAME TO notes;
        ALTER TABLE notes_old RENAME TO notes_spare;
        ${triggers.map(({ sql }) => `${sql};`).join('')}
        UPDATE site SET text_deleted = ${STATE.clean} WHERE text_deleted = ${STATE.copying}`),
    );
  }

  private *dropSpare(): Generator<void> {
    if (!this.sql.get("SELECT 1 FROM sqlite_schema WHERE name = 'notes_spare'")) return;
    for (let last = 0; last < Infinity; yield) {
      last = this.stepEnd('notes_spare', 0);
      this.sql.run('DELETE FROM notes_spare WHERE game <= ?', last);
    }
    this.sql.script('DROP TABLE notes_spare');
  }
}
