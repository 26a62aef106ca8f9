import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { packagePath } from '../../paths.ts';
import type { Match } from '../../rules/match.ts';
import { formatSetup } from '../../rules/setup.ts';
import type { Tables } from '../tables/tables.ts';
import type { Job, Outcome, Task } from './worker.ts';

/** Waiting players for each worker, past which the pool refuses more. */
const MOST_WAITING = 100;
/** A task whose worker dies is given to another, this many times in all. */
const TRIES = 3;

export class PoolBusyError extends Error {}

export interface PoolOptions {
  readonly workers: number;
  /** The longest search for one answer. */
  readonly thinkMs: number;
}

/** The fixed set of threads where Expert, hints and reviews run. */
export class Pool {
  readonly piscina: Piscina<Task, Outcome<Job> | undefined>;
  private readonly waiting = new Int32Array(new SharedArrayBuffer(4));
  private readonly tables: Tables;
  private readonly options: PoolOptions;
  private closed = false;

  constructor(tables: Tables, options: PoolOptions) {
    this.tables = tables;
    this.options = options;
    this.piscina = new Piscina({
      filename: packagePath('dist/ai/pool/worker-entry.cjs'),
      minThreads: options.workers,
      maxThreads: options.workers,
      // Where the system allows it, searching yields the processor to the thread that serves pages.
      niceIncrement: 10,
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    // An idle worker that dies is replaced, and there is no task to tell.
    this.piscina.on('error', () => {});
  }

  /** For a player who is waiting. Under load it thinks for less time. */
  async live<J extends Job>(job: J, match: Match): Promise<Outcome<J>> {
    if (Atomics.load(this.waiting, 0) >= MOST_WAITING * this.options.workers) {
      throw new PoolBusyError('too many players are waiting for the engine');
    }
    Atomics.add(this.waiting, 0, 1);
    try {
      return (await this.run(job, match, this.options.thinkMs, false)) as Outcome<J>;
    } finally {
      Atomics.sub(this.waiting, 0, 1);
    }
  }

  /** For work that can wait: it needs the whole endgame table, and a worker that nobody wants. */
  async background<J extends Job>(job: J, match: Match): Promise<Outcome<J>> {
    await this.tables.for(match.setup)?.done;
    while (!this.closed) {
      if (Atomics.load(this.waiting, 0) < this.options.workers) {
        const outcome = await this.run(job, match, 0.6 * this.options.thinkMs, true);
        if (outcome) return outcome as Outcome<J>;
      }
      await sleep(50);
    }
    throw new PoolBusyError('the engine has stopped');
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([this.piscina.destroy(), this.tables.close()]);
  }

  private async run(
    job: Job,
    match: Match,
    ms: number,
    background: boolean,
  ): Promise<Outcome<Job> | undefined> {
    const task = {
      job,
      setup: formatSetup(match.setup),
      moves: match.letters,
      table: this.tables.for(match.setup)?.table.memory,
      ms,
      waiting: this.waiting,
      workers: this.options.workers,
      background,
    };
    for (let tries = 1; !this.closed; tries++) {
      try {
        return await this.piscina.run({ ...task, due: Date.now() + 2 * ms });
      } catch (error) {
        if (tries === TRIES) throw error;
      }
    }
    throw new PoolBusyError('the engine has stopped');
  }
}
