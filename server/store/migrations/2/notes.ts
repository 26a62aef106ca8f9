import type { Database } from 'better-sqlite3';
import { shorten } from '../../../rules/errors.ts';

function heading(tags: string, name: string): string | null {
  const value = new Map<string, string>(JSON.parse(tags)).get(name);
  return value === undefined ? null : shorten(value, 60);
}

/** All of the text that players bring goes to one table, which a move need not read. */
export function moveNotes(db: Database): void {
  db.function('heading', heading);
  db.exec(`
    -- One row. The name tells this site's cookie from another's on the same host.
    CREATE TABLE site (name TEXT NOT NULL, text_deleted INTEGER NOT NULL) STRICT;
    INSERT INTO site VALUES (lower(hex(randomblob(4))), 0);

    CREATE TABLE notes (
      game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
      edits INTEGER NOT NULL,
      -- Four of the tags again, shortened for pages.
      south TEXT,
      north TEXT,
      event TEXT,
      date TEXT,
      tags TEXT NOT NULL,
      branches TEXT NOT NULL
    ) STRICT;
    CREATE TRIGGER notes_deleted AFTER DELETE ON notes BEGIN
      UPDATE site SET text_deleted = 1 WHERE NOT text_deleted;
    END;
    CREATE TRIGGER notes_replaced AFTER UPDATE ON notes BEGIN
      UPDATE site SET text_deleted = 1 WHERE NOT text_deleted;
    END;

    INSERT INTO notes
    SELECT serial, 1, heading(tags, 'South'), heading(tags, 'North'), heading(tags, 'Event'),
      heading(tags, 'Date'), tags,
      json_array(json_object('from', 0, 'comments', json(comments), 'moves',
        substr(moves, 1, (SELECT coalesce(max(CAST(key AS INTEGER)), 0) FROM json_each(comments)))))
    FROM (SELECT serial, moves, notes -> 'tags' AS tags, notes -> 'comments' AS comments
          FROM games WHERE notes IS NOT NULL);
    ALTER TABLE games DROP COLUMN notes;
  `);
}
