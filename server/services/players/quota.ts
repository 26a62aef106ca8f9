import { MEGABYTE } from '../../records/record.ts';
import { InputError } from '../../rules/errors.ts';
import type { Store } from '../../store/store.ts';
import type { Usage } from '../../store/tables/games.ts';

export const QUOTA: Usage = { games: 10_000, bytes: 50 * MEGABYTE };

/** What one player may keep. Nothing is ever deleted or cut down to fit. */
export class Quota {
  readonly most: Usage;
  private readonly store: Store;

  constructor(store: Store, most: Usage) {
    this.store = store;
    this.most = most;
  }

  /** Throws an InputError that says by how much, unless the player has room for `more`. */
  require(player: number, more: Usage): void {
    const used = this.store.games.usage(player);
    const over = (kind: keyof Usage): number =>
      more[kind] > 0 ? used[kind] + more[kind] - this.most[kind] : 0;
    if (over('games') > 0) {
      throw new InputError({ code: 'quota.games', most: this.most.games, over: over('games') });
    }
    if (over('bytes') > 0) {
      const megabytes = this.most.bytes / MEGABYTE;
      const kilobytesOver = Math.ceil(over('bytes') / 1024);
      throw new InputError({ code: 'quota.bytes', megabytes, kilobytesOver });
    }
  }

  /** Games that are played here may go past the limit by a fifth, so a full collection does not stop play. */
  requireRoomToPlay(player: number): void {
    const most = Math.ceil(1.2 * this.most.games);
    if (this.store.games.count(player) >= most) throw new InputError({ code: 'quota.full', most });
  }
}
