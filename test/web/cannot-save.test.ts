import { statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playOn, pressOn } from '../support/course.ts';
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
  const pages = pagesOf(app, id).filter((url) => url !== '/healthz');
  db.pragma('query_only = ON');
  expect(await player.get('/?game=oware')).toMatchObject({ status: 200, board: { id: oware } });
  expect(await player.get('/?game=cross-wari')).toMatchObject({
    status: 503,
    board: { id, note: expect.stringContaining('cannot start a game of Cross-Wari') },
  });
  for (const url of pages) expect((await player.get(url)).status, url).toBeLessThan(500);
});

test('while nothing can be saved, a new visitor gets every page, and a board that says why and can be played', async () => {
  const { app, visitor, db } = await openSite();
  db.pragma('query_only = ON');
  for (const url of pagesOf(app, 'none').filter((each) => each !== '/healthz')) {
    expect((await visitor().get(url)).status, url).toBeLessThan(500);
  }
  const player = visitor();
  const page = await player.get('/?game=oware');
  expect(page).toMatchObject({
    status: 200,
    board: { moves: '', note: expect.stringContaining('cannot save just now') },
  });
  expect((await playOn(player, page, 6)).board.position).toBe('4-4-4-4-4-0-5-5-5-5-4-4-0-0-N');
  db.pragma('query_only = OFF');
  expect((await pressOn(player, page, 'again')).board.id).toEqual(expect.any(String));
});

const pragmas =
  (on, off) =>
  ({ db }) => {
    db.pragma(on);
    return () => db.pragma(off);
  };

test.each([
  [
    'locked',
    ({ dataDir }) => {
      const other = new Sqlite(join(dataDir, 'mancala.db')).exec('BEGIN IMMEDIATE');
      return () => other.close();
    },
  ],
  ['disk is full', pragmas('max_page_count = 1', 'max_page_count = 100000')],
  ['cannot be written', pragmas('query_only = ON', 'query_only = OFF')],
])('the health check fails with "%s", and recovers by itself', async (cause, spoil) => {
  const site = await openSite();
  const mend = spoil(site);
  expect(await site.player.get('/healthz')).toMatchObject({
    status: 503,
    headers: { 'retry-after': expect.any(String) },
    body: expect.stringContaining(cause),
  });
  mend();
  expect(await site.player.get('/healthz')).toMatchObject({ status: 200, body: 'ok\n' });
  expect(site.rows('site')).toMatchObject([{ name: site.app.services.store.name }]);
});

test('the health check writes once a second at most, however often it is asked', async () => {
  const { player, dataDir } = await openSite();
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const writes = async () => {
    const logSize = () => statSync(join(dataDir, 'mancala.db-wal')).size;
    const before = logSize();
    expect((await player.get('/healthz')).status).toBe(200);
    return logSize() > before;
  };
  expect([await writes(), await writes(), await writes()]).toEqual([true, false, false]);
  vi.advanceTimersByTime(1000);
  expect([await writes(), await writes()]).toEqual([true, false]);
});
