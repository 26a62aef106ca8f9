import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';
import { gamesOf } from '../../support/you.ts';
import { collection } from './samples.ts';

const importsOf = async (player) =>
  (await player.get('/games')).body.match(/\/imports\/\d+\/delete/g) ?? [];
const countOf = async (player) => (await gamesOf(player)).length;

test.each([
  [2, 4, 4],
  [4, 2, 2],
])('after imports of %i and %i games, %i outlast the first import', async (first, second, left) => {
  const { player } = await openSite();
  for (const games of [first, second, second]) {
    await player.post('/import', { record: collection(games) });
  }
  const [newer, older, ...others] = await importsOf(player);
  expect(others).toEqual([]);
  expect((await player.get('/games')).text).toContain(
    '2 games stay, because you also imported them',
  );
  await player.submit(older);
  expect(await countOf(player)).toBe(left);
  await player.submit(newer);
  expect(await countOf(player)).toBe(0);
});

test('a game is a duplicate only while it says all that the record does', async () => {
  const { player } = await openSite();
  const send = async () =>
    (await player.post('/import', { game: 'oware', record: '[South "Ann"] D {good} d' })).board.id;
  const comment = (id, at, text) =>
    player.submit(`/games/${id}/study`, { act: 'comment', at, comment: text });
  const first = await send();
  await comment(first, 2, 'added');
  expect(await send()).toBe(first);
  await comment(first, 1, 'replaced');
  const second = await send();
  await player.submit(`/games/${second}/details`, { south: '' });
  expect(new Set([first, second, await send()]).size).toBe(3);
});

test('a player’s own export adds nothing, and deleting that import takes none of their games', async () => {
  const { player } = await openSite();
  await player.start({});
  await player.finish();
  await player.start({ opponent: 'human', board: 'random' });
  await player.move(1);
  await player.act('study', { act: 'comment', at: 1, comment: 'mine' });
  await player.act('undo');
  await player.submit('/analysis', { game: 'oware', moves: 'Dd', lines: '1a' });
  const own = await gamesOf(player);
  const record = (await player.get('/export/1')).body;
  expect((await player.post('/import', { record })).board.note).toContain('already have these 3');
  await player.post('/import', { record: record + collection(2) });
  await player.submit((await importsOf(player))[0]);
  expect(await gamesOf(player)).toEqual(own);
});

test('an export with its review adds nothing, in any language, unless it has been written in', async () => {
  const { player } = await openSite();
  await player.start({ opponent: 'hard', seeds: 3 });
  const { id } = await player.finish();
  await player.act('study', { act: 'comment', at: 1, comment: 'mine' });
  await player.post(`/games/${id}/review`);
  const exported = (lang) => player.get(`/games/${id}/export?review=on&lang=${lang}`);
  await expect.poll(async () => (await exported('en')).status).toBe(200);
  for (const lang of ['en', 'ru']) {
    const { body: record } = await exported(lang);
    expect(record).toMatch(/\?.*\( /s);
    expect((await player.post('/import', { record })).board.id).toBe(id);
  }
  const record = (await exported('en')).body.replace('mine', 'and more');
  expect((await player.post('/import', { record })).board.id).not.toBe(id);
  expect(await countOf(player)).toBe(2);
});
