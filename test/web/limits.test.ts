import { expect, test } from 'vitest';
import { DAY } from '../../server/services/days.ts';
import { openSite } from '../support/site.ts';
import { lose } from '../support/you.ts';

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
  await player.start({ game: 'cross-wari', opponent: 'expert' });
  const search = (seeds) =>
    player.get(`/analysis?analyse=1&position=${seeds}-${'4-'.repeat(11)}0-0-S`);
  for (let seeds = 1; seeds <= 10; seeds++) expect((await search(seeds)).status).toBe(200);
  expect((await player.act('hint')).status).toBe(429);
  expect((await player.move(1)).status).toBe(429);
  expect((await player.act('review')).status).toBe(429);
  expect((await search(11)).status).toBe(429);
  expect(await repeat(2, () => player.post('/you/recover', { code: 'WRONG' }))).toEqual([400, 429]);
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

test('the limit on games deletes none, and stops play only well past it, saying what to remove', async () => {
  const { player, rows } = await openSite({ quota: { games: 5 } });
  for (let game = 0; game < 6; game++) await lose(player);
  const kept = rows('games');
  expect((await player.post('/import', { game: 'oware', record: 'A' })).text).toContain(
    'past 5 games',
  );
  for (const refused of [await player.start({}), await player.get('/?game=oware')]) {
    expect([refused.status, refused.text]).toEqual([
      400,
      expect.stringContaining('Delete an import or some games'),
    ]);
  }
  expect([rows('games'), (await player.get('/')).board.record]).toEqual([kept, [0, 6, 0]]);
});

test('one address may store only so much, however many players it makes', async () => {
  const { app, visitor } = await openSite({ rateLimit: 6000 });
  const send = () =>
    visitor().post('/import', { game: 'oware', record: `A {${'x'.repeat(2000)}}` });
  app.limits.storing({ ip: '127.0.0.1' }, { games: 0, bytes: 100 * 2 ** 20 - 3000 });
  expect((await send()).status).toBe(200);
  expect(await send()).toMatchObject({
    status: 429,
    text: expect.stringContaining('100 MB a day'),
  });
  const player = visitor();
  await player.start({});
  expect((await player.move()).status).toBe(200);
});

test('visitors who never move are swept away, and players are not', async () => {
  const { app, player, visitor, rows } = await openSite();
  expect((await visitor().get('/healthz')).headers['set-cookie']).toBeUndefined();
  for (let crawl = 0; crawl < 250; crawl++) await visitor().get('/');
  await player.start({});
  await player.start({});
  const played = (await player.move(1)).board.id;
  const current = (await player.start({})).board.id;
  await app.services.cleaner.sweep(Date.now() + 6 * DAY);
  expect(rows('players')).toHaveLength(251);
  await app.services.cleaner.sweep(Date.now() + 8 * DAY);
  expect([rows('players').length, rows('sessions').length]).toEqual([1, 1]);
  expect(rows('games').map(({ id }) => id)).toEqual([played, current]);
});
