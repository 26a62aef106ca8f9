import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../server/play/players.ts';
import { openSite } from '../support/site.ts';

/** Every route that the app has, read from its router, so that a new one cannot be missed. */
function routesOf(app) {
  const parents = [];
  return app
    .printRoutes({ commonPrefix: false })
    .split('\n')
    .flatMap((line) => {
      const [, indent, part, methods] = /^(.*?)[├└]── (\S+) \((.*)\)/.exec(line) ?? [];
      if (!part) return [];
      parents.splice(indent.length / 4, Infinity, part);
      return methods.split(', ').map((method) => ({ method, url: parents.join('') }));
    });
}

test("every route that takes a game id refuses another player's", async () => {
  const { app, player, visitor, dump } = await openSite();
  await player.get('/');
  const { id, version } = (await player.move(1)).board;
  const stranger = visitor();
  await stranger.get('/');
  const before = dump();
  const routes = routesOf(app).filter(
    ({ method, url }) => url.includes(':id') && method !== 'HEAD',
  );
  expect(routes.length).toBeGreaterThanOrEqual(17);
  for (const { method, url } of routes) {
    for (const [client, message] of [
      [stranger, 'no such game'],
      [visitor(), 'Cookies are needed'],
    ]) {
      const path = url.replace(':id', id);
      const { status, text } = await (method === 'GET'
        ? client.get(path)
        : client.post(path, { pit: 2, version }));
      expect([url, status, text]).toEqual([
        url,
        404,
        expect.stringMatching(`${message}.*Start a new game`),
      ]);
    }
  }
  expect(dump()).toEqual(before);
});

test('every POST refuses another site', async () => {
  const { app, player, dump } = await openSite();
  const { id } = (await player.get('/')).board;
  const before = dump();
  const routes = routesOf(app).filter(({ method }) => method === 'POST');
  expect(routes.length).toBeGreaterThanOrEqual(16);
  for (const { url } of routes) {
    for (const headers of [
      { origin: 'http://other.test' },
      { origin: 'http://localhost:81' },
      { origin: 'null' },
      { origin: 'null', 'sec-fetch-site': 'same-origin' },
      { 'sec-fetch-site': 'cross-site' },
      { 'sec-fetch-site': 'same-site' },
    ]) {
      expect([
        url,
        (await player.post(url.replace(':id', id), { pit: 1, version: 0 }, headers)).status,
      ]).toEqual([url, 403]);
    }
  }
  expect(dump()).toEqual(before);
  expect(
    (
      await player.post(
        '/games',
        {},
        { origin: 'http://localhost', 'sec-fetch-site': 'same-origin' },
      )
    ).status,
  ).toBe(200);
  for (const back of ['//other.test', 'http://other.test', '/\\other.test']) {
    expect((await player.post('/options', { back })).status).toBe(400);
  }
});

test('every page has the strict policy, is never cached, and has no inline script or style', async () => {
  const { app, player } = await openSite();
  const { id } = (await player.get('/')).board;
  const pages = routesOf(app).filter(
    ({ method, url }) => method === 'GET' && !url.includes('/assets/'),
  );
  for (const { url } of [...pages, { url: '/nowhere' }, { url: '/%zz' }]) {
    const { status, headers, body } = await player.get(
      url.replace(':id', id).replace(':game', 'oware').replace(':part', '1'),
    );
    expect([url, status < 500]).toEqual([url, true]);
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self'; style-src 'self';/,
    );
    expect(headers).toMatchObject({
      'cache-control': 'private, no-store',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
    });
    expect(headers['strict-transport-security']).toBeUndefined();
    expect(body).not.toMatch(/ style=|<style|<script>| on\w+=|hx-on|https?:\/\//);
  }
});

