import { setTimeout as sleep } from 'node:timers/promises';
import type { Pool } from '../ai/pool/pool.ts';
import type { Analysis } from '../ai/search/analysis.ts';
import type { GameRow } from '../store/games.ts';
import type { Store } from '../store/store.ts';
import { matchOf } from './saved-game.ts';

const PAUSE_AFTER_FAULT_MS = 2_000;

export interface Review {
  readonly done: number;
  /** Once the review is complete: for each move, the position from which it was played. */
  readonly analyses: readonly Analysis[] | undefined;
}

/**
 * Works through the reviews in the background, a move at a time and each review in its turn.
 * Every move is saved, so a restart loses nothing. A game is taken from its end to its start,
 * because what is proven of later positions speeds up the earlier ones.
 */
export class Reviews {
  private readonly store: Store;
  private readonly pool: Pool;
  private readonly warn: (error: unknown) => void;
  private working = false;
  private stopped = false;

  constructor(store: Store, pool: Pool, warn: (error: unknown) => void) {
    this.store = store;
    this.pool = pool;
    this.warn = warn;
  }

  of(row: GameRow): Review | undefined {
    const saved = this.store.reviews.analyses(row);
    if (saved === undefined) return undefined;
    const analyses: Analysis[] = JSON.parse(saved);
    const done = analyses.length;
    return { done, analyses: done === row.moves.length ? analyses.reverse() : undefined };
  }

  request(row: GameRow): void {
    if (row.moves === '') return;
    this.store.reviews.request(row);
    void this.work();
  }

  async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    while (!this.stopped) {
      try {
        const row = this.store.reviews.longestWaiting();
        if (!row) break;
        await this.advance(row, JSON.parse(row.analyses));
      } catch (error) {
        if (!this.stopped) this.warn(error);
        await sleep(PAUSE_AFTER_FAULT_MS, undefined, { ref: false });
      }
    }
    this.working = false;
  }

  stop(): void {
    this.stopped = true;
  }

  private async advance(row: GameRow, analyses: Analysis[]): Promise<void> {
    const played = row.moves.length - analyses.length - 1;
    analyses.push(await this.pool.background('all', matchOf(row, played)));
    this.store.reviews.save(row, JSON.stringify(analyses), played === 0);
  }
}
