import { type Notes, tagOf } from '../../records/record.ts';
import { shorten } from '../../rules/errors.ts';
import { branchesOf, EMPTY_TREE, treeOf, withoutPlainEnd } from '../../rules/tree.ts';
import { Queries } from '../sql.ts';
import type { Heading, StoredGame } from './stored-game.ts';

/** A longer name or tag is cut to this on pages. */
export const LONGEST_SHOWN = 60;

const NO_NOTES: Notes = { tags: [], tree: EMPTY_TREE };

/** The tags that pages show. */
export const HEADING_TAGS = [
  ['south', 'South'],
  ['north', 'North'],
  ['event', 'Event'],
  ['date', 'Date'],
] as const;

export interface NotesRow extends Heading {
  readonly tags: string;
  readonly branches: string;
}

export function encodeNotes(notes: Notes, moves: string): NotesRow {
  const heading = HEADING_TAGS.map(([field, name]) => {
    const value = tagOf(notes, name);
    return [field, value === undefined ? null : shorten(value, LONGEST_SHOWN)];
  });
  const branches = branchesOf(withoutPlainEnd(notes.tree, moves));
  return {
    ...(Object.fromEntries(heading) as Heading),
    tags: JSON.stringify(notes.tags),
    branches: JSON.stringify(branches.map(({ level: _, ...branch }) => branch)),
  };
}

/** What a row counts against a quota. */
export const sizeOf = ({ tags, branches }: NotesRow): number =>
  Buffer.byteLength(tags) + Buffer.byteLength(branches);

export const bytesOf = (notes: Notes, moves: string): number => sizeOf(encodeNotes(notes, moves));

/** Each game's tags, comments and variations. */
export class NoteStore extends Queries {
  /** The tree holds the game's own moves only as far as something is said about them. */
  of({ serial }: StoredGame): Notes {
    const row = this.sql.get<{ tags: string; branches: string }>(
      'SELECT tags, branches FROM notes WHERE game = ?',
      serial,
    );
    return row ? { tags: JSON.parse(row.tags), tree: treeOf(JSON.parse(row.branches)) } : NO_NOTES;
  }

  /** A game that a player has written about is listed, with or without moves. */
  save({ serial, moves }: Pick<StoredGame, 'serial' | 'moves'>, notes: Notes): void {
    this.saveRow(serial, encodeNotes(notes, moves));
    this.sql.run('UPDATE games SET listed = 1 WHERE serial = ?', serial);
  }

  saveRow(serial: number, row: NotesRow): void {
    this.sql.run(
      `INSERT INTO notes (game, edits, south, north, event, date, tags, branches)
       VALUES (@serial, 1, @south, @north, @event, @date, @tags, @branches)
       ON CONFLICT DO UPDATE SET edits = edits + 1, (south, north, event, date, tags, branches) =
         (excluded.south, excluded.north, excluded.event, excluded.date, excluded.tags, excluded.branches)`,
      { ...row, serial },
    );
  }
}
