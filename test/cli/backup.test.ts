import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { MIGRATIONS } from '../../server/store/migrations/index.ts';
import { backUp } from '../../server/store/upkeep/backup.ts';
import { clientAt } from '../support/client.js';
import { mancala, ROOT } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';
import { fixture } from '../support/vectors.js';
import { serve } from './serving.ts';

function emptySite(migrations = MIGRATIONS) {
  const folder = scratchFolder();
  openDatabase(folder, migrations).close();
  return folder;
}

function siteOfSchema(version) {
  const folder = scratchFolder();
  copyFileSync(fixture(`schemas/${version}.db`), join(folder, 'mancala.db'));
  return folder;
}

const freeName = () => join(scratchFolder(), 'copy.db');
const failure = (cause) => ({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });

test('backup works while people play; restore waits for a stop, checks, and keeps what it replaces', async () => {
  const env = { DATA_DIR: scratchFolder() };
  const copy = freeName();
  const { server, player } = await serve(env);
  await player.start({ opponent: 'human' });
  await player.move(1);
  expect(mancala(['backup', copy], env).stdout).toBe(`Backed up 1 player and 1 game to ${copy}.\n`);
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
  const copy = freeName();
  openDatabase(env.DATA_DIR).close();
  mancala(['backup', copy], env);
  writeFileSync(join(env.DATA_DIR, 'mancala.db'), 'ruined, and long enough to have a header');
  const kept = /kept as (.*)\.$/m.exec(mancala(['restore', copy], env).stdout)[1];
  expect(readFileSync(kept, 'utf8')).toContain('ruined');
  expect(() => openDatabase(env.DATA_DIR).close()).not.toThrow();
});

test('restore reads a backup from standard input, and leaves nothing else behind', () => {
  const DATA_DIR = scratchFolder();
  const { file, census } = backUp(siteOfSchema(2), freeName());
  expect(mancala(['restore', '-'], { DATA_DIR }, '')).toMatchObject(
    failure('Standard input is empty'),
  );
  expect(mancala(['restore', '-'], { DATA_DIR }, readFileSync(file)).stdout).toContain(
    `Restored ${census.players} player`,
  );
  expect(readdirSync(DATA_DIR)).toEqual(['mancala.db']);
});

