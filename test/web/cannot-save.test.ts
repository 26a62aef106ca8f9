import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { pagesOf } from '../support/routes.ts';
import { openSite } from '../support/site.ts';

test('a locked database gives a 503, pages still open, and play resumes', async () => {
  const { player, dataDir } = await openSite();
  await player.get('/');
  const other = new Sqlite(join(dataDir, 'mancala.db'));
  other.exec('BEGIN IMMEDIATE');
  expect(await player.move(1)).toMatchObject({
    status: 503,
    headers: { 'retry-after': '2' },
    text: expect.stringContaining('locked'),
  });
  expect(await player.get('/')).toMatchObject({ status: 200, board: { moves: '' } });
  other.close();
  expect((await player.move(1)).status).toBe(200);
});

test('a full database gives a 503, saves no part of the change, and play resumes', async () => {
  const { player, db, dump } = await openSite();
  await player.get('/');
  const before = dump();
  const send = () => player.post('/import', { game: 'oware', record: '1. A a *\n'.repeat(200) });
  db.pragma('max_page_count = 1');
  expect(await send()).toMatchObject({
    status: 503,
    text: expect.stringContaining('disk is full'),
  });
  expect(dump()).toEqual(before);
  db.pragma('max_page_count = 100000');
  expect((await send()).status).toBe(200);
});

test('while nothing can be saved, menu links show a board and every page opens', async () => {
  const { app, player, db } = await openSite();
  const oware = (await player.get('/?game=oware')).board.id;
  await player.start({ game: 'kalah' });
  const { id } = (await player.move(1)).board;
  const pages = pagesOf(app, id);
  db.pragma('query_only = ON');
  expect(await player.get('/?game=oware')).toMatchObject({ status: 200, board: { id: oware } });
  expect(await player.get('/?game=cross-wari')).toMatchObject({
    status: 503,
    board: { id, note: expect.stringContaining('cannot start a game of Cross-Wari') },
  });
  for (const url of pages) expect((await player.get(url)).status, url).toBeLessThan(500);
});
