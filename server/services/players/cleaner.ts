import { setImmediate as breathe } from 'node:timers/promises';
import { storageFault } from '../../store/database.ts';
import type { Store } from '../../store/store.ts';
import { DAY } from '../days.ts';
import { timeSlicer } from '../scheduling/time-slices.ts';

/** How long a visitor who never moves, or a game that nobody played in, is kept. */
export const IDLE_DAYS = 7;
const SWEEP_BATCH = 200;
/** Games go in batches of this long, as one may be a thousand times the size of another. */
const ERASE_MS = 5;
/** A round rests for 100 times as long as it took, so a large site is not rewritten all day. */
const REST = { times: 100, leastMs: 20_000, mostMs: DAY / 48 };

/** Removes what nobody can reach or has deleted, in steps that do not hold up play. */
export class Cleaner {
  private readonly store: Store;
  private readonly warn: (error: unknown) => void;
  /** Disowned players whose games are on their way in. */
  private readonly stagingPlayers = new Set<number>();
  private timer: NodeJS.Timeout | undefined;
  private scrubbing: Generator<void> | undefined;
  private stopped = false;

  constructor(store: Store, warn: (error: unknown) => void) {
    this.store = store;
    this.warn = warn;
  }

  /** Does a round now, and others until it is stopped. */
  async start(): Promise<void> {
    const began = performance.now();
    await this.sweep(Date.now()).catch(this.warn);
    await this.scrub().catch(this.warn);
    const rest = Math.min(REST.mostMs, REST.times * (performance.now() - began));
    if (!this.stopped)
      this.timer = setTimeout(() => this.start(), Math.max(REST.leastMs, rest)).unref();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
    this.scrubbing?.return(undefined);
  }

  /** Removes what crawlers and passers-by left, and whatever a crash or a full disk cut short. */
  async sweep(now: number): Promise<void> {
    const before = now - IDLE_DAYS * DAY;
    const { players, games } = this.store;
    for (const player of players.disowned())
      if (!this.stagingPlayers.has(player)) await this.erase(player);
    const pause = timeSlicer();
    const removeSome = (): number =>
      players.removeIdle(before, SWEEP_BATCH) + games.removeUnplayed(before, SWEEP_BATCH);
    while (!this.stopped && removeSome() > 0) await pause();
  }

  /** Clears the last traces of deleted names and comments. */
  async scrub(): Promise<void> {
    if (this.stopped || this.scrubbing) return;
    this.scrubbing = this.store.scrubber.steps();
    try {
      for (const _step of this.scrubbing) await breathe();
    } finally {
      this.scrubbing = undefined;
    }
  }

  /**
   * Lends `work` a player whom nobody can reach, and then erases that player. Many games can so be
   * saved or deleted over many commits, and still come or go for their owner in one.
   */
  async withStagingPlayer<T>(work: (staging: number) => Promise<T> | T): Promise<T> {
    const staging = this.store.players.createDisowned();
    this.stagingPlayers.add(staging);
    try {
      return await work(staging);
    } finally {
      this.stagingPlayers.delete(staging);
      await this.erase(staging);
    }
  }

  /** Erases a disowned player. False if that was cut short, and is left to a later round. */
  async erase(player: number): Promise<boolean> {
    const pause = timeSlicer();
    try {
      while (!this.stopped && this.store.transaction(() => this.eraseSome(player))) await pause();
      return !this.stopped;
    } catch (error) {
      if (!storageFault(error)) throw error;
      return false;
    }
  }

  /** False once the player is gone. */
  private eraseSome(player: number): boolean {
    const until = performance.now() + ERASE_MS;
    const { tournaments, games } = this.store;
    while (tournaments.removeAny(player) || games.removeAny(player))
      if (performance.now() > until) return true;
    this.store.players.remove(player);
    return false;
  }
}
