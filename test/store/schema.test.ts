import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { MIGRATIONS } from '../../server/store/migrations/index.ts';
import { scratchFolder } from '../support/folders.ts';
import { openSite } from '../support/site.ts';
import { fixture } from '../support/vectors.js';

function folderWith(version) {
  const folder = scratchFolder();
  copyFileSync(fixture(`schemas/${version}.db`), join(folder, 'mancala.db'));
  return folder;
}

const versionOf = (db) => db.pragma('user_version', { simple: true });

test.each(MIGRATIONS.map((_, index) => index + 1))(
  'a database of schema %i opens whole',
  async (version) => {
    const { cookie, code, data, boards, records } = JSON.parse(
      readFileSync(fixture(`schemas/${version}.json`), 'utf8'),
    );
    const { player, visitor } = await openSite({ dataDir: folderWith(version) });
    player.cookie = cookie;
    expect(JSON.parse((await player.get('/you/data')).body)).toMatchObject(data);
    for (const { id, notice, review } of data.games) {
      expect((await player.get(`/games/${id}`)).board.note).toContain(notice ?? '');
      const state = review ? 'complete' : 'none';
      expect((await player.get(`/games/${id}/review`)).body).toContain(`data-state="${state}"`);
    }
    for (const board of boards) {
      expect((await player.get(`/games/${board.id}`)).board).toMatchObject(board);
      // Schema 1's release wrote the stores as the result of a resigned game.
      const record = records[board.id].replaceAll(/\b2-1\b/g, '1-0');
      expect((await player.get(`/games/${board.id}/export`)).body).toBe(record);
    }
    const phone = visitor();
    await phone.submit('/you/recover', { code });
    expect(JSON.parse((await phone.get('/you/data')).body)).toMatchObject(data);
    await phone.get('/');
    expect((await phone.act('hint')).status).toBe(200);
    expect((await phone.move()).status).toBe(200);
  },
);

test('every answered change is synced to disk', () => {
  expect(openDatabase(scratchFolder()).pragma('synchronous', { simple: true })).toBe(2);
});

test('no statement needs a writable folder outside the data folder', () => {
  expect(openDatabase(scratchFolder()).pragma('temp_store', { simple: true })).toBe(2);
});

test('a migration runs after a backup', () => {
  const folder = folderWith(1);
  const db = openDatabase(folder, [...MIGRATIONS, ['DELETE FROM games']]);
  const backup = new Sqlite(join(folder, 'mancala.db.schema-1.backup'));
  expect([versionOf(db), versionOf(backup)]).toEqual([MIGRATIONS.length + 1, 1]);
  expect(backup.prepare('SELECT 1 FROM games').all().length).toBeGreaterThan(5);
});

test('a migration that fails changes nothing', () => {
  const folder = folderWith(1);
  expect(() =>
    openDatabase(folder, [...MIGRATIONS, ['DELETE FROM games'], ['SELECT nonsense']]),
  ).toThrow('nonsense');
  const db = new Sqlite(join(folder, 'mancala.db'));
  expect(versionOf(db)).toBe(1);
  expect(db.prepare('SELECT 1 FROM games').all().length).toBeGreaterThan(5);
});

test('whatever a player does, the record is the count of their finished games', async () => {
  const { visitor, db } = await openSite();
  const [actions] = fc.sample(
    fc.array(
      fc.constantFrom(
        'start',
        'start',
        'finish',
        'resign',
        'resign',
        'undo',
        'undo',
        'delete',
        'reset',
      ),
      { minLength: 300, maxLength: 300 },
    ),
    { seed: 1, numRuns: 1 },
  );
  const player = visitor();
  await player.start({ seeds: 3, opponent: 'easy' });
  for (const action of actions) {
    if (action === 'finish') await player.finish();
    else if (action === 'reset') await player.post('/record/reset');
    else if (action !== 'start') await player.act(action);
    if (action === 'start' || action === 'delete') await player.start({});
    expect(
      db.prepare('SELECT outcome, total FROM results WHERE total <> 0 ORDER BY 1').all(),
    ).toEqual(
      db
        .prepare(
          "SELECT outcome, count(*) AS total FROM games WHERE counts AND status <> 'playing' GROUP BY 1",
        )
        .all(),
    );
  }
});
