import { faultFrom } from '../../coach/findings.ts';
import type { Game } from '../../rules/game.ts';
import type { Place } from '../../store/mistakes.ts';
import type { StoredGame } from '../../store/stored-game.ts';
import { today, waitFor } from '../days.ts';
import { load } from '../games/saved-game.ts';
import { idOf, type Visitor } from '../players/visitor.ts';
import type { Reviewed, Reviews } from '../reviews/reviews.ts';
import { type Common, Service } from '../service.ts';
import { afterAnswer } from './intervals.ts';

/** New moments are looked for in this many of the latest reviews. */
const RECENT_GAMES = 20;

/** One fault in a reviewed game. */
export interface Mistake {
  readonly findings: Reviewed;
  readonly ply: number;
}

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
    if (soonest && soonest.due <= today(visitor.zone)) return soonest;
    for await (const { stored, moments } of this.reviews.latest(visitor, RECENT_GAMES)) {
      const fresh = moments.find(({ ply }) => !mistakes.of(stored, ply));
      if (fresh) return { id: stored.id, ply: fresh.ply };
    }
    return undefined;
  }

  /** The fault that `from` names as `ID.PLY`, or else the player's latest key moment with this idea. */
  async about(visitor: Visitor, game: Game, idea: string, from = ''): Promise<Mistake | undefined> {
    const [id, at] = from.split('.');
    const named = this.store.games.find(idOf(visitor), id);
    const review = named?.setup.game === game ? this.reviews.of(load(named)) : undefined;
    if (review && faultFrom(review, Number(at)) === Number(at))
      return { findings: review, ply: Number(at) };
    for await (const findings of this.reviews.latest(visitor, RECENT_GAMES, game)) {
      const moment = findings.moments.find(({ reason }) => reason.idea === idea);
      if (moment) return { findings, ply: moment.ply };
    }
    return undefined;
  }

  countDue(visitor: Visitor): number {
    const now = today(visitor.zone);
    return this.store.mistakes.all(idOf(visitor)).filter(({ due }) => due !== null && due <= now)
      .length;
  }

  /** The milliseconds until a moment comes back, if it is going to. */
  waitUntil({ zone }: Visitor, game: StoredGame, ply: number): number | undefined {
    const due = this.store.mistakes.of(game, ply)?.due;
    return due ? waitFor(due, zone) : undefined;
  }

  /** The milliseconds until any of the player's does. */
  waitUntilNext(visitor: Visitor): number | undefined {
    const soonest = this.store.mistakes.soonest(idOf(visitor));
    return soonest && waitFor(soonest.due, visitor.zone);
  }

  isPractised(game: StoredGame, ply: number): boolean {
    return this.store.mistakes.of(game, ply) !== undefined;
  }

  note({ zone }: Visitor, game: StoredGame, ply: number, right: boolean): void {
    const practice = afterAnswer(this.store.mistakes.of(game, ply), right, today(zone));
    if (practice) this.store.mistakes.save(game, ply, practice);
  }
}
