import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REVIEW_TABLE_SEEDS } from '../../server/engine/jobs.ts';
import { ROOT } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';
import { holdEngine } from '../support/held-engine.ts';
import { matchOf, playRandomly } from '../support/matches.ts';
import { firstLook } from '../support/reviews.ts';
import { openSite } from '../support/site.ts';
import { codeFor } from '../support/you.ts';

const TOGUZ = { game: 'toguz-kumalak', record: '98 44 87 23 12 58X 92 92' };

/** Imports a game, asks for its review, and returns the review's address. */
async function review(player, form = TOGUZ) {
  const path = `/games/${(await player.post('/import', form)).board.id}/review`;
  expect((await player.post(path)).status).toBe(303);
  return path;
}

const stateOf = async (player, path) =>
  /id="findings" data-state="(\w+)"/.exec((await player.get(path)).body)[1];

const reaches = (state, player, path) =>
  expect.poll(() => stateOf(player, path), { interval: 20 }).toBe(state);

test('a review resumes after a restart, and keeps what it had done', async () => {
  const site = await openSite();
  const { id } = (await site.player.post('/import', TOGUZ)).board;
  await firstLook(site, site.player, id);
  const glances = site.rows('analyses');
  await site.app.close();

  const engine = holdEngine();
  const restarted = await openSite({ dataDir: site.dataDir });
  restarted.player.cookie = site.player.cookie;
  const valuesOf = ({ analysis }) => JSON.parse(analysis).values;
  await engine.answerNext();
  await engine.next();
  expect(JSON.stringify(restarted.rows('analyses'))).toContain('closer');
  expect(restarted.rows('analyses').map(valuesOf).sort()).toEqual(glances.map(valuesOf).sort());
  engine.release();
  await reaches('complete', restarted.player, `/games/${id}/review`);
  expect(restarted.rows('analyses')).toHaveLength(8);
  expect(JSON.stringify(restarted.rows('analyses'))).not.toMatch(/glanced|closer/);
  expect((await restarted.player.get(`/games/${id}/study`)).text).toContain('58X');
});

test('a page that waits shows no grade that may change, and a first look does not wait', async () => {
  const site = await openSite();
  const { player, db } = site;
  const { id } = (await player.post('/import', TOGUZ)).board;
  const path = `/games/${id}/review`;
  const release = await firstLook(site, player, id);
  const first = await player.get(path);
  expect(first.text).toMatch(/A first look\. A closer one may differ\. Refresh.*Accuracy/);
  expect(first.body).toMatch(/id="moment-1"/);
  expect(first.body).not.toMatch(/every 1s|<progress|http-equiv="refresh"/);
  expect((await player.get(`/games/${id}/export?review=on`)).status).toBe(400);
  await player.post(path);
  expect((await player.get(path)).text).toBe(first.text);

  db.prepare(`UPDATE analyses SET analysis = json_replace(analysis, '$.glanced', ?)`).run(
    Date.now() + 1e6,
  );
  const waiting = await player.get(path);
  expect(waiting.body).toMatch(/<progress.*every 1s/s);
  const GRADED = /class="[^"]*\b(inaccuracy|mistake|blunder)\b/;
  expect([GRADED.test(first.body), GRADED.test(waiting.body)]).toEqual([true, false]);
  release();
  await reaches('complete', player, path);
  expect((await player.get(path)).text).not.toContain('first look');
});

test('a pit pressed for a move that is no longer a fault is not judged at another move', async () => {
  const { player } = await openSite({ thinkMs: 2000 });
  const record = '[FEN "1-0-0-6-0-1-0-1-0-0-0-1-19-19-S"]\nF A b';
  const path = await review(player, { game: 'kalah', record });
  await reaches('complete', player, path);
  const retry = (query) => player.get(path.replace(/review$/, `retry?${query}`));
  expect((await retry('ply=0')).body).toContain('name="ply" value="1"');
  expect((await retry('ply=0&pit=4')).headers.location).toBe(path);
});

test('a press on a first look that a closer one has overtaken starts the review again, and says so', async () => {
  const site = await openSite();
  const { player, db } = site;
  const { id } = (await player.post('/import', TOGUZ)).board;
  const path = `/games/${id}/review`;
  const linkIn = ({ body }, id) =>
    new RegExp(`<a(?=[^>]*id="${id}")[^>]*href="([^"]+)"`).exec(body)[1].replaceAll('&amp;', '&');
  const release = await firstLook(site, player, id);
  const story = await player.get(path);
  const question = await player.get(linkIn(story, 'next'));
  expect(linkIn(question, 'refresh')).toBe(linkIn(story, 'next'));
  release();
  await reaches('complete', player, path);

  const closer = (await player.get(path)).board.note;
  const restarts = async (address) => {
    const { text, board } = await player.get(address);
    return text.includes('The closer look is ready.') && board.note === closer;
  };
  expect(await restarts(linkIn(story, 'refresh'))).toBe(true);
  expect(await restarts(linkIn(story, 'next'))).toBe(true);
  const again = await player.get(linkIn(story, 'next'));
  expect((await player.get(linkIn(again, 'next'))).text).toContain('Moment 1 of');
  expect(await restarts(linkIn(question, 'all-moves'))).toBe(false);

  const answer = `${linkIn(await player.get(path), 'next')}&answer=on&first=on`;
  const ply = /why=(\d+)/.exec(answer)[1];
  const pressed = `/games/${id}/retry?ply=${ply}&first=on`;
  expect([await restarts(answer), (await player.get(pressed)).status]).toEqual([false, 200]);
  db.prepare(
    `UPDATE analyses SET analysis = json_set(analysis, '$.values', json(?)) WHERE ply = ?`,
  ).run(JSON.stringify(Array(9).fill({ margin: 0, exact: false })), Number(ply));
  expect((await player.get(answer)).text).toContain('The closer look is ready.');
  expect((await player.get(pressed)).headers.location).toBe(`${path}?first=on`);
});

