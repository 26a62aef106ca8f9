import { Queries } from '../sql.ts';

/** The values of `site.text_deleted`. The triggers of the tables below set `due`. */
const STATE = { clean: 0, due: 1, copying: 2 } as const;
/** One step moves rows until it has this many bytes of them. */
const STEP_BYTES = 256 * 1024;
const STEP_ROWS = 500;

interface Table {
  readonly name: string;
  readonly key: string;
  /** SQL for the size of a row. */
  readonly bytes: string;
}

/** No other table holds text that a player wrote. */
const TABLES: readonly Table[] = [
  { name: 'notes', key: 'game', bytes: 'octet_length(tags) + octet_length(branches)' },
  { name: 'import_names', key: 'import', bytes: 'octet_length(name)' },
  { name: 'tournament_names', key: 'tournament', bytes: 'octet_length(names)' },
];

/**
 * Clears deleted text from the database and its log. SQLite overwrites a deleted row, but not the
 * copies that it left behind when it moved that row between pages. So each table is copied to a spare
 * one, the two change places, and the old one is emptied, which frees and so overwrites every page
 * that it had. Each step is a short commit of its own, and players may write between steps.
 */
export class Scrubber extends Queries {
  /** The log may hold text that has left the database. After a crash, nobody knows. */
  private logDirty = true;

  /** If a run is cut short, the next one finishes its work. */
  *steps(): Generator<void> {
    for (const table of TABLES) yield* this.dropSpare(table);
    if (this.sql.value('SELECT text_deleted FROM site') !== STATE.clean) {
      this.logDirty = true;
      this.sql.run('UPDATE site SET text_deleted = ?', STATE.copying);
      for (const table of TABLES) yield* this.rewrite(table);
      this.sql.run(
        'UPDATE site SET text_deleted = ? WHERE text_deleted = ?',
        STATE.clean,
        STATE.copying,
      );
    }
    // It is busy while another program, such as a backup, is reading.
    if (this.logDirty) this.logDirty = this.sql.value('PRAGMA wal_checkpoint(TRUNCATE)') !== 0;
  }

  private *rewrite(table: Table): Generator<void> {
    this.makeSpare(table);
    try {
      for (let after = 0; after < Infinity; yield) after = this.copySome(table, after);
      this.swap(table);
    } finally {
      this.stopMirroring();
    }
    yield* this.dropSpare(table);
  }

  /** A deletion reaches the spare by its foreign key, and other changes by these triggers. */
  private makeSpare({ name, key }: Table): void {
    const table = this.sql.value<string>('SELECT sql FROM sqlite_schema WHERE name = ?', name);
    const mirror = (event: string): string => `
      CREATE TEMP TRIGGER mirror_${event} AFTER ${event} ON main.${name} BEGIN
        DELETE FROM ${name}_spare WHERE ${key} = new.${key};
        INSERT INTO ${name}_spare SELECT * FROM ${name} WHERE ${key} = new.${key};
      END;`;
    this.sql.transaction(() =>
      this.sql.db.exec(`${table.replace(name, `${name}_spare`)};
        ${mirror('insert')} ${mirror('update')}`),
    );
  }

  private stopMirroring(): void {
    this.sql.db.exec('DROP TRIGGER IF EXISTS mirror_insert; DROP TRIGGER IF EXISTS mirror_update');
  }

  /** The last key of one step through a table. Infinity if the step reaches its end. */
  private stepEnd({ name, key, bytes }: Table, after: number): number {
    const rows = this.sql.all<{ id: number; size: number }>(
      `SELECT ${key} AS id, ${bytes} AS size FROM ${name}
       WHERE ${key} > ? ORDER BY ${key} LIMIT ${STEP_ROWS}`,
      after,
    );
    let total = 0;
    for (const [index, { id, size }] of rows.entries()) {
      total += size;
      if (total >= STEP_BYTES || index === STEP_ROWS - 1) return id;
    }
    return Infinity;
  }

  private copySome(table: Table, after: number): number {
    const { name, key } = table;
    const last = this.stepEnd(table, after);
    this.sql.run(
      `INSERT OR IGNORE INTO ${name}_spare SELECT * FROM ${name} WHERE ${key} > ? AND ${key} <= ?`,
      after,
      last,
    );
    return last;
  }

  private swap({ name }: Table): void {
    this.stopMirroring();
    const triggers = this.sql.all<{ name: string; sql: string }>(
      "SELECT name, sql FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = ?",
      name,
    );
    this.sql.transaction(() =>
      this.sql.db.exec(`${triggers.map((trigger) => `DROP TRIGGER ${trigger.name};`).join('')}
        ALTER TABLE ${name} RENAME TO ${name}_old;
        ALTER TABLE ${name}_spare RENAME TO ${name};
        ALTER TABLE ${name}_old RENAME TO ${name}_spare;
        ${triggers.map(({ sql }) => `${sql};`).join('')}`),
    );
  }

  private *dropSpare(table: Table): Generator<void> {
    const spare = { ...table, name: `${table.name}_spare` };
    if (!this.sql.get('SELECT 1 FROM sqlite_schema WHERE name = ?', spare.name)) return;
    for (let last = 0; last < Infinity; yield) {
      last = this.stepEnd(spare, 0);
      this.sql.run(`DELETE FROM ${spare.name} WHERE ${spare.key} <= ?`, last);
    }
    this.sql.db.exec(`DROP TABLE ${spare.name}`);
  }
}
