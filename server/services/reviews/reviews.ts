import { setTimeout as sleep } from 'node:timers/promises';
import { type Findings, findingsOf } from '../../coach/findings.ts';
import type { Examined } from '../../coach/grades.ts';
import { matchAt, momentAt, unexplained } from '../../coach/moments.ts';
import { explain } from '../../coach/reasons.ts';
import type { Pool } from '../../engine/pool/pool.ts';
import { type Attempt, attempt, punished, retryOf } from '../../exercises/attempt.ts';
import { InputError } from '../../rules/errors.ts';
import type { Game } from '../../rules/game.ts';
import { SIDES, type Side } from '../../rules/position.ts';
import { storageFault } from '../../store/database.ts';
import type { Review } from '../../store/reviews.ts';
import type { StoredGame } from '../../store/stored-game.ts';
import type { Hints } from '../games/hints.ts';
import { isPerson, isRecord, load, matchOf, type SavedGame } from '../games/saved-game.ts';
import { idOf, searchingAs, type Visitor } from '../players/visitor.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';
import { type Common, Service } from '../service.ts';

declare module '../../rules/facts.ts' {
  interface Facts {
    'review.unfinished': Bare;
  }
}

/** A player's game, and what its review has found so far. */
export interface Reviewed extends Findings, Pick<Review, 'state' | 'side'> {
  readonly stored: StoredGame;
  readonly ended: boolean;
}

/** Between looks at a table that is being built, or at a database that cannot be written. */
const PAUSE_MS = 200;

/**
 * Works through the reviews in the background. Each player has one move in the pool's queue at a
 * time, so players share it evenly however much each has asked for. Every move is saved, so a
 * restart loses nothing. A game is taken from its end to its start, because what is proven of later
 * positions speeds up the earlier ones. Then its worst faults are played out, to find their reasons.
 */
export class Reviews extends Service {
  private readonly pool: Pool;
  private readonly hints: Hints;
  private readonly warn: (error: unknown) => void;
  private readonly working = new Set<number>();
  private stopped = false;

  constructor(common: Common, pool: Pool, hints: Hints, warn: (error: unknown) => void) {
    super(common);
    this.pool = pool;
    this.hints = hints;
    this.warn = warn;
  }

  of({ stored, match }: SavedGame): Reviewed | undefined {
    const review = this.store.reviews.of(stored);
    if (!review) return undefined;
    const { state, analyses, side } = review;
    const sides = side === null ? SIDES.filter((each) => isPerson(stored, each)) : [side];
    const ended = state === 'complete' || state === 'partial';
    return { ...findingsOf(match, sides, analyses, ended), stored, state, ended, side };
  }

  /** A review of an unfinished game counts as a hint. */
  async request(visitor: Visitor, game: StoredGame): Promise<void> {
    await searchingAs(visitor);
    if (game.moves === '') return;
    this.store.transaction(() => {
      if (game.status === 'playing' && !isRecord(game)) this.store.games.markHinted(game);
      if (this.hasWork(game)) this.store.reviews.request(game);
    });
    void this.workFor(game.player);
  }

  /** In a game between people. Null takes it back. */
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
    void this.workFor(game.player);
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

  /** Judges another pit at a fault, and if it is a fault too, finds out why. */
  async retry(visitor: Visitor, findings: Reviewed, ply: number, pit?: number): Promise<Attempt> {
    const tried = attempt(retryOf(findings, ply), pit);
    const { result, judged, moves } = tried;
    if (result !== 'wrong' || !judged) return tried;
    const pits = [moves[0].pit, judged.bestPit];
    const reason =
      pit === findings.match.moves[ply].pit
        ? momentAt(findings, { ply, judged }).reason
        : await this.hints.explain(visitor, matchAt(findings, ply), pits, judged.cost);
    return punished(tried, reason);
  }

  /** Takes up whatever is waiting: after a start, or when games have changed hands. */
  resume(): void {
    for (const player of this.store.reviews.waitingPlayers()) void this.workFor(player);
  }

  stop(): void {
    this.stopped = true;
  }

  private hasWork(game: StoredGame): boolean {
    const findings = this.of(load(game));
    return findings?.state !== 'complete' || unexplained(findings).length > 0;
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
    try {
      if (ply < 0) return await this.explainNext(game);
      const analysis = await this.pool.background(game.player, 'analyse', matchOf(game, ply));
      this.store.reviews.save(game, ply, analysis);
    } catch (error) {
      if (this.stopped || storageFault(error)) throw error;
      // The pool has tried it on several workers by now.
      this.warn(`A review was set aside: ${error}`);
      this.store.reviews.setAside(game);
    }
  }

  private async explainNext(game: StoredGame): Promise<void> {
    const findings = this.of(load(game));
    const [fault] = findings ? unexplained(findings) : [];
    if (!findings || !fault) return this.store.reviews.finish(game);
    const { ply, judged } = fault;
    const match = matchAt(findings, ply);
    const pits = [findings.match.moves[ply].pit, judged.bestPit];
    const { playouts } = await this.pool.background(game.player, 'playOut', match, { pits });
    const reason = explain(match, playouts, judged.cost);
    this.store.reviews.save(game, ply, { ...(findings.analyses[ply] as Examined), reason });
  }
}
