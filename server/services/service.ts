import type { Store } from '../store/store.ts';
import type { Cleaner } from './players/cleaner.ts';
import type { Players } from './players/players.ts';
import type { Quota } from './players/quota.ts';

interface Common {
  readonly store: Store;
  readonly players: Players;
  readonly quota: Quota;
  readonly cleaner: Cleaner;
}

/**
 * What every feature works with: the database, who is asking, and what they may keep. `Uses` is
 * whatever else one feature needs.
 */
export abstract class Service<Uses = void> {
  protected readonly store: Store;
  protected readonly players: Players;
  protected readonly quota: Quota;
  protected readonly cleaner: Cleaner;
  protected readonly uses: Uses;

  constructor({ store, players, quota, cleaner }: Common, uses: Uses) {
    [this.store, this.players, this.quota, this.cleaner] = [store, players, quota, cleaner];
    this.uses = uses;
  }
}
