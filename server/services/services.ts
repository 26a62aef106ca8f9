import { Pool } from '../engine/pool/pool.ts';
import type { Report } from '../engine/tables/table-file.ts';
import { Tables } from '../engine/tables/tables.ts';
import type { Random } from '../rules/random.ts';
import type { Usage } from '../store/games.ts';
import { Store } from '../store/store.ts';
import { Exporter } from './exports/exports.ts';
import { Computer } from './games/computer.ts';
import { Corrections } from './games/details.ts';
import { Games } from './games/games.ts';
import { Hints } from './games/hints.ts';
import { History } from './games/history.ts';
import { Turns } from './games/turns.ts';
import { Imports } from './imports/imports.ts';
import { Cleaner } from './players/cleaner.ts';
import { Ownership } from './players/ownership.ts';
import { Players } from './players/players.ts';
import { QUOTA, Quota } from './players/quota.ts';
import { Mistakes } from './puzzles/mistakes.ts';
import { Puzzles } from './puzzles/puzzles.ts';
import { Reviews } from './reviews/reviews.ts';
import { Studies } from './studies/studies.ts';

/** Leaves room within Expert's second for the search to notice that time is up. */
const THINK_MS = 950;

export interface ServiceOptions {
  readonly dataDir: string;
  readonly workers: number;
  readonly endgameSeeds: number;
  readonly random?: Random;
  readonly thinkMs?: number;
  readonly workerFile?: string;
  readonly quota?: Partial<Usage>;
}

/** Everything that a player can do, wired to one database and one pool. */
export class Services {
  readonly store: Store;
  readonly pool: Pool;
  readonly hints: Hints;
  readonly players: Players;
  readonly ownership: Ownership;
  readonly games: Games;
  readonly turns: Turns;
  readonly history: History;
  readonly imports: Imports;
  readonly corrections: Corrections;
  readonly exporter: Exporter;
  readonly reviews: Reviews;
  readonly studies: Studies;
  readonly puzzles: Puzzles;
  readonly mistakes: Mistakes;
  readonly cleaner: Cleaner;
  private readonly report: Report;

  constructor(options: ServiceOptions, report: Report) {
    const { dataDir, workers, workerFile, endgameSeeds } = options;
    const { random = Math.random, thinkMs = THINK_MS } = options;
    const warn = (error: unknown): void => report('warn', String(error));
    const store = new Store(dataDir);
    const tables = new Tables(dataDir, endgameSeeds, report);
    const pool = new Pool(tables, { workers, thinkMs, workerFile }, warn);
    const computer = new Computer(pool, random);
    const quota = new Quota(store, { ...QUOTA, ...options.quota });
    const players = new Players(store);
    this.report = report;
    this.store = store;
    this.pool = pool;
    this.players = players;
    this.hints = new Hints(pool);
    this.cleaner = new Cleaner(store, warn);
    this.ownership = new Ownership(store, players, quota, this.cleaner);
    this.games = new Games(store, players, computer, quota, random);
    this.turns = new Turns(store, players, this.games, computer, this.hints);
    this.history = new History(store);
    this.imports = new Imports(store, players, quota, this.cleaner);
    this.corrections = new Corrections(store, players, quota);
    this.exporter = new Exporter(store);
    this.reviews = new Reviews(store, pool, warn);
    this.puzzles = new Puzzles(store, players);
    this.mistakes = new Mistakes(store);
    this.studies = new Studies(store, players, quota);

    void this.cleaner.start();
    this.reviews.resume();
  }

  async close(): Promise<void> {
    this.reviews.stop();
    await Promise.all([this.pool.close(), this.imports.close()]);
    this.closeStore();
  }

  /** All of closing that must be done however the process ends. */
  closeStore(): void {
    try {
      this.cleaner.stop();
      this.store.close();
    } catch (error) {
      this.report('warn', `Deleted text may remain in the database until the next start: ${error}`);
    }
  }
}
