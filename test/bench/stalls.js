import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Store } from '../../dist/store/store.js';
import { quantile, scratchFolder } from './load.js';
import { expecting, watchedServer } from './watched-server.js';

async function manyBytes() {
  const { server, DATA_DIR, watch, download, visitor } = await watchedServer();
  const player = visitor();
  await player.get('/');
  await watch('Sixty imports of 1 MB', async () => {
    let kept = 0;
    for (let game = 0; game < 60; game++) {
      const record = `[Round "${game}"]\n\n1. A {${'word '.repeat(198_000)}} a *`;
      if ((await player.upload('/import', { game: 'oware', record })).status === 200) kept++;
    }
    return `${kept} kept`;
  });
  for (const path of ['/you/data', '/export/1', '/games']) {
    await watch(path, () => download(player, path));
  }
  await watch('Clearing one deleted game from among them', async () => {
    const { id } = (await player.upload('/import', { game: 'oware', record: 'A {Abenaa}' })).board;
    await player.post(`/games/${id}/delete`);
    const files = ['', '-wal'].map((end) => join(DATA_DIR, `mancala.db${end}`));
    while (files.some((file) => readFileSync(file).includes('Abenaa'))) await sleep(1000);
    return 'cleared';
  });
  await server.stop();

  const again = await watchedServer(DATA_DIR);
  const erase = () => again.visitor().submit('/you/delete', {}, { cookie: player.cookie });
  await again.watch('Deleting them', () => expecting(303, erase()));
  await again.server.stop();
}

/** Makes 10,000 of the one game, each with 5 KB of notes, and every tenth with a review. */
function fillToQuota(dataDir) {
  const db = new Sqlite(join(dataDir, 'mancala.db'));
  const columns =
    'player, game, rules, start, opponent, seat, origin, status, outcome, counts, listed, started, moves';
  db.exec(`BEGIN;
    WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 9999)
    INSERT INTO games (id, chosen, ${columns}) SELECT hex(randomblob(11)), i, ${columns} FROM n, games;
    INSERT INTO notes (game, edits, tags, branches)
    SELECT serial, 1, json_array(json_array('Site', hex(randomblob(2500)))), '[{"from":0,"moves":"","comments":{}}]' FROM games;
    INSERT INTO reviews (game) SELECT serial FROM games WHERE serial % 10 = 0;
    INSERT INTO analyses SELECT serial, ply, analysis FROM games, analyses WHERE serial % 10 = 0;
    COMMIT; PRAGMA wal_checkpoint(TRUNCATE)`);
  db.close();
}

async function reviewed(player, id) {
  await expecting(303, player.post(`/games/${id}/review`));
  while ((await player.get(`/games/${id}/review`)).body.includes('<progress')) await sleep(250);
  return 'complete';
}

async function manyGames() {
  const { server, DATA_DIR, watch, download, visitor } = await watchedServer();
  const [player, other] = [visitor(), visitor()];
  await player.start({ seeds: 3, opponent: 'easy' });
  await reviewed(player, (await player.finish()).id);
  fillToQuota(DATA_DIR);
  for (const path of ['/you', '/games', '/you/data', '/export/1']) {
    await watch(`10,000 games, ${path}`, () => download(player, path));
  }
  await watch('A new game', () => expecting(200, player.start({})));
  const code = /id="code">([^<]+)/.exec((await other.submit('/you/code')).body)[1];
  await watch('Merging them', () => expecting(303, player.submit('/you/recover', { code })));
  await watch('Deleting them', () => expecting(303, player.submit('/you/delete')));
  await server.stop();
}

export async function quota() {
  await manyBytes();
  await manyGames();
}

export async function reviews() {
  const { server, watch, visitor } = await watchedServer();
  const imported = async (player, round) => {
    const record = `[Round "${round}"]\n\n98 44 87 23 12 58X 92 92`;
    return (await player.post('/import', { game: 'toguz-kumalak', record })).board.id;
  };
  const review = async (name) => {
    const player = visitor();
    const id = await imported(player, 0);
    await watch(`A review of 8 moves ${name}`, () => reviewed(player, id));
  };
  await review('alone');

  const waits = [];
  let playing = true;
  const pupils = Array.from({ length: 30 }, visitor).map(async (pupil) => {
    while (playing) {
      const started = performance.now();
      // A game with no opening book, so that each reply is a search.
      const game = { game: 'toguz-kumalak', opponent: 'expert', first: 'north' };
      await expecting(200, pupil.start(game));
      waits.push(performance.now() - started);
    }
  });
  await review('beside 30 who play Expert with no pause');
  playing = false;
  await Promise.all(pupils);
  const [median, longest] = [0.5, 1].map((share) => Math.round(quantile(waits, share)));
  console.log(`Their ${waits.length} replies took ${median} ms, and at most ${longest}`);

  const [keen, keener] = [visitor(), visitor()];
  for (let round = 0; round < 200; round++) {
    for (const player of [keen, keener]) {
      await expecting(303, player.post(`/games/${await imported(player, round)}/review`));
    }
  }
  await review('beside two players with 200 queued each');
  await server.stop();
}

/** What it costs to give each write in a shared commit its own savepoint. */
export function savepoints() {
  const store = new Store(scratchFolder());
  const players = Array.from({ length: 10 }, () => store.players.create(1).id);
  let time = 1;
  const ways = { bare: (write) => write(), savepoint: (write) => store.transaction(write) };
  const costs = { bare: [], savepoint: [] };
  for (let round = 0; round < 21; round++) {
    for (const [name, run] of Object.entries(ways)) {
      const before = process.cpuUsage();
      for (let commit = 0; commit < 100; commit++) {
        store.transaction(() => {
          for (const id of players) run(() => store.players.setIdleSince(id, ++time));
        });
      }
      const { user, system } = process.cpuUsage(before);
      costs[name].push((user + system) / (100 * players.length));
    }
  }
  const [bare, savepoint] = Object.values(costs).map((each) => quantile(each, 0.5).toFixed(1));
  console.log(`CPU a write, ten to a commit: ${bare} µs bare, ${savepoint} µs with a savepoint`);
  store.close();
}
