import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../server/store/migrations/index.ts';
import { scratchFolder } from '../support/folders.ts';
import { openSite } from '../support/site.ts';
import { fixture } from '../support/vectors.js';
import { codeFor } from '../support/you.ts';

/** Hashes of secrets, which are of no use to their owner. */
const NOT_DOWNLOADED = ['sessions', 'codes'];

/** The newest stored database, whose one player must have a row in every table that leads to players. */
async function fullPlayer() {
  const dataDir = scratchFolder();
  const stored = (kind) => fixture(`schemas/${MIGRATIONS.length}.${kind}`);
  copyFileSync(stored('db'), join(dataDir, 'mancala.db'));
  const site = await openSite({ dataDir });
  site.player.cookie = JSON.parse(readFileSync(stored('json'), 'utf8')).cookie;
  site.db.exec(
    `INSERT INTO dailies VALUES (1, 20000, 0); INSERT OR IGNORE INTO rungs VALUES (1, 'oware', 2, NULL);
     INSERT OR IGNORE INTO bookmarks VALUES (1, 'oware', 'guard', 7, 0)`,
  );
  const tables = site.db
    .prepare(`WITH RECURSIVE owned(name) AS (
        SELECT 'players' UNION
        SELECT s.name FROM owned, sqlite_schema AS s, pragma_foreign_key_list(s.name) AS key
        WHERE key."table" = owned.name
      ) SELECT name FROM owned WHERE name <> 'players' AND name NOT LIKE '%_spare'`)
    .pluck()
    .all();
  expect(tables).toEqual(expect.arrayContaining(['games', 'practice']));
  expect(
    tables.filter((table) => site.rows(table).length === 0),
    'empty',
  ).toEqual([]);
  return { ...site, tables };
}

test('a merge keeps every row of every table that leads to players', async () => {
  const { app, visitor, rows, tables } = await fullPlayer();
  await codeFor(visitor());
  const counts = () => tables.map((table) => [table, rows(table).length]);
  const before = counts();
  app.services.store.merge(...rows('players').map(({ id }) => id));
  expect([rows('players').length, counts()]).toEqual([1, before]);
});

test('the download tells of every one of them', async () => {
  const { player, db, tables } = await fullPlayer();
  const download = async () => (await player.get('/you/data')).body;
  const whole = await download();
  const untold = [];
  db.pragma('foreign_keys = OFF');
  for (const table of tables.filter((name) => !NOT_DOWNLOADED.includes(name))) {
    db.exec(`BEGIN; DELETE FROM ${table}`);
    if ((await download()) === whole) untold.push(table);
    db.exec('ROLLBACK');
  }
  expect(untold).toEqual([]);
});

test('a query gives rows again after it has been asked for one column', async () => {
  const { sql } = (await openSite()).app.services.store;
  expect([sql.column('SELECT 1 AS one'), sql.all('SELECT 1 AS one')]).toEqual([[1], [{ one: 1 }]]);
});
