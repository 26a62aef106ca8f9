import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { clientAt } from '../support/client.js';
import { environment, ROOT, startServer } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';

const manifest = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
const LOCKED = manifest('package-lock.json').packages;
const SQLITE = 'node_modules/better-sqlite3';

/** Needs no registry: better-sqlite3 is linked in. `npm run bench install` installs for real. */
test('the packed files serve a game and a puzzle from any folder, with the locked production dependencies only', async () => {
  const folder = scratchFolder();
  const packed = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  const files = JSON.parse(packed)[0].files.map(({ path }) => path);
  expect(files.filter((path) => /^(?!node_modules).*tools\//.test(path))).toEqual([]);
  execFileSync('tar', ['-xC', folder], {
    input: execFileSync('tar', ['-cT-'], { cwd: ROOT, input: files.join('\n'), maxBuffer: 1e8 }),
  });
  const { bin } = manifest('package.json');
  symlinkSync(join(ROOT, SQLITE), join(folder, SQLITE));
  for (const [path, { dev, optional, version }] of Object.entries(LOCKED)) {
    const file = join(folder, path, 'package.json');
    const found = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).version : undefined;
    if (found || !optional) expect(found, path).toBe(dev ? undefined : version);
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

test('every locked package runs on the oldest Node of each line that is promised, so an install warns of none', () => {
  const unfitFor = (node) => {
    const query = `:attr(engines, [node]):not(.optional, :semver(${node}, :attr(engines, [node])))`;
    const found = execFileSync('npm', ['query', '--package-lock-only', query], {
      cwd: ROOT,
      maxBuffer: 1e8,
    });
    return JSON.parse(found.toString()).map(({ name }) => name);
  };
  expect(manifest('package.json').engines.node).toBe('^20.19 || ^22.13 || >=24 <24.19 || ^26.4');
  for (const node of ['20.19.0', '22.13.0', '24.0.0', '26.4.0']) expect(unfitFor(node)).toEqual([]);
  expect(unfitFor('18.0.0')).toContain('better-sqlite3');
});

test('the image is built and run on Node 26, where a compiled SQLite does not abort', () => {
  const images = readFileSync(join(ROOT, 'Dockerfile'), 'utf8').match(/(?<=^FROM )\S+/gm);
  expect(images).toEqual(['node:26-bookworm', 'node:26-bookworm-slim']);
});

// npm runs no install script of a bundled package, and ignores a shrinkwrap in a packed file.
test('better-sqlite3 is pinned, and all else is bundled, even what better-sqlite3 needs', () => {
  const { dependencies } = manifest('package.json');
  const loose = Object.keys(LOCKED).filter((path) => !LOCKED[path].dev && !LOCKED[path].inBundle);
  expect(loose).toEqual(['', SQLITE]);
  expect(dependencies['better-sqlite3']).toBe(LOCKED[SQLITE].version);
  expect(dependencies['@fastify/static']).toBe('10.1.3');
  expect(Object.values(LOCKED).filter((each) => each.resolved)).toEqual([]);
});
