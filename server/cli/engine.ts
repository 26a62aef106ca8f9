import type { Table } from '../engine/endgames/table.ts';
import { emptyTable, loadOrBuild, orderFor } from '../engine/tables/table-file.ts';
import { OperatorError } from '../operator.ts';
import { quote } from '../rules/errors.ts';
import { formatRules } from '../rules/house-rules.ts';
import type { Setup } from '../rules/setup.ts';
import type { Settings } from './settings.ts';

/** Gives the endgame table for a setup, which is loaded or built when the rules change. */
export function tablesFor({
  cacheDir,
  endgameSeeds,
}: Settings): (setup: Setup) => Table | undefined {
  let last: { readonly key: string; readonly table: Table | undefined } | undefined;
  return ({ game, rules }) => {
    const key = `${game.id} ${formatRules(rules)}`;
    if (last?.key === key) return last.table;
    const order = orderFor(game, rules, endgameSeeds, cacheDir);
    const table = order && emptyTable(order);
    if (order && table) loadOrBuild(table, order, (_level, message) => console.error(message));
    last = { key, table };
    return table;
  };
}

export function millisecondsOf(time: string): number {
  if (/^\d+$/.test(time)) return Number(time);
  throw new OperatorError(`--time must be a number of milliseconds, not ${quote(time)}`);
}