test('assets have hashed names, are cached for good, and set no cookie', async () => {
  const { player } = await openSite();
  const assets = (await player.get('/')).body.match(/\/assets\/[^"]+/g);
  expect(assets.length).toBeGreaterThan(3);
  for (const asset of assets) {
    const { headers } = await player.get(asset);
    expect(asset).toMatch(/\.[0-9a-f]{12}\./);
    expect([headers['cache-control'], headers['set-cookie']]).toEqual([
      'public, max-age=31536000, immutable',
      undefined,
    ]);
  }
});

test('the cookie is long, renewed and stored only as a hash; an unknown one is a new player', async () => {
  const { player, visitor, app, dataDir } = await openSite();
  const first = await player.get('/');
  expect(first.headers['set-cookie']).toMatch(
    /^mancala=[\w-]{43}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  expect((await player.get('/')).headers['set-cookie']).toBe(first.headers['set-cookie']);
  const stranger = Object.assign(visitor(), { cookie: 'mancala=made-up' });
  expect((await stranger.get('/')).board.id).not.toBe(first.board.id);
  expect(stranger.cookie).not.toContain('made-up');
  await app.close();
  const file = readFileSync(join(dataDir, 'mancala.db'));
  expect([file.includes(first.board.id), file.includes(player.cookie.slice(8))]).toEqual([
    true,
    false,
  ]);
});

describe('limits', () => {
  const repeat = async (times, request) => {
    const statuses = [];
    for (let sent = 0; sent < times; sent++) statuses.push((await request()).status);
    return statuses;
  };

  test('too many requests get a 429 with Retry-After; the health check and assets do not', async () => {
    const { player } = await openSite({ rateLimit: 3 });
    const [asset] = (await player.get('/help')).body.match(/\/assets\/[^"]+/);
    expect(await repeat(3, () => player.get('/help'))).toEqual([200, 200, 429]);
    expect(Number((await player.get('/')).headers['retry-after'])).toBeGreaterThan(0);
    expect([(await player.get('/healthz')).status, (await player.get(asset)).status]).toEqual([
      200, 200,
    ]);
  });

  test('the engine and the codes have tighter limits, which leave other play alone', async () => {
    const { player } = await openSite({ rateLimit: 40, thinkMs: 2 });
    await player.start({ game: 'oware', opponent: 'expert' });
    expect((await repeat(11, () => player.act('hint'))).slice(-2)).toEqual([200, 429]);
    expect((await player.move(1)).status).toBe(429);
    expect((await player.act('review')).status).toBe(429);
    expect((await player.get('/position?analyse=1')).status).toBe(429);
    expect(await repeat(2, () => player.post('/you/recover', { code: 'WRONG' }))).toEqual([
      400, 429,
    ]);
    expect((await player.start({ opponent: 'hard', first: 'north' })).status).toBe(200);
  });

  test('a busy minute for a class of 30 behind one address meets no limit', async () => {
    const { visitor } = await openSite({ rateLimit: 6000, thinkMs: 1 });
    const statuses = await Promise.all(
      Array.from({ length: 30 }, visitor).map(async (pupil) => {
        await pupil.start({ game: 'toguz-kumalak', opponent: 'expert' });
        const code = /id="code">([^<]+)/.exec((await pupil.post('/you/code')).body)[1];
        const steps = [() => pupil.move(), () => pupil.act('hint'), () => pupil.act('undo')];
        const played = await repeat(60, () => steps[steps.push(steps.shift()) - 1]());
        return [...played, (await pupil.post('/you/recover', { code })).status];
      }),
    );
    expect(new Set(statuses.flat())).toEqual(new Set([200, 303]));
  });

  test('the limit on games never blocks play or shrinks the record', async () => {
    const { player, rows } = await openSite({ mostGames: 3 });
    for (let game = 0; game < 6; game++) {
      await player.start({});
      await player.act('resign');
    }
    expect([rows('games').length, player.board.record]).toEqual([3, [0, 6, 0]]);
    expect((await player.post('/import', { game: 'oware', record: 'A' })).text).toContain(
      'past 3 games',
    );
  });

  test('visitors who never move are swept away, and players are not', async () => {
    const { app, player, visitor, rows } = await openSite();
    expect((await visitor().get('/healthz')).headers['set-cookie']).toBeUndefined();
    for (let crawl = 0; crawl < 250; crawl++) await visitor().get('/');
    await player.start({});
    await player.start({});
    const played = (await player.move(1)).board.id;
    const current = (await player.start({})).board.id;
    await app.play.sweep(Date.now() + 6 * DAY);
    expect(rows('players')).toHaveLength(251);
    await app.play.sweep(Date.now() + 8 * DAY);
    expect([rows('players').length, rows('sessions').length]).toEqual([1, 1]);
    expect(rows('games').map(({ id }) => id)).toEqual([played, current]);
  });
});

describe('when nothing can be saved', () => {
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
});
