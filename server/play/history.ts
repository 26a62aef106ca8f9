import type { Filter, GameRow } from '../store/games.ts';
import type { ResultRow, Tally } from '../store/results.ts';
import type { Store } from '../store/store.ts';
import type { Visitor } from './players.ts';
import { preferencesOf } from './preferences.ts';
import { notesOf } from './saved-game.ts';

const PAGE_SIZE = 20;

/** A player's past games and results. A visitor who is not a player has none. */
export class History {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  page({ player }: Visitor, filter: Filter, page: number): { rows: GameRow[]; more: boolean } {
    const rows = this.store.games.list(
      player?.id ?? 0,
      filter,
      (page - 1) * PAGE_SIZE,
      PAGE_SIZE + 1,
    );
    return { rows: rows.slice(0, PAGE_SIZE), more: rows.length > PAGE_SIZE };
  }

  /** The record for the game, rules and level of a row. */
  record(row: GameRow): Tally {
    return this.store.results.for(row);
  }

  totals({ player }: Visitor): ResultRow[] {
    return this.store.results.all(player?.id ?? 0);
  }

  resetRecord({ player }: Visitor): void {
    if (player) this.store.transaction(() => this.store.results.reset(player.id));
  }

  /** All that is stored about a player, but for the hashes of their secrets. */
  everything(visitor: Visitor): object {
    const games = this.store.games.all(visitor.player?.id ?? 0).map((row) => {
      const { serial: _serial, player: _player, hint, ...game } = row;
      return {
        ...game,
        started: new Date(row.started).toISOString(),
        notes: notesOf(row),
        hint: JSON.parse(hint ?? 'null'),
        review: JSON.parse(this.store.reviews.analyses(row) ?? 'null'),
      };
    });
    return { settings: preferencesOf(visitor.player), record: this.totals(visitor), games };
  }
}
