import { setImmediate as breathe } from 'node:timers/promises';
import { Pool } from '../ai/pool/pool.ts';
import type { Report } from '../ai/tables/table-file.ts';
import { Tables } from '../ai/tables/tables.ts';
import type { Random } from '../rules/random.ts';
import { Store } from '../store/store.ts';
import { Computer } from './computer.ts';
import { Games } from './games.ts';
import { History } from './history.ts';
import { DAY, Players } from './players.ts';
import { Records } from './records.ts';
import { Reviews } from './reviews.ts';
import { Turns } from './turns.ts';

export const MOST_GAMES = 10_000;
/** How long a visitor who never moves, or a game that nobody played in, is kept. */
export const IDLE_DAYS = 7;
/** Leaves room within Expert's second for the search to notice that time is up. */
const THINK_MS = 950;
const SWEEP_EVERY_MS = DAY / 24;
const SWEEP_BATCH = 200;

export interface PlayOptions {
  readonly dataDir: string;
  readonly workers: number;
  readonly endgameSeeds: number;
  readonly random?: Random;
  readonly thinkMs?: number;
  readonly mostGames?: number;
}

/** Everything that a player can do, wired to one database and one pool. */
export class Play {
  readonly store: Store;
  readonly pool: Pool;
  readonly players: Players;
  readonly games: Games;
  readonly turns: Turns;
  readonly history: History;
  readonly records: Records;
  readonly reviews: Reviews;
  private readonly sweeper: NodeJS.Timeout;

  constructor(options: PlayOptions, report: Report) {
    const { dataDir, workers, endgameSeeds } = options;
    const { random = Math.random, thinkMs = THINK_MS, mostGames = MOST_GAMES } = options;
    const warn = (error: unknown): void => report('warn', String(error));
    const store = new Store(dataDir);
    const pool = new Pool(new Tables(dataDir, endgameSeeds, report), { workers, thinkMs });
    const computer = new Computer(pool, random, warn);
    this.store = store;
    this.pool = pool;
    this.players = new Players(store);
    this.games = new Games(store, this.players, computer, mostGames);
    this.turns = new Turns(store, this.players, this.games, computer, pool);
    this.history = new History(store);
    this.records = new Records(store, this.players, mostGames);
    this.reviews = new Reviews(store, pool, warn);

    const sweep = (): void => void this.sweep(Date.now()).catch(warn);
    this.sweeper = setInterval(sweep, SWEEP_EVERY_MS).unref();
    sweep();
    void this.reviews.work();
  }

  /** Removes what crawlers and passers-by left, in batches that do not hold up play. */
  async sweep(now: number): Promise<void> {
    const before = now - IDLE_DAYS * DAY;
    const { players, games, db } = this.store;
    while (
      db.open &&
      players.removeIdle(before, SWEEP_BATCH) + games.removeUnplayed(before, SWEEP_BATCH)
    ) {
      await breathe();
    }
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    this.reviews.stop();
    await this.pool.close();
    this.store.close();
  }
}
