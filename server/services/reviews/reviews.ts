import { setTimeout as sleep } from 'node:timers/promises';
import { type Findings, findingsOf } from '../../coach/findings.ts';
import type { Pool } from '../../engine/pool/pool.ts';
import { SIDES } from '../../rules/position.ts';
import { storageFault } from '../../store/database.ts';
import type { Review } from '../../store/reviews.ts';
import type { StoredGame } from '../../store/stored-game.ts';
import { isPerson, isRecord, matchOf, type SavedGame } from '../games/saved-game.ts';
import { searchingAs, type Visitor } from '../players/visitor.ts';
import { type Common, Service } from '../service.ts';

/** A player's game, and what its review has found so far. */
export interface Reviewed extends Findings, Pick<Review, 'state'> {
  readonly stored: StoredGame;
  readonly ended: boolean;
}

/** Between looks at a table that is being built, or at a database that cannot be written. */
const PAUSE_MS = 200;

/**
 * Works through the reviews in the background. Each player has one move in the pool's queue at a
 * time, so players share it evenly however much each has asked for. Every move is saved, so a
 * restart loses nothing. A game is taken from its end to its start, because what is proven of later
 * positions speeds up the earlier ones.
 */
export class Reviews extends Service {
  private readonly pool: Pool;
  private readonly warn: (error: unknown) => void;
  private readonly working = new Set<number>();
  private stopped = false;

  constructor(common: Common, pool: Pool, warn: (error: unknown) => void) {
    super(common);
    this.pool = pool;
    this.warn = warn;
  }

  of({ stored, match }: SavedGame): Reviewed | undefined {
    const review = this.store.reviews.of(stored);
    if (!review) return undefined;
    const { state, analyses } = review;
    const sides = SIDES.filter((side) => isPerson(stored, side));
    const ended = state === 'complete' || state === 'partial';
    return { ...findingsOf(match, sides, analyses, ended), stored, state, ended };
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
