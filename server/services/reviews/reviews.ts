import { setTimeout as sleep } from 'node:timers/promises';
import type { Pool } from '../../engine/pool/pool.ts';
import { storageFault } from '../../store/database.ts';
import type { Review } from '../../store/reviews.ts';
import type { Store } from '../../store/store.ts';
import type { StoredGame } from '../../store/stored-game.ts';
import { isRecord, matchOf } from '../games/saved-game.ts';
import { searchingAs, type Visitor } from '../players/visitor.ts';

/** Between looks at a table that is being built, or at a database that cannot be written. */
const PAUSE_MS = 200;

/**
 * Works through the reviews in the background. Each player has one move in the pool's queue at a
 * time, so players share it evenly however much each has asked for. Every move is saved, so a
 * restart loses nothing. A game is taken from its end to its start, because what is proven of later
 * positions speeds up the earlier ones.
 */
export class Reviews {
  private readonly store: Store;
  private readonly pool: Pool;
  private readonly warn: (error: unknown) => void;
  private readonly working = new Set<number>();
  private stopped = false;

  constructor(store: Store, pool: Pool, warn: (error: unknown) => void) {
    this.store = store;
    this.pool = pool;
    this.warn = warn;
  }

  of(game: StoredGame): Review | undefined {
    return this.store.reviews.of(game);
  }

  /** A review of an unfinished game counts as a hint. */
  async request(visitor: Visitor, game: StoredGame): Promise<void> {
    await searchingAs(visitor);
    if (game.moves === '') return;
    this.store.transaction(() => {
      if (game.status === 'playing' && !isRecord(game)) this.store.games.markHinted(game);
      this.store.reviews.request(game);
    });
    void this.workFor(game.player);
  }

  /** Takes up whatever is waiting: after a start, or when games have changed hands. */
  resume(): void {
    for (const player of this.store.reviews.waitingPlayers()) void this.workFor(player);
  }

  stop(): void {
    this.stopped = true;
  }

  private async workFor(player: number): Promise<void> {
    if (this.working.has(player)) return;
    this.working.add(player);
    while (!this.stopped) {
      try {
        const waiting = this.store.reviews.waiting(player);
        if (waiting.length === 0) break;
        const ready = waiting.find(({ setup }) => this.pool.isReadyFor(setup));
        await (ready ? this.advance(ready) : sleep(PAUSE_MS, undefined, { ref: false }));
      } catch (error) {
        if (!this.stopped) this.warn(error);
        await sleep(10 * PAUSE_MS, undefined, { ref: false });
      }
    }
    this.working.delete(player);
  }

  private async advance(game: StoredGame): Promise<void> {
    const ply = this.store.reviews.nextPly(game);
    if (ply < 0) return this.store.reviews.finish(game);
    try {
      const analysis = await this.pool.background(game.player, 'analyse', matchOf(game, ply));
      this.store.reviews.save(game, ply, analysis);
    } catch (error) {
      if (this.stopped || storageFault(error)) throw error;
      // The pool has tried it on several workers by now.
      this.warn(`A review was set aside: ${error}`);
      this.store.reviews.setAside(game);
    }
  }
}
