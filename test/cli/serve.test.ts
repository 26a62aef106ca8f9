import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../server/rules/random.ts';
import { openDatabase } from '../../server/store/database.ts';
import { clientAt } from '../support/client.js';
import { mancala, startServer } from '../support/command.js';
import { killRepeatedly } from '../support/crashes.js';
import { scratchFolder } from '../support/folders.ts';

async function serve(env = {}) {
  const server = await startServer({ DATA_DIR: env.DATA_DIR ?? scratchFolder(), ...env });
  onTestFinished(() => server.stop('SIGKILL'));
  return { server, player: clientAt(server.address) };
}

test('on loopback, the start message says how to let phones in', async () => {
  const { server, player } = await serve({ BASE_PATH: '/play/' });
  await expect
    .poll(() => server.output)
    .toMatch(/^Mancala is at http:\/\/127\.0\.0\.1:\d+\/play\/\n.*phones.*HOST=0\.0\.0\.0/);
  for (const path of ['/healthz', '/play/healthz', '/play/', '/play']) {
    expect((await player.get(path)).status).toBe(200);
  }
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

test('SIGTERM lets a move in flight finish, and then exits cleanly', async () => {
  const DATA_DIR = scratchFolder();
  const { server, player } = await serve({ DATA_DIR, LOG_LEVEL: 'debug' });
  await player.start({ game: 'cross-wari', opponent: 'expert' });
  const move = player.move(1);
  while (!server.output.includes('/moves')) await sleep(5);
  expect(await server.stop()).toBe(0);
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

test('backup works while people play; restore waits for a stop, checks, and keeps what it replaces', async () => {
  const env = { DATA_DIR: scratchFolder() };
  const copy = join(scratchFolder(), 'copy.db');
  const { server, player } = await serve(env);
  await player.start({ opponent: 'human' });
  await player.move(1);
  expect(mancala(['backup', copy], env).status).toBe(0);
  expect((await player.move(1)).board.moves).toBe('Aa');
  expect(mancala(['backup', join(env.DATA_DIR, 'mancala.db')], env).stderr).toContain(
    'is the live database',
  );
  expect(mancala(['restore', copy], env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Stop the server'),
  });
  await server.stop('SIGKILL');

  for (const [content, message] of [
    [readFileSync(copy).subarray(0, 9000), 'damaged'],
    ['', 'is empty'],
  ]) {
    writeFileSync(`${copy}.bad`, content);
    expect(mancala(['restore', `${copy}.bad`], env)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  }
  const kept = /kept as (.*)\.$/m.exec(mancala(['restore', copy], env).stdout)[1];
  expect(new Sqlite(kept).prepare('SELECT moves FROM games').all()).toEqual([{ moves: 'Aa' }]);
  const again = Object.assign((await serve(env)).player, { cookie: player.cookie });
  expect((await again.get('/')).board.moves).toBe('A');
});

test('restore replaces a damaged database, and keeps it', () => {
  const env = { DATA_DIR: scratchFolder() };
  const copy = join(scratchFolder(), 'copy.db');
  openDatabase(env.DATA_DIR).close();
  mancala(['backup', copy], env);
  writeFileSync(join(env.DATA_DIR, 'mancala.db'), 'ruined, and long enough to have a header');
  const kept = /kept as (.*)\.$/m.exec(mancala(['restore', copy], env).stdout)[1];
  expect(readFileSync(kept, 'utf8')).toContain('ruined');
  expect(() => openDatabase(env.DATA_DIR).close()).not.toThrow();
});
