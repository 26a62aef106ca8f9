import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { livePagesOf, pagesOf, routesOf } from '../support/routes.ts';
import { openSite } from '../support/site.ts';

test("every route that takes a game id refuses another player's", async () => {
  const { app, player, visitor, dump } = await openSite();
  await player.get('/');
  const { id, version } = (await player.move(1)).board;
  const stranger = visitor();
  await stranger.get('/');
  const before = dump();
  const routes = routesOf(app).filter(
    ({ method, url }) => url.includes('/games/:id') && method !== 'HEAD',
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
        : client.post(path, { pit: 2, version, how: 'draw' }));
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
  const pages = await livePagesOf(app, player);
  for (const url of [...pages, '/nowhere', '/%zz']) {
    const { status, headers, body } = await player.follow(player.get(url));
    expect([url, status === 200]).toEqual([url, pages.includes(url)]);
    expect(headers['content-security-policy']).toMatch(
      url === '/%zz'
        ? /^default-src 'none'$/
        : /^default-src 'none'; ?script-src 'self'; ?style-src 'self';/,
    );
    expect(headers).toMatchObject({
      'cache-control': 'private, no-store',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
    });
    expect(headers['strict-transport-security']).toBeUndefined();
    expect(body).not.toMatch(
      / style=|<style|<script>| on\w+=|hx-on|https?:\/\/(?!localhost|www\.w3\.org\/2000\/svg)/,
    );
  }
});

test('assets have hashed names, are cached for good, and set no cookie', async () => {
  const { player } = await openSite();
  const assets = (await player.get('/')).body.match(/\/assets\/[^"]+/g);
  expect(assets.length).toBeGreaterThan(3);
  for (const asset of assets) {
    const { status, headers } = await player.get(asset);
    expect([asset, status]).toEqual([expect.stringMatching(/[-.][0-9A-Z]{8}\./), 200]);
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
    /^mancala-[0-9a-f]{8}=[\w-]{43}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  expect((await player.get('/')).headers['set-cookie']).toBe(first.headers['set-cookie']);
  const stranger = Object.assign(visitor(), { cookie: 'mancala=made-up' });
  expect((await stranger.get('/')).board.id).not.toBe(first.board.id);
  expect(stranger.cookie).not.toContain('made-up');
  await app.close();
  const file = readFileSync(join(dataDir, 'mancala.db'));
  expect([file.includes(first.board.id), file.includes(player.cookie.split('=')[1])]).toEqual([
    true,
    false,
  ]);
});

test('HEAD stores nothing and starts no search, at any address', async () => {
  const { app, player, visitor, dump } = await openSite();
  await player.start({ game: 'cross-wari', opponent: 'expert', first: 'north' });
  await player.start({ opponent: 'human' });
  const { id } = (await player.move(1)).board;
  const searches = () => app.services.pool.workers.start().completed;
  const before = [dump(), searches()];
  const asking = ['', '?game=oware', '?game=toguz-kumalak', '?analyse=1&engine=on', '?pit=1'];
  for (const url of pagesOf(app, id).flatMap((page) => asking.map((query) => page + query))) {
    const stranger = visitor();
    for (const client of [player, stranger]) {
      expect((await client.request('HEAD', url)).status, url).toBeLessThan(500);
    }
    expect([dump(), searches(), stranger.cookie], url).toEqual([...before, '']);
  }
  expect((await visitor().request('HEAD', '/')).status).toBe(200);
  await player.get(`/games/${id}/study?analyse=1&engine=on`);
  expect(searches()).toBe(before[1] + 1);
});

test('robots.txt is at the root, and keeps crawlers off what costs a search', async () => {
  const { player } = await openSite({ basePath: '/play' });
  const { status, body } = await player.get('/robots.txt');
  expect([status, player.cookie]).toEqual([200, '']);
  const barred = [...body.matchAll(/^Disallow: (.+)/gm)].map(([, path]) => path);
  const allowed = (path) => !barred.some((start) => `/play${path}`.startsWith(start));
  const costly = ['/analysis?analyse=1', '/?game=oware', '/games/a/review'];
  expect(['/', '/help', ...costly].filter(allowed)).toEqual(['/', '/help']);
});

test.each(['', '/Play'])(
  'capitals or a last slash lead to the page meant, under "%s"',
  async (basePath) => {
    const { player } = await openSite({ basePath });
    for (const [typed, meant] of [
      ['/Help', '/help'],
      ['/GAMES/?game=oware', '/games/?game=oware'],
    ]) {
      const { status, headers } = await player.get(basePath + typed);
      expect([status, headers.location]).toEqual([301, basePath + meant]);
    }
    for (const path of ['', '/help', '/help/oware', '/learn', '/games', '/export', '/you']) {
      const title = async (url) => /<title>.*?</s.exec((await player.get(basePath + url)).body)[0];
      expect((await player.get(`${basePath}${path}/`)).status, path).toBe(200);
      expect(await title(`${path}/`)).toBe(await title(path || '/'));
    }
    for (const typed of ['/Nowhere/', '//other.test/', '/assets/NONE.js']) {
      expect((await player.get(basePath + typed)).status, typed).toBe(404);
    }
  },
);
