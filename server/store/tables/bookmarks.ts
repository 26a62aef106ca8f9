import type { GameId } from '../../rules/game.ts';
import { Queries } from '../sql.ts';

/** Where a player last was in one step of a game's path. */
export interface Bookmark {
  readonly game: GameId;
  readonly step: string;
  /** The page of a lesson or a tutorial, from 1. */
  readonly page: number;
  readonly time: number;
}

export class BookmarkStore extends Queries {
  /** Latest first. */
  all(player: number): Bookmark[] {
    return this.sql.all(
      'SELECT game, step, page, time FROM bookmarks WHERE player = ? ORDER BY time DESC',
      player,
    );
  }

  /** It becomes the latest, even if the clock has not moved on. */
  save(player: number, bookmark: Bookmark): void {
    this.sql.run(
      `INSERT OR REPLACE INTO bookmarks
       SELECT @player, @game, @step, @page, max(@time, coalesce(max(time), 0) + 1)
       FROM bookmarks WHERE player = @player`,
      { player, ...bookmark },
    );
  }
}
