import type { Statement } from 'better-sqlite3';
import type { Database } from './database.ts';

/** Runs statements, each prepared once, so that SQL can stand where it is used. */
export class Sql {
  readonly db: Database;
  private readonly statements = new Map<string, Statement>();
  private readonly atomically: (work: () => unknown) => unknown;

  constructor(db: Database) {
    this.db = db;
    this.atomically = db.transaction((work: () => unknown) => work()).immediate;
  }

  get<Row>(text: string, ...values: unknown[]): Row | undefined {
    return this.prepared(text).get(...values) as Row | undefined;
  }

  all<Row>(text: string, ...values: unknown[]): Row[] {
    return this.prepared(text).all(...values) as Row[];
  }

  /** The first column of each row. */
  column<Value>(text: string, ...values: unknown[]): Value[] {
    return this.prepared(text, true).all(...values) as Value[];
  }

  /** The first column of the first row. It is undefined if there is no row. */
  value<Value>(text: string, ...values: unknown[]): Value {
    return this.column<Value>(text, ...values)[0];
  }

  /** Returns the number of rows changed. */
  run(text: string, ...values: unknown[]): number {
    return this.prepared(text).run(...values).changes;
  }

  /** Returns the key of the new row. */
  insert(text: string, ...values: unknown[]): number {
    return Number(this.prepared(text).run(...values).lastInsertRowid);
  }

  /** Saves all that `work` does, or none of it. Within another, it is a savepoint. */
  transaction<T>(work: () => T): T {
    return this.atomically(work) as T;
  }

  private prepared(text: string, plucked = false): Statement {
    let statement = this.statements.get(text);
    if (!statement) {
      statement = this.db.prepare(text);
      this.statements.set(text, statement);
    }
    // The statement is shared, and would stay as the last caller left it.
    return statement.reader ? statement.pluck(plucked) : statement;
  }
}

/** The statements about one subject. */
export abstract class Queries {
  protected readonly sql: Sql;

  constructor(sql: Sql) {
    this.sql = sql;
  }
}
