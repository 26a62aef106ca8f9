import type { GameId } from '../../rules/game.ts';
import { Queries } from '../sql.ts';
import type { Import } from './imports.ts';
import type { StoredGame } from './stored-game.ts';

export type ImportName = Omit<Import, 'games'>;

/** A player's games of one kind, as the explorer reads them. A saved analysis is no game. */
export class CollectionStore extends Queries {
  /** Newest first, each with its number of moves. */
  list(player: number, game: GameId): { readonly serial: number; readonly length: number }[] {
    return this.sql.all(
      `SELECT serial, octet_length(moves) AS length FROM games
       WHERE player = ? AND listed AND +game = ? AND NOT is_analysis ORDER BY serial DESC`,
      player,
      game,
    );
  }

  /** The latest imports of several games, each by its file's name or else its first game's event. */
  imports(player: number): ImportName[] {
    return this.sql.all(
      `SELECT id, finished, coalesce(name,
         (SELECT event FROM imported JOIN notes USING (game) WHERE import = id ORDER BY game DESC LIMIT 1)) AS name
       FROM imports LEFT JOIN import_names ON import = id
       WHERE player = ? AND (SELECT 1 FROM imported WHERE import = id LIMIT 1 OFFSET 1)
       ORDER BY id DESC LIMIT 50`,
      player,
    );
  }

  inImport(id: number): number[] {
    return this.sql.column('SELECT game FROM imported WHERE import = ?', id);
  }

  markAnalysis(serial: number): void {
    this.sql.run('UPDATE games SET is_analysis = 1 WHERE serial = ?', serial);
  }

  isAnalysis({ serial }: StoredGame): boolean {
    return this.sql.value('SELECT is_analysis FROM games WHERE serial = ?', serial) === 1;
  }

  /**
   * Tells of every game that comes, goes or changes, whatever statement does it, even one that is then
   * rolled back. Saving a game's notes sets `listed`, so a change of names is told too.
   */
  watch(changed: (player: number, game: GameId, serial: number) => void): void {
    this.sql.db.function('game_changed', changed);
    const tell = (row: 'old' | 'new'): string =>
      `SELECT game_changed(${row}.player, ${row}.game, ${row}.serial);`;
    this.sql.db.exec(`
      CREATE TEMP TRIGGER watch_insert AFTER INSERT ON main.games BEGIN ${tell('new')} END;
      CREATE TEMP TRIGGER watch_delete AFTER DELETE ON main.games BEGIN ${tell('old')} END;
      CREATE TEMP TRIGGER watch_owner AFTER UPDATE OF player ON main.games BEGIN ${tell('old')} ${tell('new')} END;
      CREATE TEMP TRIGGER watch_play AFTER UPDATE OF moves, status, listed ON main.games BEGIN ${tell('new')} END`);
  }
}
