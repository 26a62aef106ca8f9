import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emptyTable, loadOrBuild, orderFor } from '../../dist/engine/tables/table-file.js';
import { gameById } from '../../dist/games/games.js';
import { Match } from '../../dist/rules/match.js';
import { allSeeds } from '../../dist/rules/position.js';
import { makeSetup } from '../../dist/rules/setup.js';

export const TABLE_FOLDER = join(tmpdir(), 'mancala-bench-tables');

export const matchOf = ({ game = 'kalah', moves = '', ...choices }) =>
  new Match(makeSetup(gameById(game), choices), moves);

/** The table that a server has by default, if the game has one. It is cached between runs. */
export function standardTable(game = gameById('kalah'), seeds = 18) {
  const order = orderFor(game, {}, seeds, TABLE_FOLDER);
  if (!order) return undefined;
  const table = emptyTable(order);
  mkdirSync(TABLE_FOLDER, { recursive: true });
  loadOrBuild(table, order, () => {});
  return table;
}

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The score for pairs of final leads, with its standard error. A pair shares an opening. */
export function meanScore(pairs) {
  const scores = pairs.map((leads) => mean(leads.map((lead) => 50 + 50 * Math.sign(lead))));
  const score = mean(scores);
  const error = Math.sqrt(mean(scores.map((each) => (each - score) ** 2)) / (pairs.length - 1));
  return { score, error };
}

/** The same in words, with the games won, drawn and lost. */
export function scoreOf(pairs) {
  const { score, error } = meanScore(pairs);
  const tally = [1, 0, -1].map((sign) => pairs.flat().filter((lead) => Math.sign(lead) === sign));
  const counts = tally.map((games) => games.length).join(', ');
  return `${score.toFixed(1)}% ± ${error.toFixed(1)} (won, drawn, lost: ${counts})`;
}

/** Over, or won by a side that has stored more than half of the seeds. */
export const isDecided = ({ over, position }) =>
  over || 2 * Math.max(...position.stores) > allSeeds(position);
