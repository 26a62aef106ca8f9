import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../server/rules/random.ts';
import { openDatabase } from '../../server/store/database.ts';
import { clientAt } from '../support/client.js';
import { mancala, ROOT } from '../support/command.js';
import { killRepeatedly } from '../support/crashes.js';
import { scratchFolder } from '../support/folders.ts';
import { serve } from './serving.ts';

test('on loopback, the start message says how to let phones in', async () => {
  const { server, player } = await serve({ BASE_PATH: '/play/' });
  await expect
    .poll(() => server.output)
    .toMatch(/^Mancala is at http:\/\/127\.0\.0\.1:\d+\/play\/\n.*phones.*HOST=0\.0\.0\.0/);
  for (const path of ['/healthz', '/play/healthz', '/play/', '/play']) {
    expect((await player.get(path)).status).toBe(200);
  }
});

test('the start says which version and folder it is, and whether the database is new; a stop is logged', async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const { server, player, DATA_DIR } = await serve();
  await player.start({ opponent: 'human' });
  await player.move(1);
  await server.stop();
  expect(server.output).toContain(`version ${version}, and its data is in ${DATA_DIR}\n`);
  expect(server.output).toMatch(/database is new.*DATA_DIR.*Stopping on SIGTERM.*has stopped/s);
  const again = (await serve({ DATA_DIR })).server;
  expect(again.output).toContain('has 1 player and 1 game.');
  expect(again.output).not.toContain('is new');
});

test('SIGTERM to npm start stops the server', async () => {
  const { server, player } = await serve({}, { command: ['npm', 'start'], cwd: ROOT });
  const exited = once(server.child, 'exit');
  server.child.kill('SIGTERM');
  await exited;
  await expect(player.get('/healthz')).rejects.toThrow('fetch failed');
});

describe('the start stops with one line that names the cause and the fix', () => {
  const refusal = (env) => {
    const { status, stdout, stderr } = mancala(['serve'], { DATA_DIR: scratchFolder(), ...env });
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
    return stderr;
  };

  test.each([
    ['PORT', 'http'],
    ['PORT', '70000'],
    ['HOST', 'http://here'],
    ['BASE_PATH', 'mancala'],
    ['TRUST_PROXY', 'true'],
    ['TRUST_PROXY', '127.0.0.1/40'],
    ['WORKERS', '0'],
    ['RATE_LIMIT', '-1'],
    ['ENDGAME_SEEDS', '48'],
    ['LOG_LEVEL', 'loud'],
  ])('%s=%s', (name, value) => {
    expect(refusal({ [name]: value })).toContain(`${name} is "${value}". Set it to`);
  });

  test('a busy port', async () => {
    const { port } = new URL((await serve()).server.address);
    expect(refusal({ PORT: port })).toMatch(/is in use.*set PORT/);
  });

  test('a data folder that cannot be written', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'file'), '');
    expect(refusal({ DATA_DIR: join(folder, 'file', 'data') })).toMatch(
      /Cannot write to.*DATA_DIR/,
    );
  });

  test.each([
    [
      'from a newer version',
      'newer version.*Upgrade',
      (file) => new Sqlite(file).exec('PRAGMA user_version = 99').close(),
    ],
    [
      'that is text',
      'damaged.*restore',
      (file) => writeFileSync(file, 'not a database, but precious'),
    ],
    [
      'with a ruined page',
      'damaged.*restore',
      (file) => writeFileSync(file, readFileSync(file).fill(7, 8192, 12_288)),
    ],
    [
      'cut short',
      'damaged.*restore',
      (file) => writeFileSync(file, readFileSync(file).subarray(0, 9000)),
    ],
    [
      "of another program's",
      'not a Mancala database',
      (file) => new Sqlite(file).exec('PRAGMA application_id = 5').close(),
    ],
  ])('a database %s, which is left as it was', (_, message, spoil) => {
    const folder = scratchFolder();
    const file = join(folder, 'mancala.db');
    openDatabase(folder).close();
    spoil(file);
    const before = readFileSync(file);
    expect(refusal({ DATA_DIR: folder })).toMatch(new RegExp(message));
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});

test.each([
  ['SIGTERM', ['SIGTERM']],
  ['a signal that comes twice at once, as under npm,', ['SIGINT', 'SIGTERM']],
])('%s lets a move in flight finish, and then exits cleanly', async (_, signals) => {
  const DATA_DIR = scratchFolder();
  const { server, player } = await serve({ DATA_DIR, LOG_LEVEL: 'debug' });
  await player.start({ game: 'cross-wari', opponent: 'expert' });
  const move = player.move(1);
  while (!server.output.includes('/moves')) await sleep(5);
  expect((await Promise.all(signals.map(server.stop)))[0]).toBe(0);
  const { moves } = (await move).board;
  expect(moves).toHaveLength(2);
  const again = Object.assign((await serve({ DATA_DIR })).player, { cookie: player.cookie });
  expect((await again.get('/')).board.moves).toBe(moves);
});

test('after SIGKILL under load, every answered move is there', async () => {
  const { moves, faults } = await killRepeatedly(scratchFolder(), 3, seededRandom(1));
  expect(moves).toBeGreaterThanOrEqual(3);
  expect(faults).toEqual([]);
});

test('cookies and codes reach no log and no address, however much is logged', async () => {
  const { server, player } = await serve({ LOG_LEVEL: 'trace' });
  await player.get('/');
  const code = /id="code">([^<]+)/.exec((await player.submit('/you/code')).body)[1];
  const phone = clientAt(server.address);
  await phone.submit('/you/recover', `code=${code}&code=${code}`);
  const { headers } = await phone.submit('/you/recover', { code });
  await phone.get('/games/nothing');
  await server.stop();
  expect(server.output).toContain('/you/recover');
  for (const secret of [code, ...[player, phone].map(({ cookie }) => cookie.split('=')[1])]) {
    expect(server.output + headers.location).not.toContain(secret);
  }
});
