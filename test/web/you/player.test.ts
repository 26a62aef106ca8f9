import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/folders.ts';
import { openSite } from '../../support/site.ts';
import { codeFor, fieldsOf, gamesOf, lose, press } from '../../support/you.ts';

test('a new player whose first commit was shared with a failed write is whole', async () => {
  const { app, player, rows } = await openSite();
  const visitor = { player: undefined, token: undefined };
  const [started] = await Promise.allSettled([
    app.services.games.start(visitor, { seeds: 5 }),
    app.services.store.commits.save(() => JSON.parse('spoilt')),
  ]);
  player.cookie = `mancala=${visitor.token}`;
  expect((await player.get('/')).board.id).toBe(started.value.stored.id);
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
  expect(player.cookie).toMatch(/^mancala-\w+=$/);
  expect((await copy.get(`/games/${id}`)).status).toBe(404);
  expect((await player.get(`/games/${id}`)).text).toContain('no such game among yours');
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

describe('a notice reports what happened', () => {
  test('Delete after Forget deletes nothing, says so, and is not offered', async () => {
    const { player } = await openSite();
    const id = await lose(player);
    const code = await codeFor(player);
    expect((await player.get('/you')).body).toContain('/you/delete');
    const forgotten = await press(player, '/you/forget');
    expect(forgotten.body).not.toMatch(/\/you\/(delete|forget|data)/);
    expect(forgotten.notice).toContain('still on the server');
    expect((await press(player, '/you/delete')).notice).toContain(
      'nothing was forgotten or deleted',
    );
    await press(player, '/you/recover', { code });
    expect(await gamesOf(player)).toEqual([id]);
  });

  test('an address cannot make one up, or show another browser’s', async () => {
    const { player, visitor } = await openSite();
    await lose(player);
    const other = visitor();
    await lose(other);
    const { location } = (await other.submit('/you/code', { replaces: 'none' })).headers;
    for (const path of ['/you?done=delete', '/you?done=done.deleted', location ?? '/you']) {
      const { status, body } = await player.get(path);
      expect(status).toBe(200);
      expect(body).not.toMatch(/role="status"[^>]*>[^<]|id="code"/);
    }
    expect((await other.get(location)).body).toContain('id="code"');
  });

  test('Forget without a code deletes the player, and says so', async () => {
    const { player, rows } = await openSite();
    await lose(player);
    expect((await press(player, '/you/forget')).notice).toContain('has been deleted');
    expect([rows('players'), rows('games')]).toEqual([[], []]);
  });

  test.each([
    ['/you/delete', 'All of your data has been deleted'],
    ['/you/forget', 'still on the server'],
    ['/you/recover', 'has switched to your games'],
  ])('the second half of a double press on %s tells what the first did', async (path, notice) => {
    const { player, visitor } = await openSite();
    const code = await codeFor(visitor());
    await lose(player);
    await codeFor(player);
    const second = Object.assign(visitor(), { cookie: player.cookie });
    const pages = await Promise.all([player, second].map((each) => press(each, path, { code })));
    for (const page of pages) expect(page.notice).toContain(notice);
    expect(second.cookie).toBe(player.cookie);
  });

  test('a deletion that the disk cuts short is told as such, and finished by the stop', async () => {
    const { app, player, db, dataDir } = await openSite();
    await lose(player);
    const code = await codeFor(player);
    app.services.store.games.removeAny = () => {
      throw new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');
    };
    expect((await press(player, '/you/delete')).notice).toContain('could not finish erasing');
    expect((await player.submit('/you/recover', { code })).status).toBe(400);
    expect(db.prepare('SELECT 1 FROM games').all()).toHaveLength(1);
    await app.close();
    const file = new Sqlite(join(dataDir, 'mancala.db'));
    expect(file.prepare('SELECT 1 FROM games').all()).toEqual([]);
  });
});

describe('a code typed where another player with a code is signed in', () => {
  async function sharedComputer(options?) {
    const site = await openSite(options);
    const [ama, shared] = [site.visitor(), site.player];
    const games = { ama: [await lose(ama)], kofi: [await lose(shared), await lose(shared)].sort() };
    const codes = { ama: await codeFor(ama), kofi: await codeFor(shared) };
    const offer = await press(shared, '/you/recover', { code: codes.ama });
    const behind = async (code) => {
      const browser = site.visitor();
      await browser.submit('/you/recover', { code });
      return gamesOf(browser);
    };
    return { ...site, shared, games, codes, offer, behind };
  }

  test('switches players, and leaves both whole', async () => {
    const { shared, games, codes, behind } = await sharedComputer();
    expect(await gamesOf(shared)).toEqual(games.ama);
    expect([await behind(codes.ama), await behind(codes.kofi)]).toEqual([games.ama, games.kofi]);
  });

  test('offers a merge that names the number of games, after which both codes lead to all', async () => {
    const { shared, games, codes, offer, behind } = await sharedComputer();
    expect(offer.text).toContain('Merge, and move 2 games');
    for (const _press of [1, 2]) {
      const merged = await press(shared, '/you/merge', fieldsOf(offer, '/you/merge'));
      expect(merged.notice).toContain('2 games were added');
      expect(merged.body).not.toContain('/you/merge');
    }
    const all = [...games.ama, ...games.kofi].sort();
    expect([await behind(codes.ama), await behind(codes.kofi)]).toEqual([all, all]);
    expect((await shared.get('/')).board.record).toEqual([0, 3, 0]);
  });

  test('the offer is good only in the browser that got it, and until that code is replaced', async () => {
    const { shared, visitor, games, codes, offer, dump } = await sharedComputer();
    const form = fieldsOf(offer, '/you/merge');
    const kofi = visitor();
    await kofi.submit('/you/recover', { code: codes.kofi });
    const stranger = visitor();
    await lose(stranger);
    const before = dump();
    expect((await press(stranger, '/you/merge', form)).notice).toContain('Nothing was merged');
    expect(dump()).toEqual(before);
    await codeFor(kofi);
    expect((await press(shared, '/you/merge', form)).notice).toContain('Nothing was merged');
    expect(await gamesOf(kofi)).toEqual(games.kofi);
  });

  test('a merge past the limit is refused, and changes nothing', async () => {
    const { shared, offer, dump } = await sharedComputer({ quota: { games: 2 } });
    const before = dump();
    expect(await press(shared, '/you/merge', fieldsOf(offer, '/you/merge'))).toMatchObject({
      status: 400,
      text: expect.stringContaining('past 2 games, by 1'),
    });
    expect(dump()).toEqual(before);
  });
});

test('a code that would bring a browser’s games past the limit is refused', async () => {
  const { player, visitor, dump } = await openSite({ quota: { games: 2 } });
  const phone = visitor();
  for (const browser of [player, player, phone]) await lose(browser);
  const code = await codeFor(player);
  const before = dump();
  expect(await phone.submit('/you/recover', { code })).toMatchObject({
    status: 400,
    text: expect.stringContaining('past 2 games'),
  });
  expect(dump()).toEqual(before);
});

test('a form sent twice makes one code; a script’s bare POST replaces it', async () => {
  const { player, visitor } = await openSite();
  await lose(player);
  const form = fieldsOf(await player.get('/you'), '/you/code');
  const shown = async () =>
    /id="code">([^<]+)/.exec((await press(player, '/you/code', form)).body)[1];
  const code = await shown();
  expect(await shown()).toBe(code);
  expect((await visitor().submit('/you/recover', { code })).status).toBe(303);
  expect(await codeFor(player)).not.toBe(code);
  expect((await visitor().submit('/you/recover', { code })).status).toBe(400);
  const stale = await press(player, '/you/code', form);
  expect(stale.notice).toContain('was not replaced');
  expect(stale.body).not.toContain('id="code"');
});

test('two sites on one host keep their players, with one jar of cookies', async () => {
  const ownSite = () => openSite({ dataDir: scratchFolder() });
  const sites = [await ownSite(), await ownSite()];
  const jar = new Map();
  const home = async ({ visitor }) => {
    const browser = visitor();
    const { board } = await browser.get('/', { cookie: [...jar.values()].join('; ') });
    jar.set(browser.cookie.split('=')[0], browser.cookie);
    return board.id;
  };
  const first = [await home(sites[0]), await home(sites[1])];
  expect([await home(sites[0]), await home(sites[1])]).toEqual(first);
});

test('every form that changes a game sends its version, and one that is behind is refused', async () => {
  const { player, dump } = await openSite();
  await player.start({ opponent: 'human' });
  const { id, version } = (await player.move(1)).board;
  const pages = (await player.get(`/games/${id}`)).body + (await player.get('/games')).body;
  await player.move(1);
  const before = dump();
  for (const act of ['resign', 'undo', 'hint', 'flip', 'delete', 'resume']) {
    const forms = pages
      .match(/<form.*?<\/form>/gs)
      .filter((form) => form.includes(`${id}/${act}"`));
    expect(forms, act).not.toEqual([]);
    for (const form of forms) expect(form).toContain(`name="version" value="${version}"`);
    expect((await player.post(`/games/${id}/${act}`, { version })).status, act).toBe(409);
  }
  expect(dump()).toEqual(before);
  expect((await player.post(`/games/${id}/resign`)).board.status).toBe('north');
});

test('a shared position and a menu link leave the settings alone', async () => {
  const { player } = await openSite();
  await player.start({ capture: 'empty', leftovers: 'play-on', opponent: 'hard' });
  const settings = async () => JSON.parse((await player.get('/you/data')).body).settings;
  const before = await settings();
  const shared = { game: 'kalah', position: '3-3-3-3-3-3-3-3-3-3-3-3-0-0-S', capture: 'standard' };
  const answers = [
    await player.start({ ...shared, opponent: 'easy' }),
    await player.get(`/analysis?${new URLSearchParams(shared)}`),
    await player.get('/?game=oware'),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await settings()).toEqual(before);
});

test('a player’s bytes have a limit, which is named, and which never stops play', async () => {
  const { player, dump } = await openSite({ quota: { bytes: 1024 * 1024 } });
  const send = (move) =>
    player.post('/import', { game: 'oware', record: `${move} {${'word '.repeat(120_000)}}` });
  expect((await send('A')).status).toBe(200);
  const before = dump();
  expect(await send('B')).toMatchObject({
    status: 400,
    text: expect.stringContaining('past the 1 MB'),
  });
  expect(dump()).toEqual(before);
  await player.start({});
  expect((await player.move()).status).toBe(200);
});

test('the download of all data is streamed', async () => {
  const { player } = await openSite();
  await lose(player);
  const { status, headers } = await player.get('/you/data');
  expect([status, headers['content-length']]).toEqual([200, undefined]);
});

describe('replacing a code that has leaked', () => {
  async function leaked() {
    const site = await openSite();
    const id = await lose(site.player);
    const thief = site.visitor();
    await thief.submit('/you/recover', { code: await codeFor(site.player) });
    const page = await site.player.get('/you');
    return { ...site, id, thief, page, form: fieldsOf(page, '/you/code') };
  }

  test('signs the others out unless told not to, and tells both browsers', async () => {
    const { player, thief, id, page, form } = await leaked();
    expect(page.body).toContain('name="others" value="out" checked');
    for (const _press of [1, 2]) {
      const { notice } = await press(player, '/you/code', { ...form, others: 'out' });
      expect(notice).toBe('Your old code no longer works. 1 other browser was signed out.');
    }
    for (const path of [`/games/${id}`, '/games', '/']) {
      expect((await thief.get(path)).text).toContain('This browser was signed out');
    }
    expect((await thief.get('/')).text).not.toContain('signed out');
  });

  test('from a second tab still signs them out, and shows no code as if it were new', async () => {
    const { player, thief, id, form } = await leaked();
    expect((await press(player, '/you/code', form)).notice).toContain('still signed in');
    const second = await press(player, '/you/code', { ...form, others: 'out' });
    expect(second.notice).toMatch(/was not replaced. 1 other browser was signed out/);
    expect(second.body).not.toContain('id="code"');
    expect((await thief.get(`/games/${id}`)).status).toBe(404);
  });
});

test('a language chosen in the menu outlasts a code and Forget, in that browser alone', async () => {
  const { player, visitor } = await openSite();
  const languageOf = async (browser) => (await browser.get('/')).headers['content-language'];
  const shared = visitor();
  await shared.submit('/options', { lang: 'ru' });
  await shared.submit('/you/recover', { code: await codeFor(player) });
  expect([await languageOf(shared), await languageOf(player)]).toEqual(['ru', 'en']);
  await shared.submit('/you/forget');
  expect([await languageOf(shared), await languageOf(shared)]).toEqual(['ru', 'ru']);
  await shared.submit('/options', { lang: 'fr' });
  expect(await languageOf(shared)).toBe('fr');
});

test('a slow page does not put back a cookie that another tab has replaced', async () => {
  const { player, visitor } = await openSite({ thinkMs: 300 });
  const code = await codeFor(visitor());
  await player.get('/');
  const slow = player.get('/analysis?game=cross-wari&analyse=1');
  await player.submit('/you/recover', { code });
  expect((await slow).headers['set-cookie']).toBeUndefined();
});
