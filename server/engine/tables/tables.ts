import { Worker } from 'node:worker_threads';
import { packagePath } from '../../paths.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Table } from '../endgames/table.ts';
import { emptyTable, orderFor, type Report, type TableOrder } from './table-file.ts';

/** House rules get small tables, so that trying them all costs the server little memory. */
const HOUSE_RULE_SEEDS = 11;

export interface GrowingTable {
  readonly table: Table;
  /** Settles when the table is as full as it will get. */
  readonly done: Promise<void>;
  /** `done` has settled. */
  finished: boolean;
}

/** The server's endgame tables. Each is filled on first use, by a thread of its own. */
export class Tables {
  private readonly tables = new Map<string, GrowingTable>();
  private readonly builders = new Set<Worker>();
  private readonly dataDir: string | undefined;
  private readonly seeds: number;
  private readonly report: Report;

  constructor(dataDir: string | undefined, seeds: number, report: Report) {
    this.dataDir = dataDir;
    this.seeds = seeds;
    this.report = report;
  }

  for(setup: Setup): GrowingTable | undefined {
    const full = orderFor(setup.game, setup.rules, this.seeds, this.dataDir);
    if (!full) return undefined;
    const key = `${full.game} ${full.rules}`;
    if (!this.tables.has(key)) {
      const order = full.rules ? { ...full, seeds: Math.min(full.seeds, HOUSE_RULE_SEEDS) } : full;
      const table = emptyTable(order);
      const done = this.fill(table, order).then(() => {
        growing.finished = true;
      });
      const growing: GrowingTable = { table, done, finished: false };
      this.tables.set(key, growing);
    }
    return this.tables.get(key);
  }

  async close(): Promise<void> {
    await Promise.all([...this.builders].map((builder) => builder.terminate()));
  }

  private fill({ memory }: Table, order: TableOrder): Promise<void> {
    const builder = new Worker(packagePath('dist/engine/tables/table-worker.js'), {
      workerData: { memory, order },
    });
    this.builders.add(builder);
    builder.on('message', (report: Parameters<Report>) => this.report(...report));
    builder.on('error', (error) =>
      this.report('warn', `The endgame table is incomplete: ${error}`),
    );
    return new Promise((resolve) => builder.once('exit', () => resolve()));
  }
}
