import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase, reading } from '../../server/store/database.ts';
import { clientAt } from '../support/client.js';
import { mancala, ROOT, startServer } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';
import { serve as serveWith } from './serving.ts';

const serve = (DATA_DIR?, options?) =>
  serveWith({ DATA_DIR, RATE_LIMIT: '0', LOG_LEVEL: 'debug' }, options);

/** The command, where no file can grow past `blocks`. It is a full disk that needs no root. */
const cramped = (blocks, ...args) => [
  'sh',
  '-c',
  `ulimit -f ${blocks} && exec "$@"`,
  'sh',
  process.execPath,
  `${ROOT}dist/main.js`,
  ...args,
];

describe('deleted text is in no file of the data folder', () => {
  const copies = (folder, text) =>
    readdirSync(folder).reduce(
      (sum, name) => sum + readFileSync(join(folder, name), 'latin1').split(text).length - 1,
      0,
    );

  /** Two players' games lie side by side and grow, so that SQLite moves rows between pages. */
  async function deletedBeside() {
    const site = await serve();
    const [gone, kept] = [site.player, clientAt(site.server.address)];
    let serial = 0;
    const game = (name, size) =>
      `[South "${name}"]\n\n1. A {${`${name} `.repeat(size)}${serial++}} a *\n\n`;
    for (let round = 0; round < 20; round++) {
      for (const [player, name] of [
        [gone, 'Abenaa'],
        [kept, 'Kwabena'],
      ]) {
        const games = Array.from({ length: 10 }, (_, i) => game(name, 1 + ((i * 37 + round) % 90)));
        expect(
          (await player.post('/import', { game: 'oware', record: games.join('') })).status,
        ).toBe(200);
        await player.act('delete');
      }
    }
    expect(copies(site.DATA_DIR, 'Abenaa')).toBeGreaterThan(100);
    expect((await gone.submit('/you/delete')).status).toBe(303);
    return { ...site, kept };
  }

  async function expectClean({ DATA_DIR, kept }) {
    expect(copies(DATA_DIR, 'Abenaa')).toBe(0);
    const { player } = await serve(DATA_DIR);
    const { games } = JSON.parse((await player.get('/you/data', { cookie: kept.cookie })).body);
    expect(games.map(({ notes }) => notes.tags[0][1])).toEqual(Array(180).fill('Kwabena'));
  }

  test('after SIGTERM, even if another program has the database open', async () => {
    const site = await deletedBeside();
    const reader = new Sqlite(join(site.DATA_DIR, 'mancala.db'), { readonly: true });
    onTestFinished(() => reader.close());
    reader.prepare('SELECT 1 FROM games').get();
    expect(await site.server.stop()).toBe(0);
    await expectClean(site);
  });

  test('after a second SIGINT cuts the wait for a move short', async () => {
    const site = await deletedBeside();
    const pupil = clientAt(site.server.address);
    await pupil.start({ game: 'toguz-kumalak', opponent: 'expert' });
    const move = pupil.move().catch(() => {});
    while (!site.server.output.includes('/moves')) await sleep(5);
    site.server.child.kill('SIGINT');
    await sleep(400);
    await site.server.stop('SIGINT');
    await move;
    await expectClean(site);
  });

  test('after a crash, once the next server has stopped', async () => {
    const site = await deletedBeside();
    await site.server.stop('SIGKILL');
    await (await serve(site.DATA_DIR)).server.stop();
    await expectClean(site);
  });
});

test('a second server on a folder is refused, and a crash frees the folder', async () => {
  const { server, player, DATA_DIR } = await serve();
  await expect(serve(DATA_DIR)).rejects.toThrow(/Another Mancala server.*DATA_DIR/);
  expect((await player.get('/')).status).toBe(200);
  await server.stop('SIGKILL');
  expect((await (await serve(DATA_DIR)).player.get('/')).status).toBe(200);
});

test('only its owner can read a backup, or the database', async () => {
  const { player, DATA_DIR } = await serve();
  await player.get('/');
  const copy = join(scratchFolder(), 'copy.db');
  expect(mancala(['backup', copy], { DATA_DIR }).status).toBe(0);
  for (const file of [copy, join(DATA_DIR, 'mancala.db'), join(DATA_DIR, 'mancala.db-wal')]) {
    expect(statSync(file).mode & 0o777, file).toBe(0o600);
  }
});

