import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { clientAt } from '../support/client.js';
import { environment, ROOT, startServer } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';

/** Needs no registry: the dependencies are linked in. `npm run bench install` installs for real. */
test('the packed files serve a game and a puzzle from any folder, with production dependencies only', async () => {
  const folder = scratchFolder();
  const packed = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const files = JSON.parse(packed)[0].files.map(({ path }) => path);
  expect(files.filter((path) => path.includes('tools/'))).toEqual([]);
  execFileSync('tar', ['-xC', folder], {
    input: execFileSync('tar', ['-c', ...files], { cwd: ROOT, maxBuffer: 1e8 }),
  });
  const { bin, dependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link);
  }

  const server = await startServer(
    {},
    { command: [process.execPath, join(folder, bin.mancala)], cwd: scratchFolder() },
  );
  onTestFinished(() => server.stop());
  const player = clientAt(server.address);
  expect((await player.get('/')).status).toBe(200);
  expect((await player.start({ opponent: 'expert', first: 'north' })).board.moves).toBe('cf');
  expect((await player.follow(player.get('/puzzles/daily'))).board.playable).not.toEqual([]);
  expect(server.output).not.toContain('"level":40');
});

test("with SQLite's binding missing, every command that needs it says what to run", () => {
  const folder = scratchFolder();
  for (const name of [
    'dist',
    'package.json',
    'node_modules/better-sqlite3/package.json',
    'node_modules/better-sqlite3/lib',
  ]) {
    cpSync(join(ROOT, name), join(folder, 'mancala', name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const env = environment({ DATA_DIR: folder });
  openDatabase(folder).close();
  for (const args of [
    ['serve'],
    ['status'],
    ['backup', folder],
    ['restore', join(folder, 'mancala.db')],
  ]) {
    expect(
      spawnSync(process.execPath, [join(folder, 'mancala/dist/main.js'), ...args], {
        env,
        encoding: 'utf8',
      }),
    ).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /^mancala: .*Run "npm rebuild better-sqlite3" in .*\/mancala\n$/,
      ),
    });
  }
});

test('the install commands and the list of changes are for this version', () => {
  const read = (path) => readFileSync(join(ROOT, path), 'utf8');
  const { version } = JSON.parse(read('package.json'));
  expect(read('docs/hosting.md').match(/mancala-[\d.]+tgz/g)).toEqual([`mancala-${version}.tgz`]);
  expect(/^## (.*)/m.exec(read('CHANGELOG.md'))[1]).toBe(version);
});

test('every locked package runs on the oldest Node that is promised, so an install warns of none', () => {
  const { engines } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const unfitFor = (node) => {
    const query = `:attr(engines, [node]):not(.optional, :semver(${node}, :attr(engines, [node])))`;
    const found = execFileSync('npm', ['query', '--package-lock-only', query], {
      cwd: ROOT,
      maxBuffer: 1e8,
    });
    return JSON.parse(found.toString()).map(({ name }) => name);
  };
  expect(unfitFor(`${engines.node.replace('>=', '')}.0`)).toEqual([]);
  expect(unfitFor('18.0.0')).toContain('better-sqlite3');
});
