import { type Notes, tagOf } from '../records/record.ts';
import { shorten } from '../rules/errors.ts';
import { branchesOf, EMPTY_TREE, type Tree, treeOf, withoutPlainEnd } from '../rules/tree.ts';
import type { Sql } from './sql.ts';
import type { StoredGame } from './stored-game.ts';

/** A longer name or tag is cut to this on pages. */
const LONGEST_SHOWN = 60;

const NO_NOTES: Notes = { tags: [], tree: EMPTY_TREE };

const encodeTree = (tree: Tree, moves: string): string =>
  JSON.stringify(branchesOf(withoutPlainEnd(tree, moves)).map(({ level: _, ...branch }) => branch));

/** What these notes on a game with these moves would count against a quota. */
export const bytesOf = ({ tags, tree }: Notes, moves: string): number =>
  Buffer.byteLength(JSON.stringify(tags) + encodeTree(tree, moves));

/** Each game's tags, comments and variations. No other table holds text that a player wrote. */
export class NoteStore {
  private readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }

  /** The tree holds the game's own moves only as far as something is said about them. */
  of({ serial }: StoredGame): Notes {
    const row = this.sql.get<{ tags: string; branches: string }>(
      'SELECT tags, branches FROM notes WHERE game = ?',
      serial,
    );
    return row ? { tags: JSON.parse(row.tags), tree: treeOf(JSON.parse(row.branches)) } : NO_NOTES;
  }

  save({ serial, moves }: Pick<StoredGame, 'serial' | 'moves'>, notes: Notes): void {
    const heading = ['South', 'North', 'Event', 'Date'].map((name) => {
      const value = tagOf(notes, name);
      return value === undefined ? null : shorten(value, LONGEST_SHOWN);
    });
    this.sql.run(
      `INSERT INTO notes (game, edits, south, north, event, date, tags, branches)
       VALUES (?, 1, ?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET edits = edits + 1, (south, north, event, date, tags, branches) =
         (excluded.south, excluded.north, excluded.event, excluded.date, excluded.tags, excluded.branches)`,
      serial,
      ...heading,
      JSON.stringify(notes.tags),
      encodeTree(notes.tree, moves),
    );
  }

  /**
   * SQLite overwrites a deleted row, but not the copies that it left behind when it moved that row
   * between pages. Writing the table afresh frees, and so overwrites, every page that it had.
   */
  scrub(): void {
    if (!this.sql.value('SELECT text_deleted FROM site')) return;
    this.sql.transaction(() =>
      this.sql.script(`
        CREATE TABLE notes_kept AS SELECT * FROM notes;
        DELETE FROM notes;
        INSERT INTO notes SELECT * FROM notes_kept;
        DROP TABLE notes_kept;
        UPDATE site SET text_deleted = 0`),
    );
  }
}
