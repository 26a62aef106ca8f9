import { Queries } from './sql.ts';

interface Write {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Writes that arrive in one turn of the event loop share a commit, and so one wait for the disk. */
export class SharedCommits extends Queries {
  private readonly waiting: Write[] = [];

  /** Resolves once all that `work` does is on disk. If it throws, none of it is. */
  save<T>(work: () => T): Promise<T> {
    if (this.waiting.length === 0) setImmediate(() => this.commit(this.waiting.splice(0)));
    return new Promise<T>((resolve, reject) => this.waiting.push({ work, resolve, reject }));
  }

  private commit(writes: Write[]): void {
    try {
      const answers = this.sql.transaction(() => writes.map((write) => this.attempt(write)));
      for (const answer of answers) answer();
    } catch (error) {
      for (const write of writes) write.reject(error);
    }
  }

  /** Runs a write under its own savepoint, and returns how to answer it after the commit. */
  private attempt({ work, resolve, reject }: Write): () => void {
    try {
      const result = this.sql.transaction(work);
      return () => resolve(result);
    } catch (error) {
      // A failing disk can make SQLite give up the whole transaction.
      if (!this.sql.db.inTransaction) throw error;
      return () => reject(error);
    }
  }
}
