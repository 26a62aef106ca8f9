import { type Findings, faultFrom, findingsOf } from '../../coach/findings.ts';
import { momentAt, unexplained } from '../../coach/moments.ts';
import { partDone } from '../../coach/stages.ts';
import { type Attempt, attempt, punished, retryOf } from '../../exercises/attempt.ts';
import { InputError } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import type { Side } from '../../rules/position.ts';
import type { Review } from '../../store/tables/reviews.ts';
import type { StoredGame } from '../../store/tables/stored-game.ts';
import type { Hints } from '../games/hints.ts';
import { isRecord, load, type SavedGame } from '../games/saved-game.ts';
import { idOf, searchingAs, type Visitor } from '../players/visitor.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { Service } from '../service.ts';
import { type Reviewer, underReview } from './reviewer.ts';

/** A player's game, and what its review has found so far. */
export interface Reviewed extends Findings, Pick<Review, 'state' | 'side'> {
  readonly stored: StoredGame;
  /** There is a story to tell. */
  readonly ended: boolean;
  /** The review is still running, and its story is what the glances have found. */
  readonly firstLook: boolean;
  /** How much of a running review is done, from 0 to 1. */
  readonly done: number;
}

/** One fault in a reviewed game. */
export interface Mistake {
  readonly findings: Reviewed;
  readonly ply: number;
}

/** Mistakes to practise are looked for in this many of the latest reviews. */
export const RECENT_REVIEWS = 20;

/** A player who has waited this long is shown what a glance at each move has found. */
const PATIENCE_MS = 20_000;

/** Players' reviews: asking for them, and reading what they have found. */
export class Reviews extends Service<{ reviewer: Reviewer; hints: Hints }> {
  /** Glances are shown all at once or not at all, so that no grade changes on a page that is waiting. */
  of(game: SavedGame): Reviewed | undefined {
    const { stored, match } = game;
    const review = this.store.reviews.of(stored);
    if (!review) return undefined;
    const { state, analyses, side } = review;
    const work = underReview(game, review);
    const firstLook =
      state === 'running' &&
      !analyses.includes(undefined) &&
      analyses.some((each) => (each?.glanced ?? Infinity) < Date.now() - PATIENCE_MS);
    const shown = firstLook ? analyses : analyses.map((each) => (each?.glanced ? undefined : each));
    const ended = firstLook || state === 'complete' || state === 'partial';
    const done = state === 'running' ? partDone(work) : 1;
    const findings = findingsOf(match, work.sides, shown, ended, stored);
    return { ...findings, stored, state, ended, firstLook, done, side };
  }

  /** A review of an unfinished game counts as a hint. */
  async request(visitor: Visitor, game: StoredGame): Promise<void> {
    await searchingAs(visitor);
    if (game.moves === '') return;
    this.store.transaction(() => {
      if (game.status === 'playing' && !isRecord(game)) this.store.games.markHinted(game);
      if (this.hasWork(game)) this.store.reviews.request(game);
    });
    void this.uses.reviewer.workFor(game.player);
  }

  /** Notes which side was the player's in a game between people. Null takes that back. */
  claimSide(visitor: Visitor, game: StoredGame, side: Side | null): void {
    if (game.opponent !== 'human') throw new InputError({ code: 'details.two-players' });
    if (!this.store.reviews.of(game)) throw new InputError({ code: 'review.unfinished' });
    this.store.transaction(() => {
      this.players.confirm(visitor);
      this.store.reviews.claimSide(game, side);
      if (this.store.reviews.of(game)?.state === 'complete' && this.hasWork(game)) {
        this.store.reviews.request(game);
      }
    });
    void this.uses.reviewer.workFor(game.player);
  }

  /** The latest reviewed games in which the player had one side, newest first. */
  async *latest(visitor: Visitor, most: number, kind?: Game): AsyncGenerator<Reviewed> {
    const pause = timeSlicer();
    for (const game of this.store.reviews.complete(idOf(visitor), most, kind?.id)) {
      const findings = this.of(load(game));
      if (findings) yield findings;
      await pause();
    }
  }

  /** The fault that `from` names as `ID.PLY`, or else the player's latest key moment with this idea. */
  async mistakeAbout(
    visitor: Visitor,
    game: Game,
    idea: string,
    from = '',
  ): Promise<Mistake | undefined> {
    const [id, at] = from.split('.');
    const named = this.store.games.find(idOf(visitor), id);
    const review = named?.setup.game.id === game.id ? this.of(load(named)) : undefined;
    if (review && faultFrom(review, Number(at)) === Number(at))
      return { findings: review, ply: Number(at) };
    for await (const findings of this.latest(visitor, RECENT_REVIEWS, game)) {
      const moment = findings.moments.find(({ reason }) => reason.idea === idea);
      if (moment) return { findings, ply: moment.ply };
    }
    return undefined;
  }

  /** Judges another pit at a fault, and if it is a fault too, finds out why. */
  async retry(visitor: Visitor, findings: Findings, ply: number, pit?: number): Promise<Attempt> {
    const tried = attempt(retryOf(findings, ply), pit);
    const { result, judged, moves } = tried;
    if (result !== 'wrong' || !judged) return tried;
    const pits: [number, number] = [moves[0].pit, judged.bestPit];
    const { reason } =
      pit === findings.match.moves[ply].pit
        ? momentAt(findings, { ply, judged })
        : await this.uses.hints.explain(visitor, findings.match.upTo(ply), pits, judged.cost);
    return punished(tried, reason);
  }

  /** Takes up whatever is waiting: after a start, or when games have changed hands. */
  resume(): void {
    for (const player of this.store.reviews.waitingPlayers())
      void this.uses.reviewer.workFor(player);
  }

  stop(): void {
    this.uses.reviewer.stop();
  }

  private hasWork(game: StoredGame): boolean {
    const findings = this.of(load(game));
    return findings?.state !== 'complete' || unexplained(findings).length > 0;
  }
}
