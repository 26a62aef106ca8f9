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
    this.piscina.on('error', (error) => {
      warn(`A thread of the engine stopped or could not start: ${error}`);
      // Piscina would keep these waiting for a thread that never comes.
      if (this.piscina.threads.length === 0) for (const task of this.underWay) task.abort(error);
    });
  }

  async run(task: Task): Promise<Outcome<Job> | undefined> {
    for (let tries = 0; tries < TRIES && !this.closed; tries++) {
      const controller = new AbortController();
      this.underWay.add(controller);
      try {
        return await this.piscina.run(task, { signal: controller.signal });
      } catch (error) {
        if (!this.closed)
          this.warn(`The engine failed at a task: ${controller.signal.reason ?? error}`);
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
}
