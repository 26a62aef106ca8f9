import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KALAH_ENDGAMES } from '../../dist/ai/kalah/endgames.js';
import { Table } from '../../dist/ai/tables/table.js';
import { loadOrBuild } from '../../dist/ai/tables/table-file.js';
import { gameById } from '../../dist/rules/games.js';
import { Match } from '../../dist/rules/match.js';
import { makeSetup } from '../../dist/rules/setup.js';

export const TABLE_FOLDER = join(tmpdir(), 'mancala-bench-tables');

export const matchOf = ({ game = 'kalah', moves = '', ...choices }) =>
  new Match(makeSetup(gameById(game), choices), moves);

/** The table that a server has by default, cached between runs. */
export function standardTable() {
  const table = Table.empty(KALAH_ENDGAMES, 16);
  mkdirSync(TABLE_FOLDER, { recursive: true });
  loadOrBuild(table, { game: 'kalah', rules: '', seeds: 16, dataDir: TABLE_FOLDER }, () => {});
  return table;
}
