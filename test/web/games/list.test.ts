import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';
import { collection, hiddenField, listed } from './samples.ts';

test('pages and filters the games that have moves, newest first', async () => {
  const { player } = await openSite();
  await player.post('/import', { game: 'oware', record: '1. A a *\n'.repeat(24) });
  await player.start({ game: 'kalah', opponent: 'easy' });
  await player.move(1);
  const lost = (await player.act('resign')).board.id;
  await player.start({ opponent: 'hard' });
  const open = (await player.move(1)).board.id;
  await player.start({});
  const ids = async (query) => listed((await player.get(`/games?${query}`)).body);
  expect((await ids('')).slice(0, 2)).toEqual([open, lost]);
  expect([(await ids('')).length, (await ids('page=2')).length]).toEqual([20, 6]);
  expect(await ids('game=kalah&opponent=&result=')).toEqual([open, lost]);
  expect(await ids('opponent=hard')).toEqual([open]);
  expect(await ids('result=loss')).toEqual([lost]);
  expect((await player.get('/games')).body).toMatch(
    /Kalah · Easy<\/span><svg[^>]*aria-label="Won 0 · lost 1 · drawn 0"/,
  );

  await player.post(`/games/${open}/resume`);
  expect((await player.get('/')).board.id).toBe(open);
  await player.post(`/games/${lost}/delete`);
  expect(await ids('game=kalah')).toEqual([open]);
  expect((await player.start({ opponent: 'easy' })).board.record).toEqual([0, 0, 0]);
});

test('a game has as many moves as its list numbers, and its date is written the reader’s way', async () => {
  const { player } = await openSite();
  await player.post('/import', { game: 'oware', record: '[Date "2020.03.04"]\n1. A a 2. B *' });
  expect((await player.get('/games')).text).toMatch(/· 2 moves\s*2020-03-04/);
});

test('Games and Learn lead on to the game that is being played', async () => {
  const { player } = await openSite();
  await player.start({ game: 'oware' });
  expect((await player.get('/games')).body).toContain('"/analysis?game=oware"');
  expect((await player.get('/learn')).body).toContain('"/learn/oware/drill');
});

test('a game won with hints or undo is marked', async () => {
  const { player } = await openSite();
  await player.start({ position: '0-0-0-0-1-1-1-0-0-0-0-0-30-0-S' });
  await player.act('hint');
  await player.move(6);
  await player.act('undo');
  await player.finish();
  expect((await player.get('/games')).text).toMatch(/You win \d+–\d+ with hints and undo/);
});

test('games are found by name, event and date, in any case and script', async () => {
  const { player } = await openSite();
  const tags = '[South "Үсен Б."][North "Zoë [*]"][Event "Spring Cup"][Date "2025.03.04"]';
  const { id, note } = (await player.post('/import', { record: collection(1, tags) })).board;
  await player.post('/import', { record: collection(3, '[South "Other"]') });
  const found = async (q) =>
    listed((await player.get(`/games?${new URLSearchParams({ q })}`)).body);
  for (const q of ['үсен', 'ZOË', 'cup  spring', '2025-03', '04.03.2025', '[*]', '*']) {
    expect(await found(q), q).toEqual([id]);
  }
  for (const q of ['cup other', '?', '%', '^', "'"]) expect(await found(q), q).toEqual([]);
  for (const page of ['/games', `/games/${id}`]) {
    expect((await player.get(page)).text).toContain('Spring Cup · 2025-03-04');
  }
  expect(note).toContain('Imported');
});

test('a card only resumes or reviews, and a game is deleted from its own pages', async () => {
  const { player } = await openSite();
  await player.post('/import', { record: collection(2, '[South "Ann"]') });
  const { body } = await player.get('/games');
  expect(body).not.toMatch(/games\/[\w-]+\/(delete|export)/);
  const ids = listed(body);
  for (const [index, page] of ['', '/study'].entries()) {
    const own = (await player.get(`/games/${ids[index]}${page}`)).body;
    const [, path] = /id="delete-game".*?formaction="([^"]+)"/s.exec(own);
    const left = await player.follow(player.submit(path, { version: hiddenField(own, 'version') }));
    expect(listed(left.body)).toEqual(ids.slice(index + 1));
  }
});

