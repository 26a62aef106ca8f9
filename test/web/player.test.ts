import { expect, test } from 'vitest';
import { openSite } from '../support/site.ts';

const codeFor = async (player, form?) =>
  /id="code">([^<]+)/.exec((await player.submit('/you/code', form)).body)[1];

async function lose(player) {
  await player.start({});
  return (await player.act('resign')).board.id;
}

test('a new player whose first commit was shared with a failed write is whole', async () => {
  const { app, player, rows } = await openSite();
  const visitor = { player: undefined, token: undefined };
  const [started] = await Promise.allSettled([
    app.play.games.start(visitor, { seeds: 5 }),
    app.play.store.commits.save(() => JSON.parse('spoilt')),
  ]);
  player.cookie = `mancala=${visitor.token}`;
  expect((await player.get('/')).board.id).toBe(started.value.row.id);
  expect(rows('players')).toMatchObject([{ settings: expect.stringContaining('"seeds":5') }]);
});

test('a code joins two browsers, and loses no games on either side', async () => {
  const { player, visitor } = await openSite();
  const phone = visitor();
  const games = [await lose(player), await lose(phone), await lose(phone)];
  const code = await codeFor(player);
  const asTyped = ` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')} `;
  expect((await phone.submit('/you/recover', { code: asTyped })).status).toBe(303);
  for (const browser of [player, phone]) {
    for (const id of games) {
      expect(await browser.get(`/games/${id}`)).toMatchObject({
        status: 200,
        board: { record: [0, 3, 0] },
      });
    }
  }
  await phone.post(`/games/${games[1]}/delete`);
  expect((await player.get('/')).board.record).toEqual([0, 2, 0]);
});

test('the code of a browser that joins another still leads to its games', async () => {
  const { player, visitor } = await openSite();
  const [phone, later] = [visitor(), visitor()];
  const id = await lose(phone);
  const phoneCode = await codeFor(phone);
  await phone.submit('/you/recover', { code: await codeFor(player) });
  await later.submit('/you/recover', { code: phoneCode });
  expect((await later.get(`/games/${id}`)).status).toBe(200);
});

test('a replaced code stops working, and can sign other browsers out', async () => {
  const { player, visitor } = await openSite();
  const id = await lose(player);
  const old = await codeFor(player);
  const phone = visitor();
  await phone.get('/');
  await phone.submit('/you/recover', { code: old });
  expect((await phone.get('/')).board.id).toBe(id);
  await codeFor(player, { others: 'out' });
  expect((await phone.get(`/games/${id}`)).status).toBe(404);
  expect(await phone.submit('/you/recover', { code: old })).toMatchObject({
    status: 400,
    text: expect.stringContaining('not known'),
  });
  expect((await player.get(`/games/${id}`)).status).toBe(200);
});

test('a shared computer forgets a player, whose code brings everything back', async () => {
  const { player, visitor } = await openSite();
  const id = await lose(player);
  const code = await codeFor(player);
  const copy = Object.assign(visitor(), { cookie: player.cookie });
  await player.submit('/you/forget');
  expect(player.cookie).toBe('mancala=');
  expect((await copy.get(`/games/${id}`)).status).toBe(404);
  await player.submit('/you/recover', { code });
  expect((await player.get(`/games/${id}`)).status).toBe(200);
});

test('a player can download all their data and delete it, and nobody else’s', async () => {
  const { player, visitor, dump } = await openSite();
  await lose(visitor());
  const others = dump();
  const id = await lose(player);
  await player.post('/options', { speed: 'fast' });
  await codeFor(player);
  expect(JSON.parse((await player.get('/you/data')).body)).toMatchObject({
    settings: { speed: 'fast' },
    record: [{ game: 'kalah', opponent: 'medium', losses: 1 }],
    games: [{ id, status: 'north' }],
  });
  await player.submit('/you/delete');
  expect(dump()).toEqual(others);
});
