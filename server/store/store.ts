import { type Database, openDatabase } from './database.ts';
import { GameStore } from './games.ts';
import { PlayerStore } from './players.ts';
import { ResultStore } from './results.ts';
import { ReviewStore } from './reviews.ts';
import { SharedCommits } from './shared-commits.ts';
import { Sql } from './sql.ts';

export class Store {
  readonly db: Database;
  readonly players: PlayerStore;
  readonly games: GameStore;
  readonly results: ResultStore;
  readonly reviews: ReviewStore;
  readonly commits: SharedCommits;
  private readonly sql: Sql;

  constructor(dataDir: string) {
    this.db = openDatabase(dataDir);
    this.sql = new Sql(this.db);
    this.commits = new SharedCommits(this.sql);
    this.players = new PlayerStore(this.sql);
    this.games = new GameStore(this.sql);
    this.results = new ResultStore(this.sql);
    this.reviews = new ReviewStore(this.sql);
  }

  transaction<T>(work: () => T): T {
    return this.sql.transaction(work);
  }

  /** Throws unless the database answers. */
  check(): void {
    this.sql.get('SELECT 1 FROM players LIMIT 1');
  }

  close(): void {
    this.db.close();
  }
}
