import { type Database, openDatabase } from './database.ts';
import { MERGE_PLAYERS } from './merge.ts';
import { SharedCommits } from './shared-commits.ts';
import { Sql } from './sql.ts';
import { BookmarkStore } from './tables/bookmarks.ts';
import { CollectionStore } from './tables/collections.ts';
import { GameStore } from './tables/games.ts';
import { HistoryStore } from './tables/history.ts';
import { ImportStore } from './tables/imports.ts';
import { NoteStore } from './tables/notes.ts';
import { PlayerStore } from './tables/players.ts';
import { PracticeStore } from './tables/practice.ts';
import { PuzzleStore } from './tables/puzzles.ts';
import { ReviewStore } from './tables/reviews.ts';
import { RungStore } from './tables/rungs.ts';
import { ShareStore } from './tables/shares.ts';
import { TallyStore } from './tables/tallies.ts';
import { TickStore } from './tables/ticks.ts';
import { TournamentStore } from './tables/tournaments.ts';
import { Health } from './upkeep/health.ts';
import { lockFolder } from './upkeep/lock.ts';
import { Scrubber } from './upkeep/scrubber.ts';

/** The open database, with the lock that keeps a second server off its folder. */
abstract class Connection {
  readonly db: Database;
  protected readonly sql: Sql;
  protected readonly unlock: () => void;

  constructor(dataDir: string) {
    this.unlock = lockFolder(dataDir);
    try {
      this.db = openDatabase(dataDir);
    } catch (error) {
      this.unlock();
      throw error;
    }
    this.sql = new Sql(this.db);
  }
}

export class Store extends Connection {
  /** Random, and the same for as long as the database lasts. */
  readonly name: string = this.sql.value('SELECT name FROM site');
  readonly players = new PlayerStore(this.sql);
  readonly games = new GameStore(this.sql);
  readonly history = new HistoryStore(this.sql);
  readonly imports = new ImportStore(this.sql);
  readonly notes = new NoteStore(this.sql);
  readonly tallies = new TallyStore(this.sql);
  readonly rungs = new RungStore(this.sql);
  readonly reviews = new ReviewStore(this.sql);
  readonly puzzles = new PuzzleStore(this.sql);
  readonly practice = new PracticeStore(this.sql);
  readonly ticks = new TickStore(this.sql);
  readonly bookmarks = new BookmarkStore(this.sql);
  readonly shares = new ShareStore(this.sql);
  readonly collections = new CollectionStore(this.sql);
  readonly tournaments = new TournamentStore(this.sql);
  readonly commits = new SharedCommits(this.sql);
  readonly scrubber = new Scrubber(this.sql);
  readonly health = new Health(this.sql);

  transaction<T>(work: () => T): T {
    return this.sql.transaction(work);
  }

  /** Gives all that one player has to another, and removes the first. */
  merge(from: number, into: number): void {
    this.transaction(() => {
      for (const statement of MERGE_PLAYERS) this.sql.run(statement, { from, into });
    });
  }

  /** Leaves no trace of deleted text in the database or its log. */
  close(): void {
    if (!this.db.open) return;
    try {
      for (const player of this.players.disowned()) this.players.remove(player);
      for (const _step of this.scrubber.steps());
    } finally {
      this.db.close();
      this.unlock();
    }
  }
}
