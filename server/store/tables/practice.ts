import { Queries } from '../sql.ts';
import type { StoredGame } from './stored-game.ts';

/** The id of a shipped puzzle, exercise or ending, or a move of a reviewed game. */
export type PracticeItem = string | { readonly game: StoredGame; readonly ply: number };

export interface Schedule {
  /** Right answers since it was last missed. */
  readonly streak: number;
  /** The day that it comes back; null once it is learnt. */
  readonly due: number | null;
}

/** `id` is that of a shipped exercise, or with a `ply`, that of a game. */
export interface ListedItem {
  readonly id: string;
  readonly ply: number | null;
}

const OF_PLAYER = `SELECT id, ply, streak, due FROM (
  SELECT exercise AS id, NULL AS serial, ply, streak, due FROM practice WHERE player = @player
  UNION ALL
  SELECT id, serial, ply, streak, due FROM games JOIN practice ON practice.game = serial
  WHERE games.player = @player)`;

const keyOf = (player: number, item: PracticeItem): (string | number | null)[] =>
  typeof item === 'string' ? [player, item, null, null] : [null, null, item.game.serial, item.ply];

/** What each player has answered, and when it comes back. */
export class PracticeStore extends Queries {
  of(player: number, item: PracticeItem): Schedule | undefined {
    return this.sql.get(
      'SELECT streak, due FROM practice WHERE player = ? AND exercise = ? OR game = ? AND ply = ?',
      ...keyOf(player, item),
    );
  }

  all(player: number): (ListedItem & Schedule)[] {
    return this.sql.all(`${OF_PLAYER} ORDER BY serial, ply, id`, { player });
  }

  /** Shipped exercises come before mistakes, and of each the longest waiting first. */
  dueBy(player: number, day: number): ListedItem[] {
    return this.sql.all(
      `${OF_PLAYER} WHERE due <= @day ORDER BY serial IS NOT NULL, due, serial, ply, id`,
      { player, day },
    );
  }

  /** The first day on which anything comes back. */
  firstDue(player: number): number | null {
    return this.sql.value(`SELECT min(due) FROM (${OF_PLAYER})`, { player });
  }

  save(player: number, item: PracticeItem, { streak, due }: Schedule): void {
    const row = [...keyOf(player, item), streak, due];
    this.sql.run('INSERT OR REPLACE INTO practice VALUES (?, ?, ?, ?, ?, ?)', ...row);
  }
}