test('one review keeps every worker busy', async () => {
  const { player, app } = await openSite({ workers: 3 });
  const { workers } = app.services.pool;
  const run = workers.run.bind(workers);
  let [running, most] = [0, 0];
  workers.run = (task) => {
    most = Math.max(most, ++running);
    return run(task).finally(() => running--);
  };
  const { letters } = playRandomly(
    matchOf({ game: 'oware' }),
    1,
    ({ moves }) => moves.length >= 40,
  );
  await reaches('complete', player, await review(player, { game: 'oware', record: letters }));
  expect(most).toBe(3);
});

test('glances go before closer looks, and among either players take turns', async () => {
  const { pool } = (await openSite()).app.services;
  const match = matchOf({ game: 'cross-wari', moves: 'A' });
  const ended = [];
  const ask = (name) =>
    pool
      .background(name[0], 'examine', match, {}, { effort: 0.1, urgent: name.endsWith('!') })
      .then(() => ended.push(name));
  await Promise.all(['z', 'a1', 'a2', 'b1', 'b2', 'c1!', 'c2!', 'd1!', 'd2!'].map(ask));
  expect(ended.join(' ')).toBe('z c1! d1! c2! d2! a1 b1 a2 b2');
});

test('a review gives way to a live move', async () => {
  // The review's first step is longer than a test may last, so it can only end by giving way.
  const { player, visitor, app, rows } = await openSite({ thinkMs: 10_000_000 });
  const piscina = app.services.pool.workers.start();
  await piscina.run({}).catch(() => {});
  await review(player, { game: 'cross-wari', record: 'A' });
  await expect.poll(() => piscina.idleThreads, { interval: 2 }).toBe(0);
  const position = '1-1-0-0-0-0-1-1-0-0-0-0-0-0-N';
  expect((await visitor().start({ opponent: 'expert', position })).board.moves).toMatch(/^[ab]/);
  expect(rows('analyses')).toEqual([]);
});

test('players share the engine evenly, however many reviews each has asked for', async () => {
  const { player, visitor, rows } = await openSite();
  const engine = holdEngine();
  for (let game = 0; game < 30; game++) {
    await review(player, { ...TOGUZ, record: `[South "Ama ${game}"] ${TOGUZ.record}` });
  }
  const other = visitor();
  const path = await review(other);
  expect(rows('reviews')).toHaveLength(31);
  const finished = () => rows('reviews').filter((row) => row.waiting_since === null).length;
  while ((await stateOf(other, path)) !== 'complete') {
    await engine.answerNext();
    await engine.next();
  }
  expect(finished()).toBeLessThanOrEqual(4);
});

test('a review goes on while Expert’s queue is never empty', async () => {
  const { player, visitor, app } = await openSite();
  const engine = holdEngine();
  let reviewing = true;
  const pupils = Array.from({ length: 8 }, visitor).map(async (pupil) => {
    while (reviewing)
      await pupil.start({ game: 'toguz-kumalak', opponent: 'expert', first: 'north' });
  });
  const queued = () => app.services.pool.players.size;
  const path = await review(player);
  while ((await stateOf(player, path)) !== 'complete') {
    await engine.next();
    await expect.poll(queued, { interval: 1 }).toBeGreaterThan(1);
    await engine.answerNext();
  }
  reviewing = false;
  engine.release();
  await Promise.all(pupils);
});

test('a review that keeps failing is set aside, its owner is told, and the rest go on', async () => {
  const workerFile = join(scratchFolder(), 'worker.cjs');
  writeFileSync(
    workerFile,
    `const real = require(${JSON.stringify(`${ROOT}dist/engine/pool/worker-entry.cjs`)});
     module.exports = async (task) => task.moves === 'AaBb' ? process.exit(1) : (await real)(task);`,
  );
  const { player } = await openSite({ workerFile });
  const good = await review(player);
  const bad = await review(player, { game: 'oware', record: 'A a B b' });
  await reaches('failed', player, bad);
  const { text, body } = await player.get(bad);
  expect(text).toContain('failed at this review, so it was set aside');
  expect(body).not.toContain('every 1s');
  await reaches('complete', player, good);
  holdEngine();
  await player.post(bad);
  expect(await stateOf(player, bad)).toBe('running');
});

test('a review that waits for its table holds up no other', async () => {
  const { player, visitor, app } = await openSite();
  const { tables } = app.services.pool;
  const built = tables.for;
  const growing = { table: { seeds: REVIEW_TABLE_SEEDS - 1 }, finished: false };
  tables.for = (setup) => (setup.game.id === 'kalah' ? growing : built(setup));
  const waiting = await review(player, { game: 'kalah', record: 'A a' });
  const other = visitor();
  await reaches('complete', other, await review(other));
  const own = await review(player);
  await player.post(waiting);
  await reaches('complete', player, own);
  expect(await stateOf(player, waiting)).toBe('running');
  tables.for = built;
  await reaches('complete', player, waiting);
});

test('a review follows its game to another player, and ends with a game that is deleted', async () => {
  const { player, visitor, rows } = await openSite();
  const engine = holdEngine();
  const kept = await review(player);
  const deleted = await review(player, { ...TOGUZ, record: '98 44 87' });
  await engine.answerNext();
  expect((await engine.next()).moves, 'a step of the later review').toHaveLength(3);
  await player.post(deleted.replace('review', 'delete'));
  await player.submit('/you/recover', { code: await codeFor(visitor()) });
  engine.release();
  await reaches('complete', player, kept);
  expect([rows('reviews').length, rows('analyses').length]).toEqual([1, 8]);
});
