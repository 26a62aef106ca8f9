import { Piscina } from 'piscina';
import type { Job, Outcome, Task } from './task.ts';

/** A task whose worker dies is given to another, this many times in all. */
const TRIES = 3;

/** No worker could do a task. The log has the cause. */
export class EngineDownError extends Error {}

/** The threads themselves. They are given no more tasks at once than there are of them. */
export class Workers {
  readonly piscina: Piscina<Task, Outcome<Job> | undefined>;
  private readonly warn: (message: string) => void;
  private readonly underWay = new Set<AbortController>();
  private closed = false;

  constructor(filename: string, threads: number, warn: (message: string) => void) {
    this.warn = warn;
    this.piscina = new Piscina({
      filename,
      minThreads: threads,
      maxThreads: threads,
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    this.piscina.on('error', (error) =>
      warn(`A thread of the engine stopped or could not start: ${error}`),
    );
    // By the microtask, Piscina has started any thread that is to take this one's place.
    this.piscina.on('workerDestroy', () => queueMicrotask(() => this.failIfNoThreads()));
  }

  async run(task: Task): Promise<Outcome<Job> | undefined> {
    for (let tries = 0; tries < TRIES && !this.closed; tries++) {
      const controller = new AbortController();
      this.underWay.add(controller);
      try {
        return await this.piscina.run(task, { signal: controller.signal });
      } catch (error) {
        const cause = controller.signal.aborted ? 'no thread is running' : error;
        if (!this.closed) this.warn(`The engine failed at a task: ${cause}`);
      } finally {
        this.underWay.delete(controller);
      }
    }
    throw new EngineDownError();
  }

  close(): Promise<void> {
    this.closed = true;
    return this.piscina.destroy();
  }

  /** Piscina would keep these tasks waiting for a thread that never comes. */
  private failIfNoThreads(): void {
    if (this.piscina.threads.length > 0) return;
    for (const task of this.underWay) task.abort();
  }
}
