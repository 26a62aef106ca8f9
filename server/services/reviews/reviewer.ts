import { setTimeout as sleep } from 'node:timers/promises';
import { STAGES, type Step, type UnderReview } from '../../coach/stages.ts';
import type { Pool } from '../../engine/pool/pool.ts';
import { SIDES } from '../../rules/position.ts';
import { storageFault } from '../../store/database.ts';
import type { Review } from '../../store/tables/reviews.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import { isPerson, load, type SavedGame } from '../games/saved-game.ts';
import { Service } from '../service.ts';

/** The wait before trying again while an endgame table is being built. After an error it is ten times this. */
const PAUSE_MS = 200;

export const underReview = (
  { stored, match }: SavedGame,
  { side, analyses }: Review,
): UnderReview => ({
  match,
  analyses,
  sides: side === null ? SIDES.filter((each) => isPerson(stored, each)) : [side],
});

/**
 * Works through the reviews in the background, one of each player's at a time. It offers the pool a
 * step for each worker, and there players take turns. Every step is saved, so a restart loses nothing.
 */
export class Reviewer extends Service<{ pool: Pool; warn(error: unknown): void }> {
  private readonly working = new Set<number>();
  private stopped = false;

  async workFor(player: number): Promise<void> {
    if (this.working.has(player)) return;
    this.working.add(player);
    while (!this.stopped) {
      try {
        if (this.store.reviews.waiting(player).length === 0) break;
        const game = this.nextFor(player);
        await (game ? this.review(game) : sleep(PAUSE_MS, undefined, { ref: false }));
      } catch (error) {
        if (!this.stopped) this.uses.warn(error);
        await sleep(10 * PAUSE_MS, undefined, { ref: false });
      }
    }
    this.working.delete(player);
  }

  stop(): void {
    this.stopped = true;
  }

  private nextFor(player: number): StoredGame | undefined {
    return this.store.reviews.waiting(player).find(({ setup }) => this.uses.pool.isReadyFor(setup));
  }

  /** False once the game has changed or gone, or its player has asked for another review. */
  private isStillNext({ player, serial, version }: StoredGame): boolean {
    const next = this.stopped ? undefined : this.nextFor(player);
    return next?.serial === serial && next.version === version;
  }

  private async review(game: StoredGame): Promise<void> {
    const { reviews } = this.store;
    const saved = load(game);
    const { side } = reviews.of(game) as Review;
    try {
      for (const stage of STAGES) {
        await this.takeAll(game, stage(underReview(saved, reviews.of(game) as Review)));
        if (!this.isStillNext(game)) return;
      }
      // Another side has other faults to play out.
      if (reviews.of(game)?.side === side) this.store.transaction(() => reviews.finish(game));
    } catch (error) {
      if (this.stopped || storageFault(error)) throw error;
      // The pool has tried it on several workers by now.
      this.uses.warn(`A review was set aside: ${error}`);
      reviews.setAside(game);
    }
  }

  private async takeAll(game: StoredGame, steps: Step[]): Promise<void> {
    const lane = async (): Promise<void> => {
      for (let step = steps.shift(); step && this.isStillNext(game); step = steps.shift()) {
        const { job, moves, terms } = step;
        const line = { setup: game.setup, letters: game.moves.slice(0, moves) };
        const outcome = await this.uses.pool.background(game.player, job, line, terms, step);
        const found = step.keep(outcome);
        this.store.transaction(() => {
          for (const [ply, analysis] of found) this.store.reviews.save(game, ply, analysis);
        });
      }
    };
    const lanes = Array.from({ length: this.uses.pool.size }, lane);
    await Promise.all(lanes).finally(() => {
      steps.length = 0;
      return Promise.allSettled(lanes);
    });
  }
}
