import { expect, test } from 'vitest';
import { read } from '../../records/reading.ts';
import { openSite } from '../../support/site.ts';
import { collection, hiddenField, listed } from './samples.ts';

const SHEET = `[Variant "Oware"]
[South "Ann"]
[Result "0-1"]
[Termination "South resigns"]
1. D {bold} d (1... a) 2. E a
3. E b {ouch}
4. A c`;

async function offer(player, record, game = '') {
  await player.get('/import');
  const page = await player.upload('/import', { record, game });
  expect(page.status).toBe(400);
  const [, slip] = /name="slip" value="(\d+)"/.exec(page.body) ?? [];
  const open = () =>
    player.submit('/import', { held: hiddenField(page.body, 'held'), slip, view: 'study' });
  return { ...page, slip, open };
}

const exported = async (player) =>
  (await player.get(`/games/${player.board.id}/export`)).body.replaceAll('\n', ' ');

test('the good moves open with the slip shown, and taps go on with the game itself', async () => {
  const { player, rows } = await openSite();
  const { text, open } = await offer(player, SHEET);
  expect([text.includes('Save the game up to the mistake, and open it'), rows('games')]).toEqual([
    true,
    [],
  ]);
  const [first, second] = await Promise.all([open(), open()]);
  expect([second.headers.location, rows('games').length]).toEqual([first.headers.location, 1]);

  const page = await player.follow(open());
  expect(page.board).toMatchObject({ moves: 'DdEa', status: 'playing' });
  expect(page.text).toContain('line 6, move 3: South plays E, which is empty');
  expect(page.text).toContain('3. E b (ouch) 4. A c');
  expect(page.body).toContain(`action="/games/${page.board.id}/moves"`);
  await player.move(6);
  await player.move(2);
  const record = await exported(player);
  expect(record).toContain('[South "Ann"] [North "?"] [Result "*"]  1. D { bold } d ( 1... a )');
  expect(record).toContain('a { 3. E b (ouch) 4. A c 0-1 South resigns } 3. F');
  expect(read(record)).toMatchObject({ match: { letters: 'DdEaFb' }, status: 'playing' });
  await player.post(`/games/${page.board.id}/review`);
  await expect
    .poll(async () => (await player.get(`/games/${page.board.id}/review`)).body)
    .toContain('data-state="complete"');
});

test('the words at a slip are kept only where they can be scrubbed', async () => {
  const { player, rows } = await openSite();
  const page = await player.follow(
    (await offer(player, '1. D d 2. Kofi said E a', 'oware')).open(),
  );
  expect(page.board.note).toContain('line 1, move 2: something there is not a move');
  expect(JSON.stringify(rows('games'))).not.toMatch(/Kofi|said/);
  expect(rows('notes')[0].branches).toContain('Kofi said E a');
});

test('what was typed stays in the form through a question and then a slip', async () => {
  const { player } = await openSite();
  const typed = '1. 4 4 2. 4 1';
  const asked = await offer(player, typed);
  const { body } = await player.submit('/import', {
    held: hiddenField(asked.body, 'held'),
    game: 'oware',
  });
  expect(body).toContain('which is empty');
  expect(body).toContain(`${typed}</textarea>`);
  expect((await player.get('/import?game=oware')).body).toContain('value="oware" selected');
});

test('a slip above the move that showed it can be taken back, and the rest is still kept', async () => {
  const { player } = await openSite();
  await player.follow((await offer(player, SHEET)).open());
  expect((await player.act('undo')).board.moves).toBe('DdE');
  await player.move(2);
  expect(await exported(player)).toContain('2. E b ( 2... a { 3. E b (ouch)');
});

test.each([
  ['1. 76 98 2. 67 76 1-0', 'toguz-kumalak', 'Gi', '2. 67 76 1-0'],
  ['1. 65(10) 98 2. 99(13) 12', 'toguz-kumalak', 'Fi', '2. 99(13) 12'],
  ['Me vs Dad\r\n1. D d\r\n2. E Z\r\nDad won', 'oware', 'DdE', 'Z Dad won'],
  ['1. D d\n2. E a\n4. A e', 'oware', 'DdEa', '4. A e'],
  ['3 6\nthen 2\n1 5', 'kalah', 'CF', 'then 2 1 5'],
  ['1. 3-6 2-2', 'kalah', 'CFb', '2-2'],
  ['6 12 2 9 8 7', 'oware', 'FfBc', '8 7'],
  ['Move,South,North\n1,4,4\n2,4,1', 'oware', 'Dd', '2,4,1'],
])('%j opens as far as it is good', async (record, game, moves, rest) => {
  const { player } = await openSite();
  const { board } = await player.follow((await offer(player, record, game)).open());
  expect(board).toMatchObject({ moves, status: 'playing' });
  expect(await exported(player)).toContain(`{ ${rest} } *`);
});

test.each(['1. Z d', '[Seeds "9"] 1. D d', '1. D { d'])(
  '%j has no good moves to open',
  async (record) => {
    const { player } = await openSite();
    expect((await offer(player, record, 'oware')).slip).toBeUndefined();
    expect((await player.post('/import', { record, game: 'oware', slip: 1 })).status).toBe(400);
  },
);

test('in a collection, the bad game opens by itself, and the others can still be imported', async () => {
  const { player } = await openSite();
  const { body, slip, open } = await offer(
    player,
    `${collection(2)}\n${SHEET}\n\n${collection(1)}`,
  );
  await player.follow(open());
  expect([slip, await exported(player)]).toEqual(['3', expect.stringMatching(/resigns } \* $/)]);
  await player.post('/import', { rest: hiddenField(body, 'rest') });
  expect(listed((await player.get('/games')).body)).toHaveLength(4);
  const past = await player.post('/import', { held: hiddenField(body, 'held'), slip: 5 });
  expect([past.status, past.text]).toEqual([400, expect.stringContaining('1 to 4')]);
});
