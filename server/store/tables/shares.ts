import { Queries } from '../sql.ts';
import type { StoredGame } from './stored-game.ts';

/** The links by which anyone may read a study. */
export class ShareStore extends Queries {
  keyOf({ serial }: StoredGame): string | undefined {
    return this.sql.value('SELECT key FROM shares WHERE game = ?', serial);
  }

  /** The game's serial. One that is on its way out, under a disowned player, is shared no more. */
  gameOf(key: string): number | undefined {
    return this.sql.value(
      `SELECT serial FROM shares JOIN games ON serial = shares.game JOIN players ON players.id = player
       WHERE key = ? AND idle_since IS NOT 0`,
      key,
    );
  }

  /** A game that has a link keeps it. */
  add({ serial }: StoredGame, key: string): void {
    this.sql.run('INSERT OR IGNORE INTO shares VALUES (?, ?)', serial, key);
  }

  remove({ serial }: StoredGame): void {
    this.sql.run('DELETE FROM shares WHERE game = ?', serial);
  }
}
