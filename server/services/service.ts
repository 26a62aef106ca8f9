import type { Store } from '../store/store.ts';
import type { Cleaner } from './players/cleaner.ts';
import type { Players } from './players/players.ts';
import type { Quota } from './players/quota.ts';

export interface Common {
  readonly store: Store;
  readonly players: Players;
  readonly quota: Quota;
  readonly cleaner: Cleaner;
}

/** What every feature works with: the database, who is asking, and what they may keep. */
export abstract class Service {
  protected readonly store: Store;
  protected readonly players: Players;
  protected readonly quota: Quota;
  protected readonly cleaner: Cleaner;

  constructor({ store, players, quota, cleaner }: Common) {
    [this.store, this.players, this.quota, this.cleaner] = [store, players, quota, cleaner];
  }
}
