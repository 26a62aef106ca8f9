import type { Statement } from 'better-sqlite3';
import type { Database } from './database.ts';

/** Runs statements, each prepared once, so that SQL can stand where it is used. */
export class Sql {
  private readonly db: Database;
  private readonly statements = new Map<string, Statement>();
  private readonly inTransaction: (work: () => unknown) => unknown;

  constructor(db: Database) {
    this.db = db;
    this.inTransaction = db.transaction((work: () => unknown) => work()).immediate;
  }

  get<Row>(text: string, ...values: unknown[]): Row | undefined {
    return this.prepared(text).get(...values) as Row | undefined;
  }

  all<Row>(text: string, ...values: unknown[]): Row[] {
    return this.prepared(text).all(...values) as Row[];
  }

  /** Returns the number of rows changed. */
  run(text: string, ...values: unknown[]): number {
    return this.prepared(text).run(...values).changes;
  }

  /** Returns the key of the new row. */
  insert(text: string, ...values: unknown[]): number {
    return Number(this.prepared(text).run(...values).lastInsertRowid);
  }

  /** Saves all that `work` does, or none of it. */
  transaction<T>(work: () => T): T {
    return (this.db.inTransaction ? work() : this.inTransaction(work)) as T;
  }

  private prepared(text: string): Statement {
    let statement = this.statements.get(text);
    if (!statement) {
      statement = this.db.prepare(text);
      this.statements.set(text, statement);
    }
    return statement;
  }
}
