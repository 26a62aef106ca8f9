import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';
import { codeFor, gamesOf, lose, press } from '../../support/you.ts';
import { collection } from './samples.ts';

const record = collection(1000, '[South "Abenaa"]');

/** Waits until an import has saved some of its games, and not all. */
async function halfSaved({ db }) {
  while (!db.prepare('SELECT 1 FROM notes').get()) await sleep(1);
}

test('a disk that fills leaves no game behind, and a second try keeps them all for good', async () => {
  const site = await openSite();
  const { player, db, app, dataDir } = site;
  await player.get('/import');
  const sent = player.post('/import', { record });
  await halfSaved(site);
  db.pragma('query_only = ON');
  expect(await sent).toMatchObject({
    status: 503,
    text: expect.stringContaining('Nothing was changed'),
  });
  expect(await gamesOf(player)).toEqual([]);
  db.pragma('query_only = OFF');
  expect((await player.post('/import', { record })).board.note).not.toContain('already');
  await app.close();
  const { rows } = await openSite({ dataDir });
  expect([rows('games').length, rows('players').length]).toEqual([1000, 1]);
});

test.each(['/you/recover', '/you/forget', '/you/delete'])(
  '%s in another tab ends an import, which then sets no cookie and leaves no game',
  async (path) => {
    const site = await openSite();
    const { player, visitor, rows } = site;
    const owner = visitor();
    const [own, code] = [await lose(owner), await codeFor(owner)];
    await player.get('/import');
    const sent = player.post('/import', { record });
    await halfSaved(site);
    expect((await press(player, path, { code })).status).toBe(200);
    const { status, text, headers } = await sent;
    expect([status, headers['set-cookie']]).toEqual([409, undefined]);
    expect(text).toContain('nothing was saved');
    expect(rows('games').map(({ id }) => id)).toEqual([own]);
    expect(await gamesOf(player)).toEqual(path === '/you/recover' ? [own] : []);
  },
);

test('games that another tab deletes while they are counted as duplicates are saved again', async () => {
  const { player, db } = await openSite();
  await player.post('/import', { record: collection(2) });
  const sent = player.post('/import', { record: collection(1000) });
  while (db.prepare('SELECT count(*) FROM games').pluck().get() === 2) await sleep(1);
  await player.submit('/imports/1/delete');
  await sent;
  expect(await gamesOf(player)).toHaveLength(1000);
});

test('a cancelled import stops, and saves nothing', async () => {
  const site = await openSite();
  const address = await site.app.listen({ port: 0, host: '127.0.0.1' });
  const cancel = new AbortController();
  const init = { method: 'POST', body: new URLSearchParams({ record }), signal: cancel.signal };
  const sent = fetch(`${address}/import`, init).catch(({ name }) => name);
  await halfSaved(site);
  cancel.abort();
  expect(await sent).toBe('AbortError');
  await expect.poll(() => site.dump().flat()).toEqual([]);
});

test('a small import does not wait for one player’s large ones, and 35 at once all succeed', async () => {
  const { player, visitor } = await openSite();
  await player.get('/import');
  const order = [];
  const send = (who, name, text) =>
    who.upload('/import', { record: text }).then(({ status }) => order.push(`${name} ${status}`));
  const large = collection(5000, `[Site "${'x'.repeat(50)}"]`);
  const small = collection(50, `[Site "${'x'.repeat(200)}"]`);
  await Promise.all([
    ...[1, 2].map(() => send(player, 'large', large)),
    ...Array.from({ length: 35 }, () => send(visitor(), 'small', small)),
  ]);
  expect([order[0], order.toSorted()]).toEqual([
    'small 200',
    [...Array(2).fill('large 200'), ...Array(35).fill('small 200')],
  ]);
});
