import { Piscina } from 'piscina';
import type { Answer, Task } from './task.ts';

/** A task whose worker dies is given to another, this many times in all. */
const TRIES = 3;

type Threads = Piscina<Task, Answer | undefined>;

/** No worker could do a task. The log has the cause. */
export class EngineDownError extends Error {}

/** The threads themselves. They are given no more tasks at once than there are of them. */
export class Workers {
  private readonly filename: string;
  private readonly threads: number;
  private readonly warn: (message: string) => void;
  private readonly underWay = new Set<AbortController>();
  private started: Threads | undefined;
  private closed = false;

  constructor(filename: string, threads: number, warn: (message: string) => void) {
    this.filename = filename;
    this.threads = threads;
    this.warn = warn;
  }

  /** The first task starts them, unless this has been called before it. */
  start(): Threads {
    this.started ??= new Piscina({
      filename: this.filename,
      minThreads: this.threads,
      maxThreads: this.threads,
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    })
      .on('error', (error) =>
        this.warn(`A thread of the engine stopped or could not start: ${error}`),
      )
      // By the microtask, Piscina has started any thread that is to take this one's place.
      .on('workerDestroy', () => queueMicrotask(() => this.failIfNoThreads()));
    return this.started;
  }

  async run(task: Task): Promise<Answer | undefined> {
    for (let tries = 0; tries < TRIES && !this.closed; tries++) {
      const controller = new AbortController();
      this.underWay.add(controller);
      try {
        return await this.start().run(task, { signal: controller.signal });
      } catch (error) {
        const cause = controller.signal.aborted ? 'no thread is running' : error;
        if (!this.closed) this.warn(`The engine failed at a task: ${cause}`);
      } finally {
        this.underWay.delete(controller);
      }
    }
    throw new EngineDownError();
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.started?.destroy();
  }

  /** Piscina would keep these tasks waiting for a thread that never comes. */
  private failIfNoThreads(): void {
    if (this.start().threads.length > 0) return;
    for (const task of this.underWay) task.abort();
  }
}