test('names can be corrected, and a second tab loses nothing', async () => {
  const { player } = await openSite();
  const { id } = (await player.start({ opponent: 'human' })).board;
  const path = `/games/${id}/details`;
  const saved = await player.follow(
    player.submit(path, { south: ' Ann ', event: 'Final', edits: 0 }),
  );
  expect(saved.text).toMatch(/Ann.*Final/);
  expect((await player.get(`/games/${id}/export`)).body).toContain(
    '[South "Ann"]\n[North "Player 2"]',
  );
  const stale = await player.submit(path, { south: 'Bo', edits: 0 });
  expect([stale.status, hiddenField(stale.body, 'south')]).toEqual([409, 'Bo']);
  expect((await player.submit(path, { north: 'x'.repeat(201) })).text).toContain('at most 200');
  const against = (await player.start({ opponent: 'easy' })).board.id;
  expect((await player.submit(`/games/${against}/details`, { south: 'Bo' })).status).toBe(400);
});

test('long names are shortened on pages, and stay whole in exports', async () => {
  const { player } = await openSite();
  const name = 'n'.repeat(500_000);
  const record = `[South "${name}"][North "${name}"] ${'DdEaAeFb'}`;
  const { id } = (await player.upload('/import', { game: 'oware', record })).board;
  for (const page of ['', '/study', '/details']
    .map((end) => `/games/${id}${end}`)
    .concat('/games')) {
    const { status, bytes } = await player.get(page);
    expect([status, bytes < 60_000], page).toEqual([200, true]);
  }
  const south = hiddenField((await player.get(`/games/${id}/details`)).body, 'south');
  await player.submit(`/games/${id}/details`, { south, north: 'Bo' });
  const { body } = await player.get(`/games/${id}/export`);
  expect(body.includes(`[South "${name}"]\n[North "Bo"]`)).toBe(true);
});

test('a field that is left out keeps its value, and an empty one is cleared', async () => {
  const { player } = await openSite();
  const record = '[South "Ann"][North "Bo"][Event "Final"][Date "2026.01.02"] D d';
  const { id } = (await player.post('/import', { game: 'oware', record })).board;
  await player.submit(`/games/${id}/details`, { south: 'Anna' });
  await player.submit(`/games/${id}/details`, { date: '', edits: '' });
  expect((await player.get(`/games/${id}/export`)).body).toMatch(
    /Event "Final".*Date "\?".*South "Anna".*North "Bo"/s,
  );
});

test('a long event is edited whole, and one that is shown cut short is never saved so', async () => {
  const { player } = await openSite();
  const [event, south] = ['e'.repeat(150), 's'.repeat(300)];
  const record = `[Event "${event}"][South "${south}"] D d`;
  const { id } = (await player.post('/import', { game: 'oware', record })).board;
  const path = `/games/${id}/details`;
  const { body } = await player.get(path);
  await player.submit(path, { event: `The ${hiddenField(body, 'event')}` });
  const edited = await player.submit(path, { south: hiddenField(body, 'south').slice(5) });
  expect([edited.status, edited.text]).toEqual([400, expect.stringContaining('shown cut short')]);
  const exported = (await player.get(`/games/${id}/export`)).body;
  for (const tag of [`"The ${event}"`, `"${south}"`]) expect(exported).toContain(tag);
});

test('an undated import has no date, on the page or in a search', async () => {
  const { player } = await openSite();
  const today = new Date().toISOString().slice(0, 10);
  await player.post('/import', { game: 'oware', record: 'D d' });
  expect((await player.get('/games')).text).not.toContain(today);
  await player.start({});
  const { id } = (await player.move()).board;
  expect(listed((await player.get(`/games?q=${today}`)).body)).toEqual([id]);
});

test('the record comes before the list', async () => {
  const { player } = await openSite();
  await player.start({});
  await player.finish();
  expect((await player.get('/games')).body).toMatch(/id="totals".*name="q".*class="cards games"/s);
});
