import { Pool } from '../engine/pool/pool.ts';
import type { Report } from '../engine/tables/table-file.ts';
import { Tables } from '../engine/tables/tables.ts';
import type { Random } from '../rules/random.ts';
import { Store } from '../store/store.ts';
import type { Usage } from '../store/tables/games.ts';
import { Course } from './course/course.ts';
import { Explorer } from './explorer/explorer.ts';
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
import { Practice } from './practice/practice.ts';
import { Puzzles } from './puzzles/puzzles.ts';
import { Reviewer } from './reviews/reviewer.ts';
import { Reviews } from './reviews/reviews.ts';
import { Shares } from './studies/shares.ts';
import { Studies } from './studies/studies.ts';
import { TournamentTables } from './tournaments/tables.ts';
import { Tournaments } from './tournaments/tournaments.ts';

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
export function openServices(options: ServiceOptions, report: Report) {
  const { dataDir, workers, workerFile, endgameSeeds } = options;
  const { random = Math.random, thinkMs = THINK_MS } = options;
  const warn = (error: unknown): void => report('warn', String(error));
  const store = new Store(dataDir);
  const tables = new Tables(dataDir, endgameSeeds, report);
  const pool = new Pool(tables, { workers, thinkMs, workerFile }, warn);
  const quota = new Quota(store, { ...QUOTA, ...options.quota });
  const cleaner = new Cleaner(store, warn);
  const common = { store, quota, cleaner, players: new Players(store) };
  const [computer, hints] = [new Computer(common, { pool, random }), new Hints(common, { pool })];
  const games = new Games(common, { computer, random });
  const reviewer = new Reviewer(common, { pool, warn });
  const [imports, reviews] = [new Imports(common), new Reviews(common, { reviewer, hints })];
  const tournaments = new Tournaments(common, { random });
  const practice = new Practice(common, { reviews });

  /** All of closing that must be done however the process ends. */
  function closeStore(): void {
    try {
      cleaner.stop();
      store.close();
    } catch (error) {
      warn(`Deleted text may remain in the database until the next start: ${error}`);
    }
  }

  async function close(): Promise<void> {
    reviews.stop();
    await Promise.all([pool.close(), imports.close()]);
    closeStore();
  }

  void cleaner.start();
  reviews.resume();
  return {
    ...{ ...common, pool, hints, games, imports, reviews, practice, close, closeStore },
    turns: new Turns(common, { games, computer, hints }),
    ownership: new Ownership(common),
    history: new History(common),
    corrections: new Corrections(common),
    exporter: new Exporter(common),
    studies: new Studies(common),
    explorer: new Explorer(common),
    shares: new Shares(common),
    puzzles: new Puzzles(common, { practice }),
    course: new Course(common, { practice }),
    tournaments,
    tables: new TournamentTables(common, { tournaments, games }),
  };
}

export type Services = ReturnType<typeof openServices>;
