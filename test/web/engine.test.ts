import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { crossWari } from '../../server/games/cross-wari.ts';
import { Match } from '../../server/rules/match.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import { scratchFolder } from '../support/folders.ts';
import { openSite } from '../support/site.ts';

const busy = (app) =>
  expect.poll(() => app.services.pool.workers.start().idleThreads, { interval: 2 }).toBe(0);

/** A site with a move under way against an Expert that has a lot to think about. */
async function thinking(thinkMs = 1500) {
  const site = await openSite({ thinkMs });
  await site.player.start({ game: 'cross-wari', opponent: 'expert' });
  await site.app.services.pool.workers
    .start()
    .run({})
    .catch(() => {});
  const move = site.player.move(1);
  await busy(site.app);
  return { ...site, move };
}

describe('while Expert thinks', () => {
  test('nothing is saved, other levels play on, and a second tab gets the finished reply', async () => {
    const { player, visitor, rows, move } = await thinking();
    const second = [player.move(2), player.act('undo')];
    const other = visitor();
    await other.start({ opponent: 'hard' });
    expect((await other.move(1)).status).toBe(200);
    expect(rows('games')[0].moves).toBe('');
    const { board } = await move;
    expect(board.moves).toMatch(/^A[a-f]$/);
    for (const answer of await Promise.all(second)) {
      expect(answer).toMatchObject({ status: 409, board: { moves: board.moves } });
    }
  });

  test('the version is checked again when the reply is saved', async () => {
    const { db, move } = await thinking(600);
    db.exec("UPDATE games SET version = 1, moves = 'Bb'");
    expect(await move).toMatchObject({ status: 409, board: { moves: 'Bb', version: 1 } });
  });

  test('a worker that dies costs no move', async () => {
    const { app, move } = await thinking(600);
    await app.services.pool.workers.start().threads[0].terminate();
    expect(await move).toMatchObject({
      status: 200,
      board: { moves: expect.stringMatching(/^A[a-f]$/) },
    });
  });
});

test('workers start without require() of an ES module, during which a stop aborts Node', async () => {
  const { filename } = (await openSite()).app.services.pool.workers.start().options;
  const args = ['--no-experimental-require-module', '--require', filename, '--eval', '0'];
  expect(spawnSync(process.execPath, args).status).toBe(0);
});

test('a crowd is answered with shorter thinks, and past the bound with a 503', async () => {
  const { visitor } = await openSite({ thinkMs: 1000 });
  const crowd = Array.from({ length: 130 }, visitor);
  for (const player of crowd) await player.start({ game: 'cross-wari', opponent: 'expert' });
  const answers = await Promise.all(crowd.map((player) => player.move(1)));
  const refused = answers.findIndex(({ status }) => status === 503);
  expect(answers.filter(({ status }) => status === 200).length).toBeGreaterThanOrEqual(100);
  expect(answers[refused].headers['retry-after']).toBe('2');
  expect((await crowd[refused].get('/')).board.moves).toBe('');
});

test('an analysis that a crowd hurried is not kept, and one with its whole time is', async () => {
  const { app, player } = await openSite({ thinkMs: 200 });
  const lines = ['A', 'B', 'C', 'D', 'E', 'F'];
  const analyse = (moves) => player.get(`/analysis?game=cross-wari&moves=${moves}&analyse=1`);
  const kept = () =>
    lines.filter((moves) => app.services.hints.known(new Match(makeSetup(crossWari), moves)));
  const answers = await Promise.all(lines.map(analyse));
  expect(answers.filter(({ text }) => text.includes('is best'))).toHaveLength(lines.length);
  // The first and the last may each have the worker to themselves.
  expect(kept().length).toBeLessThanOrEqual(2);
  const hurried = lines.find((moves) => !kept().includes(moves));
  await analyse(hurried);
  expect(kept()).toContain(hurried);
});

test('new visitors at one address do not wait a round each behind players', async () => {
  const { visitor } = await openSite({ thinkMs: 100 });
  const form = { game: 'toguz-kumalak', opponent: 'expert', first: 'north' };
  const players = Array.from({ length: 4 }, visitor);
  for (const player of players) await player.start(form);
  let waiting = true;
  let replies = 0;
  const playing = players.map(async (player) => {
    for (; waiting; replies++) await player.start(form);
  });
  const answers = await Promise.all(Array.from({ length: 30 }, () => visitor().start(form)));
  waiting = false;
  await Promise.all(playing);
  expect(answers.map(({ status }) => status)).toEqual(Array(30).fill(200));
  expect(replies).toBeLessThan(2 * 30);
});

test.each([
  ['is missing', undefined, 'Cannot find module'],
  ['throws as it loads', 'throw new Error("no such call here")', 'no such call here'],
  ['ends its thread', 'process.exit(3)', 'no thread is running'],
  ['fails at every task', 'module.exports = () => { throw new Error("spoilt") }', 'spoilt'],
])(
  'when the worker %s, the log says why, Hard replies and hints get a 503',
  async (_, source, cause) => {
    const workerFile = join(scratchFolder(), 'worker.cjs');
    if (source) writeFileSync(workerFile, source);
    const log = [];
    const stream = { write: (line) => log.push(line) };
    const { player } = await openSite({ workerFile, logger: { level: 'warn', stream } });
    await player.start({ game: 'cross-wari', opponent: 'expert' });
    for (const moves of [/^A[a-f]$/, /^([A-F][a-f]){2}$/]) {
      expect((await player.move()).board).toMatchObject({
        moves: expect.stringMatching(moves),
        note: expect.stringContaining('Hard made this reply'),
      });
    }
    expect(await player.act('hint')).toMatchObject({
      status: 503,
      headers: { 'retry-after': '30' },
      text: expect.stringContaining('engine cannot run'),
    });
    expect(log.join()).toContain(cause);
  },
);
