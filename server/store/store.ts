import { type Database, openDatabase } from './database.ts';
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
import { lockFolder } from './upkeep/lock.ts';
import { Scrubber } from './upkeep/scrubber.ts';

export class Store {
  readonly db: Database;
  /** Random, and the same for as long as the database lasts. */
  readonly name: string;
  readonly players: PlayerStore;
  readonly games: GameStore;
  readonly history: HistoryStore;
  readonly imports: ImportStore;
  readonly notes: NoteStore;
  readonly tallies: TallyStore;
  readonly rungs: RungStore;
  readonly reviews: ReviewStore;
  readonly puzzles: PuzzleStore;
  readonly practice: PracticeStore;
  readonly ticks: TickStore;
  readonly bookmarks: BookmarkStore;
  readonly shares: ShareStore;
  readonly collections: CollectionStore;
  readonly commits: SharedCommits;
  readonly scrubber: Scrubber;
  private readonly sql: Sql;
  private readonly unlock: () => void;

  constructor(dataDir: string) {
    this.unlock = lockFolder(dataDir);
    try {
      this.db = openDatabase(dataDir);
    } catch (error) {
      this.unlock();
      throw error;
    }
    this.sql = new Sql(this.db);
    this.name = this.sql.value('SELECT name FROM site');
    this.commits = new SharedCommits(this.sql);
    this.scrubber = new Scrubber(this.sql);
    this.players = new PlayerStore(this.sql);
    this.games = new GameStore(this.sql);
    this.history = new HistoryStore(this.sql);
    this.imports = new ImportStore(this.sql);
    this.notes = new NoteStore(this.sql);
    this.tallies = new TallyStore(this.sql);
    this.rungs = new RungStore(this.sql);
    this.reviews = new ReviewStore(this.sql);
    this.puzzles = new PuzzleStore(this.sql);
    this.practice = new PracticeStore(this.sql);
    this.ticks = new TickStore(this.sql);
    this.bookmarks = new BookmarkStore(this.sql);
    this.collections = new CollectionStore(this.sql);
    this.shares = new ShareStore(this.sql);
  }

  transaction<T>(work: () => T): T {
    return this.sql.transaction(work);
  }

  /** Gives all that one player has to another, and removes the first. */
  merge(from: number, into: number): void {
    this.transaction(() => {
      const { tallies, rungs, puzzles, practice, ticks, bookmarks, imports, games, players } = this;
      for (const part of [
        tallies,
        rungs,
        puzzles,
        practice,
        ticks,
        bookmarks,
        imports,
        games,
        players,
      ])
        part.merge(from, into);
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
