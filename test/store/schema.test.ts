import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { MIGRATIONS } from '../../server/store/migrations/index.ts';
import { restore } from '../../server/store/upkeep/restore.ts';
import { scratchFolder } from '../support/folders.ts';
import { openSite } from '../support/site.ts';
import { fixture } from '../support/vectors.js';

function folderWith(version) {
  const folder = scratchFolder();
  copyFileSync(fixture(`schemas/${version}.db`), join(folder, 'mancala.db'));
  return folder;
}

/** The site on a stored database, after `sql` has been run on it. */
async function upgradedFrom(version, cookie, sql) {
  const dataDir = folderWith(version);
  new Sqlite(join(dataDir, 'mancala.db')).exec(sql).close();
  const site = await openSite({ dataDir });
  site.player.cookie = cookie;
  return site;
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
    for (const { id, notice, hint, review } of data.games) {
      const { note } = (await player.get(`/games/${id}`)).board;
      if (hint) expect(note).toMatch(new RegExp(`pit ${hint.line[0]}`, 'i'));
      else if (notice) expect(note).toContain(notice);
      const { status, body } = await player.get(`/games/${id}/review`);
      expect([status, body.includes('data-state="complete"')]).toEqual([200, review !== null]);
    }
    for (const board of boards) {
      expect((await player.get(`/games/${board.id}`)).board).toMatchObject(board);
      // Schema 1's release wrote the stores as the result of a resigned game.
      const record = version === 1 ? records[board.id].replaceAll('2-1', '1-0') : records[board.id];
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

describe('the upgrade from schema 1', () => {
  const { cookie, data } = JSON.parse(readFileSync(fixture('schemas/1.json'), 'utf8'));

  const upgraded = (sql) => upgradedFrom(1, cookie, sql);

  test('keeps the facts of every kind of notice', async () => {
    const cut = 'as the game was already decided.';
    const first = 'This is the first of 12 games; the rest are under Games';
    const notices = [
      'Resignation taken back.',
      `Imported. 1 later move was left out, ${cut}`,
      `Imported. 1200 later moves were left out, ${cut} 3 variations were not kept.`,
      `Imported. ${first}.`,
      `Imported. 2 variations were not kept. ${first}, less 1 move played after they were decided.`,
      `Imported. ${first}, less 7 moves played after they were decided.`,
    ];
    const { player } = await upgraded(
      data.games
        .map(({ id }, i) => `UPDATE games SET notice = '${notices[i]}' WHERE id = '${id}';`)
        .join(''),
    );
    const { games } = JSON.parse((await player.get('/you/data')).body);
    expect(games.map(({ notice }) => notice.replace('1,200', '1200'))).toEqual(notices);
  });

  test('takes up a review that was half done', async () => {
    const { id, review } = data.games.find((game) => game.review);
    const done = review.slice(-10);
    const { player } = await upgraded(
      `UPDATE reviews SET waiting_since = 1, analyses = '${JSON.stringify(done.toReversed())}'`,
    );
    const page = async () => (await player.get(`/games/${id}/review`)).body;
    await expect.poll(page).toContain('data-state="complete"');
    const now = JSON.parse((await player.get('/you/data')).body).games.at(-1).review;
    expect([now.length, now.slice(-10)]).toMatchObject([review.length, done]);
  });

  test('spells the best turn of each reviewed move and of a hint', async () => {
    const { player } = await upgraded('');
    const { games } = JSON.parse((await player.get('/you/data')).body);
    const { moves, review } = games.find((game) => game.review);
    const spelt = ({ line }, ply) =>
      line.map((pit) => (moves[ply] < 'a' ? 'ABCDEF' : 'abcdef')[pit - 1]).join('');
    expect(review.map(({ expected }) => expected)).toEqual(review.map(spelt));
    expect(games[0].hint.expected).toBe('D');
  });

  test('clears text that was deleted before it', async () => {
    const { app, dataDir } = await upgraded(
      `UPDATE games SET notice = printf('%.20000c', 'x') || 'Abenaa'; UPDATE games SET notice = NULL`,
    );
    await app.close();
    expect(readFileSync(join(dataDir, 'mancala.db'), 'latin1')).not.toMatch(/Abenaa|x{50}/);
  });

  test('is made from a restored backup too', async () => {
    const dataDir = scratchFolder();
    restore(dataDir, join(folderWith(1), 'mancala.db'));
    const { player } = await openSite({ dataDir });
    expect(JSON.parse((await player.get('/you/data', { cookie })).body)).toMatchObject(data);
  });
});

describe('the upgrade from schema 2', () => {
  const { cookie, data } = JSON.parse(readFileSync(fixture('schemas/2.json'), 'utf8'));

  test('keeps the games of an import that was cut short', async () => {
    const { player } = await upgradedFrom(2, cookie, 'UPDATE imports SET finished = NULL');
    const now = JSON.parse((await player.get('/you/data')).body);
    expect([now.games.length, now.imports.length]).toEqual([
      data.games.length,
      data.imports.length,
    ]);
  });

  test('lists a commented game whose moves were all undone', async () => {
    const { player } = await upgradedFrom(
      2,
      cookie,
      'UPDATE games SET listed = 0 WHERE serial IN (SELECT game FROM notes)',
    );
    expect((await player.get('/export/1')).body).toContain('Отау: a note');
  });

  test('lets a review that ended with holes be finished', async () => {
    const { id } = data.games.find(({ review }) => review);
    const { player } = await upgradedFrom(2, cookie, 'DELETE FROM analyses WHERE ply IN (3, 7)');
    const page = async () => (await player.get(`/games/${id}/review`)).body;
    expect(await page()).toMatch(/data-state="partial".*id="review"/s);
    await player.post(`/games/${id}/review`);
    await expect.poll(page).toContain('data-state="complete"');
  });
});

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

test('the upgrade from schema 3 tells saved analyses from imports, and brings failed puzzles back', async () => {
  const { cookie } = JSON.parse(readFileSync(fixture('schemas/3.json'), 'utf8'));
  const { player, rows } = await upgradedFrom(
    3,
    cookie,
    `INSERT INTO games (id, player, game, rules, start, opponent, seat, origin, status, outcome, counts, listed, started, moves)
       SELECT 'saved', player, game, rules, start, opponent, seat, origin, 'playing', 'playing', 0, 1, started, moves
       FROM games WHERE origin = 'import' LIMIT 1;
     INSERT INTO notes (game, edits, tags, branches) VALUES (last_insert_rowid(), 1, '[]', '[{"from":0,"moves":"","comments":{}}]');
     UPDATE tries SET result = 'failed', time = 86400000 * 20000`,
  );
  const { games, puzzles } = JSON.parse((await player.get('/you/data')).body);
  const imports = games.filter(({ origin }) => origin === 'import');
  expect([
    imports.length > 1,
    imports.filter(({ analysis }) => analysis).map(({ id }) => id),
  ]).toEqual([true, ['saved']]);
  expect(puzzles.answers).toEqual(
    rows('tries').map(({ puzzle }) => ({ id: puzzle, streak: 0, due: '2024-10-05' })),
  );
});
