import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { clientAt } from '../support/client.js';
import { startServer } from '../support/command.js';
import { quantile, scratchFolder } from './load.js';

async function serve() {
  const DATA_DIR = scratchFolder();
  const server = await startServer({ DATA_DIR, RATE_LIMIT: '0' });
  return { server, DATA_DIR, player: clientAt(server.address) };
}

async function ms(request) {
  const started = performance.now();
  const { status, text } = await request();
  if (status !== 200) throw new Error(`${status}: ${text}`);
  return performance.now() - started;
}

/** Copies the player's one finished game, until there are `total` and `own` of them are theirs. */
function fill(dataDir, total, own) {
  const db = new Sqlite(join(dataDir, 'mancala.db'));
  const numbers = (last) =>
    `WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`;
  const columns =
    'game, rules, start, opponent, seat, origin, status, outcome, counts, listed, started, moves';
  db.exec(`PRAGMA cache_size = -500000;
    ${numbers(total / 20)} INSERT INTO players (id) SELECT i FROM n;
    ${numbers(total)} INSERT INTO games (id, player, chosen, ${columns})
    SELECT hex(randomblob(11)), iif(i % ${total / own} = 0, 1, 2 + i % ${total / 20 - 1}), i, ${columns}
    FROM n, (SELECT * FROM games WHERE serial = 1);
    PRAGMA wal_checkpoint(TRUNCATE)`);
  db.close();
}

export async function storedGames() {
  const sites = [];
  for (const [total, own] of [
    [1_000, 50],
    [1_000_000, 5_000],
  ]) {
    const site = await serve();
    await site.player.start({});
    await site.player.finish();
    fill(site.DATA_DIR, total, own);
    await site.player.start({});
    sites.push(site);
  }
  const requests = {
    'A move': (player) => player.move(3),
    'The Games page, with its totals': (player) => player.get('/games'),
    'The Games page, filtered to nothing': (player) => player.get('/games?game=oware&result=win'),
    'The play page, with the record': (player) => player.get('/'),
  };
  for (const [name, request] of Object.entries(requests)) {
    const times = [[], []];
    for (let round = 0; round < 600; round++) {
      for (const [index, { player }] of sites.entries()) {
        times[index].push(await ms(() => request(player)));
        if (player.board.moves) await player.act('undo');
      }
    }
    const [small, large] = times.map((each) => quantile(each, 0.5));
    console.log(
      `${name}: ${small.toFixed(2)} ms, then ${large.toFixed(2)} ms, ratio ${(large / small).toFixed(2)}`,
    );
  }
  await Promise.all(sites.map(({ server }) => server.stop()));
}
