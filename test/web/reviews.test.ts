import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';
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
  const { player, app, dataDir, rows } = await openSite({ thinkMs: 400 });
  const path = await review(player);
  await expect.poll(() => rows('analyses').length, { interval: 5 }).toBeGreaterThan(0);
  // A fault gains its reason later.
  const valuesOf = ({ ply, analysis }) => [ply, JSON.parse(analysis).values];
  const kept = rows('analyses').map(valuesOf);
  expect((await player.get(path)).body).toContain('<progress');
  await app.close();

  const restarted = await openSite({ dataDir });
  restarted.player.cookie = player.cookie;
  await reaches('complete', restarted.player, path);
  expect(restarted.rows('analyses')).toHaveLength(8);
  expect(restarted.rows('analyses').map(valuesOf)).toEqual(expect.arrayContaining(kept));
  expect((await restarted.player.get(path)).text).toContain('58X');
});

test('a review gives way to a live move', async () => {
  const { player, visitor, app, rows } = await openSite({ thinkMs: 600_000 });
  const piscina = app.services.pool.workers.start();
  await piscina.run({}).catch(() => {});
  await review(player, { game: 'cross-wari', record: 'A' });
  await expect.poll(() => piscina.idleThreads, { interval: 2 }).toBe(0);
  const position = '1-1-0-0-0-0-1-1-0-0-0-0-0-0-N';
  expect((await visitor().start({ opponent: 'expert', position })).board.moves).toMatch(/^[ab]/);
  expect(rows('analyses')).toEqual([]);
});

test('players share the engine evenly, however many reviews each has asked for', async () => {
  const { player, visitor, rows } = await openSite({ thinkMs: 100 });
  for (let game = 0; game < 30; game++) await review(player);
  const other = visitor();
  const path = await review(other);
  const finished = () => rows('reviews').filter((row) => row.waiting_since === null).length;
  const before = finished();
  await reaches('complete', other, path);
  expect(finished() - before).toBeLessThanOrEqual(4);
  expect(finished()).toBeLessThan(25);
});

test('a review goes on while Expert’s queue is never empty', async () => {
  const { player, visitor } = await openSite({ thinkMs: 100 });
  let reviewing = true;
  const pupils = Array.from({ length: 8 }, visitor).map(async (pupil) => {
    while (reviewing)
      await pupil.start({ game: 'toguz-kumalak', opponent: 'expert', first: 'north' });
  });
  await reaches('complete', player, await review(player)).finally(() => {
    reviewing = false;
  });
  await Promise.all(pupils);
});

test('a review that keeps failing is set aside, its owner is told, and the rest go on', async () => {
  const workerFile = join(scratchFolder(), 'worker.cjs');
  writeFileSync(
    workerFile,
    `const real = require(${JSON.stringify(`${ROOT}dist/engine/pool/worker-entry.cjs`)});
     module.exports = async (task) => task.moves === 'Aa' ? process.exit(1) : (await real)(task);`,
  );
  const { player } = await openSite({ workerFile });
  const good = await review(player);
  const bad = await review(player, { game: 'oware', record: 'A a B b' });
  await reaches('failed', player, bad);
  const { text, body } = await player.get(bad);
  expect(text).toContain('failed at this review, so it was set aside');
  expect(body).not.toContain('every 1s');
  await reaches('complete', player, good);
  await player.post(bad);
  expect(await stateOf(player, bad)).toBe('running');
});

test('a review that waits for its table holds up no other', async () => {
  const { player, visitor } = await openSite({ endgameSeeds: 20 });
  const waiting = await review(player, { game: 'kalah', record: 'A a' });
  const other = visitor();
  await reaches('complete', other, await review(other));
  const own = await review(player);
  await player.post(waiting);
  await reaches('complete', player, own);
  expect(await stateOf(player, waiting)).toBe('running');
});

test('a review follows its game to another player, and ends with a game that is deleted', async () => {
  const { player, visitor, rows } = await openSite({ thinkMs: 200 });
  const kept = await review(player);
  const deleted = await review(player, { ...TOGUZ, record: '98 44 87' });
  await player.post(deleted.replace('review', 'delete'));
  await player.submit('/you/recover', { code: await codeFor(visitor()) });
  await reaches('complete', player, kept);
  expect([rows('reviews').length, rows('analyses').length]).toEqual([1, 8]);
});
