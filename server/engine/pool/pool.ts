import { packagePath } from '../../paths.ts';
import type { Match } from '../../rules/match.ts';
import { formatSetup, type Setup } from '../../rules/setup.ts';
import { type Job, type Outcome, REVIEW_TABLE_SEEDS, type Terms } from '../jobs.ts';
import type { Tables } from '../tables/tables.ts';
import { FairQueue } from './queue.ts';
import { type Answer, LOAD, type Task } from './task.ts';
import { Workers } from './workers.ts';

/** Live requests, for each worker and for each owner, past which the pool refuses more. */
const MOST_WAITING = { aWorker: 100, anOwner: 40 };
/** A hint is two jobs, which together take about as long as a reply. */
const LIVE_THINK: Partial<Record<Job, number>> = { advise: 0.7, playOut: 0.3 };
/** An average move of a review gets this much of a live think. */
const REVIEW_THINK = 0.2;
/** However many players are waiting, reviews get up to this share of the workers' time. */
const REVIEW_SHARE = 1 / 4;

export class PoolBusyError extends Error {}

/** A player, or the address of a visitor who is not one yet. */
export type Owner = number | string;

export interface PoolOptions {
  readonly workers: number;
  /** The longest search for one answer. */
  readonly thinkMs: number;
  readonly workerFile?: string;
}

/** A game so far. A `Match` is one. */
type Line = Pick<Match, 'setup' | 'letters'>;

interface Ticket {
  readonly owner: Owner;
  readonly task: Omit<Task, 'yields'>;
  readonly urgent: boolean;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

const dueOf = ({ task }: Ticket): number => task.limits.due ?? Infinity;

/**
 * Where Expert, hints and reviews wait for a thread. Owners take turns. Live players come first,
 * and a review gives way to them in mid-search, unless reviews have gone without their share.
 */
export class Pool {
  readonly workers: Workers;
  private readonly tables: Tables;
  private readonly options: PoolOptions;
  private readonly players = new FairQueue<Owner, Ticket>();
  private readonly reviews = new FairQueue<Owner, Ticket>();
  private readonly load = new Int32Array(new SharedArrayBuffer(8));
  private running = 0;
  /** When a review may next hold a worker against live players. Never, while one does. */
  private reviewsDue = 0;
  private reviewsWanted = 0;

  constructor(tables: Tables, options: PoolOptions, warn: (message: string) => void) {
    const { workers, workerFile = packagePath('dist/engine/pool/worker-entry.cjs') } = options;
    this.tables = tables;
    this.options = options;
    this.workers = new Workers(workerFile, workers, warn);
  }

  /** For a player who is waiting. Under load it thinks for less time. */
  async live<J extends Job>(owner: Owner, job: J, match: Line, terms?: Terms): Promise<Answer<J>> {
    const { workers, thinkMs } = this.options;
    const full =
      Atomics.load(this.load, LOAD.live) >= MOST_WAITING.aWorker * workers ||
      this.players.sizeFor(owner) >= MOST_WAITING.anOwner;
    if (full) throw new PoolBusyError();
    Atomics.add(this.load, LOAD.live, 1);
    try {
      const ms = (LIVE_THINK[job] ?? 1) * thinkMs;
      const limits = { ...terms, ms, due: Date.now() + 2 * thinkMs };
      return await this.enter(this.players, owner, job, match, limits);
    } finally {
      Atomics.sub(this.load, LOAD.live, 1);
    }
  }

  get size(): number {
    return this.options.workers;
  }

  /**
   * For a step of a review. It gets `effort` times an average move's work, however busy the pool is.
   * `urgent` steps go before other reviews' steps.
   */
  async background<J extends Job>(
    owner: Owner,
    job: J,
    match: Line,
    terms: Terms,
    { effort, urgent }: { readonly effort: number; readonly urgent?: boolean },
  ): Promise<Outcome<J>> {
    const ms = effort * REVIEW_THINK * this.options.thinkMs;
    if (this.reviewsWanted++ === 0) this.deferReviews(ms);
    try {
      const answer = await this.enter(this.reviews, owner, job, match, { ...terms, ms }, urgent);
      return answer.outcome;
    } finally {
      this.reviewsWanted--;
    }
  }

  /** False while too little is built of the endgame table for a setup, which asking starts. */
  isReadyFor(setup: Setup): boolean {
    const { table, finished } = this.tables.for(setup) ?? {};
    return !table || finished || table.seeds >= REVIEW_TABLE_SEEDS;
  }

  async close(): Promise<void> {
    await Promise.all([this.workers.close(), this.tables.close()]);
  }

  /** After a review's step of `ms`, live players have the workers for long enough to keep reviews to their share. */
  private deferReviews(ms: number): void {
    const rest = Math.max(0, 1 / (REVIEW_SHARE * this.options.workers) - 1);
    this.reviewsDue = Date.now() + rest * ms;
  }

  private enter<J extends Job>(
    queue: FairQueue<Owner, Ticket>,
    owner: Owner,
    job: J,
    match: Line,
    limits: Task['limits'],
    urgent = false,
  ): Promise<Answer<J>> {
    const growing = this.tables.for(match.setup);
    const task = {
      job,
      limits,
      setup: formatSetup(match.setup),
      moves: match.letters,
      table: growing?.table.memory,
      tableGrows: growing?.finished === false,
      load: this.load,
      workers: this.options.workers,
    };
    return new Promise((resolve, reject) => {
      queue.push(owner, { owner, task, urgent, resolve: resolve as Ticket['resolve'], reject });
      this.dispatch();
    });
  }

  private dispatch(): void {
    while (this.running < this.options.workers) {
      const owed = Date.now() >= this.reviewsDue ? this.nextReview() : undefined;
      const live = owed ? undefined : this.nextLive();
      const ticket = owed ?? live ?? this.nextReview();
      if (!ticket) break;
      if (owed) this.reviewsDue = Infinity;
      void this.serve(ticket, !owed && !live).then((done) => {
        if (owed || (done && !live && this.reviewsDue < Infinity))
          this.deferReviews(ticket.task.limits.ms);
        this.running--;
        this.dispatch();
      });
      this.running++;
    }
    Atomics.store(this.load, LOAD.queued, this.players.size);
  }

  /**
   * Overdue tasks get almost no time, so they go first, oldest first. A class of new visitors is one
   * owner, whose last would otherwise wait a round for each of the others.
   */
  private nextLive(): Ticket | undefined {
    const soonest = Math.min(...this.players.heads().map(dueOf));
    const overdue = soonest <= Date.now();
    return this.players.shift((ticket) => !overdue || dueOf(ticket) === soonest);
  }

  private nextReview(): Ticket | undefined {
    return this.reviews.shift(({ urgent }) => urgent) ?? this.reviews.shift();
  }

  /** False if the task gave way, and is back in the queue. */
  private async serve(ticket: Ticket, yields: boolean): Promise<boolean> {
    try {
      const answer = await this.workers.run({ ...ticket.task, yields });
      if (answer) ticket.resolve(answer);
      else this.reviews.push(ticket.owner, ticket);
      return answer !== undefined;
    } catch (error) {
      ticket.reject(error);
      return true;
    }
  }
}
