import type { Sql } from './sql.ts';

interface Write {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Writes that arrive in one turn of the event loop share a commit, and so one wait for the disk. */
export class SharedCommits {
  private readonly sql: Sql;
  private readonly waiting: Write[] = [];

  constructor(sql: Sql) {
    this.sql = sql;
  }

  /** Resolves once all that `work` does is on disk. It may be rolled back and run a second time. */
  save<T>(work: () => T): Promise<T> {
    if (this.waiting.length === 0) setImmediate(() => this.commit(this.waiting.splice(0)));
    return new Promise<T>((resolve, reject) => this.waiting.push({ work, resolve, reject }));
  }

  private commit(writes: Write[]): void {
    try {
      const results = this.sql.transaction(() => writes.map((write) => write.work()));
      for (const [index, write] of writes.entries()) write.resolve(results[index]);
    } catch (error) {
      // One write's fault must not fail the others, so each now gets a commit of its own.
      if (writes.length === 1) writes[0].reject(error);
      else for (const write of writes) this.commit([write]);
    }
  }
}