test('a backup that this user may not read is said to be so', () => {
  const { file } = backUp(emptySite(), freeName());
  chmodSync(file, 0);
  // Root reads anything, so it becomes nobody once the code is loaded.
  const script = `const { restore } = await import('./dist/store/upkeep/restore.js');
    if (process.getuid() === 0) process.setuid(65534);
    restore(...process.argv.slice(1));`;
  const args = ['--input-type=module', '--eval', script, scratchFolder(), file];
  const { stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  expect(stderr).toContain(`Cannot read ${file}`);
});

describe('a backup to a file', () => {
  test.each([
    ['the backup of another site', (file) => backUp(emptySite(), file)],
    ['the backup of another site of schema 1', (file) => backUp(siteOfSchema(1), file)],
    ['a letter', (file) => writeFileSync(file, 'Dear Ama')],
    ['an empty file', (file) => writeFileSync(file, '')],
    ["another program's database", (file) => new Sqlite(file).exec('CREATE TABLE t (c)').close()],
    [
      'a copy of this site that a server has used',
      (file, site) => copyFileSync(join(site, 'mancala.db'), file),
    ],
    ['a link to the live database', (file, site) => symlinkSync(join(site, 'mancala.db'), file)],
  ])('leaves %s alone', (_, make) => {
    const [site, folder] = [emptySite(), scratchFolder()];
    const file = join(folder, 'copy.db');
    make(file, site);
    const before = readFileSync(file);
    expect(mancala(['backup', file], { DATA_DIR: site })).toMatchObject(failure(`${file} is`));
    expect([readFileSync(file).equals(before), readdirSync(folder)]).toEqual([true, ['copy.db']]);
  });

  test('replaces its own, through a link too, and touches no file beside it', () => {
    const [site, file, link] = [siteOfSchema(2), freeName(), freeName()];
    writeFileSync(`${file}.part`, 'mine');
    expect(backUp(site, file).census.games).toBeGreaterThan(0);
    symlinkSync(file, link);
    openDatabase(site).exec('DELETE FROM players').close();
    backUp(site, link);
    expect(new Sqlite(file).prepare('SELECT 1 FROM games').all()).toEqual([]);
    expect([lstatSync(link).isSymbolicLink(), existsSync(`${file}.part`)]).toEqual([true, true]);
  });

  test('knows its own of schema 1, which has no name, before and after the upgrade', () => {
    const [site, file] = [siteOfSchema(1), freeName()];
    const { census } = backUp(site, file);
    expect(() => backUp(emptySite(MIGRATIONS.slice(0, 1)), file)).toThrow('is not a backup of');
    expect(backUp(site, file).census).toEqual(census);
    openDatabase(site).close();
    expect(backUp(site, file).census).toEqual(census);
  });
});

test("a folder gets dated copies, and --keep removes only this site's older ones", () => {
  const [DATA_DIR, folder] = [emptySite(), scratchFolder()];
  const dated = (year) => join(folder, `mancala-${year}-01-01T00-00-00.000Z.db`);
  writeFileSync(dated(2001), 'not a backup');
  backUp(emptySite(), dated(2002));
  for (const file of [dated(2003), dated(2004), dated(2005), join(folder, 'by-hand.db')]) {
    backUp(DATA_DIR, file);
  }
  const others = [dated(2001), dated(2002), join(folder, 'by-hand.db')];
  const files = () => new Set(readdirSync(folder).map((name) => join(folder, name)));
  const first = backUp(DATA_DIR, folder).file;
  expect(files().size).toBe(7);

  const { stdout } = mancala(['backup', '--keep', '3', folder], { DATA_DIR });
  const [, second] = /to (.*)\.\nRemoved 2 older copies/.exec(stdout);
  expect(files()).toEqual(new Set([...others, dated(2005), first, second]));

  backUp(DATA_DIR, dated(2999));
  const last = backUp(DATA_DIR, folder, 1).file;
  expect(files()).toEqual(new Set([...others, last]));
});

test.each([
  [['--keep', '0', '.'], '--keep must be'],
  [['--keep', '2', 'nowhere'], '--keep goes with a folder'],
  [['nowhere/'], 'nowhere/ does not exist'],
  [['--json', 'nowhere/'], '--json does not go with backup'],
  [[], 'backup takes one FILE or FOLDER'],
])('backup %j fails and names the cause', (args, cause) => {
  expect(mancala(['backup', ...args], { DATA_DIR: emptySite() })).toMatchObject(failure(cause));
});

describe('status', () => {
  const status = (DATA_DIR) => JSON.parse(mancala(['status', '--json'], { DATA_DIR }).stdout);

  test('counts players who stored something and games with a move, running or not', async () => {
    const { server, player, DATA_DIR } = await serve();
    await clientAt(server.address).get('/');
    for (const game of ['kalah', 'oware']) {
      await player.start({ game });
      await player.move(1);
    }
    const use = { dataDir: DATA_DIR, players: 1, games: 2, gamesThisWeek: 2 };
    expect(status(DATA_DIR)).toMatchObject({ ...use, running: true });
    expect(mancala(['status'], { DATA_DIR }).stdout).toMatch(/running.*Players +1\nGames +2/s);
    await server.stop();
    const stopped = status(DATA_DIR);
    expect(stopped).toMatchObject({ ...use, running: false });
    expect(stopped.bytes).toBeGreaterThanOrEqual(lstatSync(join(DATA_DIR, 'mancala.db')).size);
  });

  test.each(MIGRATIONS.map((_, index) => index + 1))(
    'reads schema %i, and leaves it as it is',
    (schema) => {
      const site = siteOfSchema(schema);
      expect(status(site)).toMatchObject({ schema, games: expect.toSatisfy((games) => games > 0) });
      const after = readFileSync(join(site, 'mancala.db'));
      expect(after.equals(readFileSync(fixture(`schemas/${schema}.db`)))).toBe(true);
    },
  );

  test('from the wrong folder, says so and makes nothing', () => {
    const DATA_DIR = join(scratchFolder(), 'data');
    expect(mancala(['status'], { DATA_DIR })).toMatchObject(failure('There is no database'));
    expect(existsSync(DATA_DIR)).toBe(false);
  });
});