describe('on a full disk', () => {
  test('backup names the file that had no room, and leaves no part behind', () => {
    const [DATA_DIR, folder] = [scratchFolder(), scratchFolder()];
    const backUp = (blocks) => {
      const [command, ...args] = cramped(blocks, 'backup', join(folder, 'copy.db'));
      return spawnSync(command, args, { env: { DATA_DIR }, encoding: 'utf8' }).stderr;
    };
    openDatabase(DATA_DIR).exec('CREATE TABLE bulk AS SELECT zeroblob(500000)').close();
    for (const blocks of [0, 200]) {
      expect(backUp(blocks)).toContain(`The disk that holds ${join(folder, 'copy.db')}`);
    }
    expect(readdirSync(folder)).toEqual([]);
  });

  test.each(['SIGTERM', 'SIGKILL'])(
    'after %s, status and backup see every game, and change nothing',
    async (signal) => {
      const { server, player, DATA_DIR } = await serve();
      await player.post('/import', { game: 'oware', record: '1. A a *\n1. B b *' });
      await server.stop(signal);
      const file = join(DATA_DIR, 'mancala.db');
      const before = readFileSync(file);
      const [command, ...args] = cramped(0, 'status');
      expect(spawnSync(command, args, { env: { DATA_DIR }, encoding: 'utf8' })).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/stopped.*Games +2,/s),
      });
      // The copy needs room, so here it is only the log's index that cannot be made.
      rmSync(`${file}-shm`, { force: true });
      symlinkSync('nowhere/index', `${file}-shm`);
      expect(mancala(['backup', scratchFolder()], { DATA_DIR })).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('1 player and 2 games'),
      });
      expect(readFileSync(file).equals(before)).toBe(true);
    },
  );

  test('a read that could take no lock is refused if the database changed meanwhile', () => {
    const folder = scratchFolder();
    const file = join(folder, 'mancala.db');
    openDatabase(folder).close();
    symlinkSync('nowhere/index', `${file}-shm`);
    expect(() => reading(file, () => utimesSync(file, 1, 1))).toThrow('is in use');
  });

  test('the server shows boards, refuses changes, stops with the cause and loses nothing', async () => {
    const { server, player, DATA_DIR } = await serve(undefined, { command: cramped(1500) });
    await player.post('/import', { game: 'oware', record: 'A {to go}' });
    await player.act('delete');
    await player.start({ opponent: 'human' });
    await player.move(1);
    expect((await player.get('/healthz')).status).toBe(200);
    const change = () => (player.board.moves.length > 1 ? player.act('undo') : player.move(1));
    let answer = await change();
    while (answer.status === 200) answer = await change();
    expect([answer.status, answer.text]).toEqual([503, expect.stringContaining('disk is full')]);
    expect(await player.get('/healthz')).toMatchObject({
      status: 503,
      body: expect.stringContaining('disk is full'),
    });
    const { id, version } = player.board;
    expect((await player.get('/?game=oware')).board.id).toBe(id);
    await server.stop();
    expect(server.output).toMatch(/Deleted text may remain.*disk/);
    const again = (await serve(DATA_DIR)).player;
    expect((await again.get('/', { cookie: player.cookie })).board).toMatchObject({ id, version });
  });
});

// A process that is already low has nothing to lower.
test.runIf(process.platform === 'linux' && getPriority() < 10)(
  'searches and tables give way to pages, thread by thread',
  async () => {
    const server = await startServer({ DATA_DIR: scratchFolder(), ENDGAME_SEEDS: '20' });
    onTestFinished(() => server.stop('SIGKILL'));
    const { pid } = server.child;
    const niceness = (thread) =>
      Number(
        readFileSync(`/proc/${pid}/task/${thread}/stat`, 'utf8').split(') ')[1].split(' ')[16],
      );
    const lowered = () => readdirSync(`/proc/${pid}/task`).filter((each) => niceness(each) >= 10);
    await clientAt(server.address).start({ opponent: 'expert', first: 'north' });
    expect(niceness(pid)).toBe(getPriority());
    await expect.poll(() => lowered().length).toBe(2);
  },
);
