import type { Place } from '../../store/mistakes.ts';
import type { StoredGame } from '../../store/stored-game.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import type { Reviews } from '../reviews/reviews.ts';
import { type Common, Service } from '../service.ts';
import { dayAt, waitFor } from './daily.ts';

/** The days until a missed moment comes back, by the right answers since. After these it is learnt. */
const INTERVALS = [1, 3, 7, 21];
/** New moments are looked for in this many of the latest reviews. */
const RECENT_GAMES = 20;

/** The key moments of a player's reviewed games, as things to practise. */
export class Mistakes extends Service {
  private readonly reviews: Reviews;

  constructor(common: Common, reviews: Reviews) {
    super(common);
    this.reviews = reviews;
  }

  /** A missed moment that is due, or else the first untried one of the latest game that has any. */
  async next(visitor: Visitor): Promise<Place | undefined> {
    const { mistakes } = this.store;
    const soonest = mistakes.soonest(idOf(visitor));
    if (soonest && soonest.due <= dayAt(Date.now())) return soonest;
    for await (const { stored, moments } of this.reviews.latest(visitor, RECENT_GAMES)) {
      const fresh = moments.find(({ ply }) => !mistakes.of(stored, ply));
      if (fresh) return { id: stored.id, ply: fresh.ply };
    }
    return undefined;
  }

  /** The milliseconds until a moment comes back, if it is going to. */
  waitUntil(game: StoredGame, ply: number): number | undefined {
    const due = this.store.mistakes.of(game, ply)?.due;
    return due ? waitFor(due) : undefined;
  }

  /** The milliseconds until any of the player's does. */
  waitUntilNext(visitor: Visitor): number | undefined {
    const soonest = this.store.mistakes.soonest(idOf(visitor));
    return soonest && waitFor(soonest.due);
  }

  isPractised(game: StoredGame, ply: number): boolean {
    return this.store.mistakes.of(game, ply) !== undefined;
  }

  /** Only the first answer counts, each time that a moment is due. */
  note(game: StoredGame, ply: number, right: boolean): void {
    const today = dayAt(Date.now());
    const before = this.store.mistakes.of(game, ply);
    if (before && (before.due === null || before.due > today)) return;
    const streak = right ? (before?.streak ?? 0) + 1 : 0;
    const learnt = right && (!before || streak === INTERVALS.length);
    this.store.mistakes.save(game, ply, { streak, due: learnt ? null : today + INTERVALS[streak] });
  }
}
