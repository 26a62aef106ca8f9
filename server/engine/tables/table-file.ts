import { createHash } from 'node:crypto';
import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gameById } from '../../games/games.ts';
import type { Game } from '../../rules/game.ts';
import { formatRules, type HouseRules, parseRules } from '../../rules/house-rules.ts';
import { Table, type TablePlan } from '../endgames/table.ts';
import { expertOf } from '../expert.ts';
import { playerFor } from '../registry.ts';

export interface TableOrder {
  readonly game: string;
  readonly rules: string;
  readonly seeds: number;
  /** Where it is cached. With none, it is built each time. */
  readonly dataDir: string | undefined;
}

/** The table for a game's rules, of at most `seeds`. Nothing if the game has none. */
export function orderFor(
  game: Game,
  rules: HouseRules,
  seeds: number,
  dataDir: string | undefined,
): TableOrder | undefined {
  const plan = playerFor(game).table;
  if (!plan || seeds === 0) return undefined;
  const named = formatRules(plan.rulesThatMatter(rules));
  const { tableSeeds = plan.mostSeeds } = expertOf(game);
  return { game: game.id, rules: named, seeds: Math.min(seeds, tableSeeds), dataDir };
}

const planOf = (order: TableOrder): TablePlan => playerFor(gameById(order.game)).table as TablePlan;

export const emptyTable = (order: TableOrder): Table => Table.empty(planOf(order), order.seeds);

export type Report = (level: 'info' | 'warn', message: string) => void;

/*
 * A cached table is its values, then a SHA-256 of the format, the file's name and those values.
 * A change to the order of positions needs a new FORMAT, which makes older files rebuild.
 */
const FORMAT = 'endgames 1';
const CHECKSUM_BYTES = 32;

const tableFile = ({ dataDir, game, rules, seeds }: TableOrder): string | undefined =>
  dataDir &&
  join(dataDir, `${[game, rules.replace(/[=&]/g, '-'), seeds].filter(Boolean).join('-')}.endgames`);

const checksum = (file: string, values: Int8Array): Buffer =>
  createHash('sha256').update(FORMAT).update(basename(file)).update(values).digest();

function read(file: string, values: Int8Array): boolean {
  const descriptor = openSync(file, 'r');
  try {
    if (fstatSync(descriptor).size !== values.length + CHECKSUM_BYTES) return false;
    const stored = Buffer.alloc(CHECKSUM_BYTES);
    readSync(descriptor, values);
    readSync(descriptor, stored);
    return stored.equals(checksum(file, values));
  } finally {
    closeSync(descriptor);
  }
}

function write(file: string, values: Int8Array): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}.part`;
  try {
    writeFileSync(draft, values);
    writeFileSync(draft, checksum(file, values), { flag: 'a' });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Fills a table from its cached file, or builds it and caches it. Blocks until it is full. */
export function loadOrBuild(table: Table, order: TableOrder, report: Report): void {
  const game = gameById(order.game);
  const plan = planOf(order);
  const file = tableFile(order);
  try {
    if (file && read(file, table.values)) {
      table.seeds = order.seeds;
      return;
    }
    if (file) report('warn', `${file} is damaged and will be rebuilt`);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ENOENT') report('warn', `${file} will be rebuilt: ${message}`);
  }

  table.fill(plan, { game, rules: parseRules(order.rules) }, order.seeds, (seeds) => {
    const percent = Math.floor((100 * plan.size(seeds)) / plan.size(order.seeds));
    if (percent < 5) return;
    report(
      'info',
      `Building the ${game.name} endgame table: ${seeds} of ${order.seeds} seeds, ${percent}%`,
    );
  });
  try {
    if (file) write(file, table.values);
  } catch (error) {
    report('warn', `The endgame table works, but could not be cached: ${(error as Error).message}`);
  }
}
