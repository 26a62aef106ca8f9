import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../server/games/games.ts';
import { ROOT } from './support/command.js';

const sources = ['server', 'views', 'public']
  .flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true }).map((path) => `${top}/${path}`),
  )
  .filter((path) => /\.(c?ts|eta|css)$/.test(path))
  .map((path) => {
    const text = readFileSync(join(ROOT, path), 'utf8');
    const named = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name);
    const imports = named.map((name) => (name.startsWith('.') ? join(path, '..', name) : name));
    return { path, text, imports };
  });

/** All that each folder holds, lowest first. A part may import only itself and those before it. */
const ORDERS = {
  server:
    'lists.ts paths.ts operator.ts rules games data records engine coach exercises tournaments store services words web cli main.ts tools',
  'server/engine':
    'thread-priority.ts rungs.ts expert.ts assembly boards network endgames search packed registry.ts levels jobs.ts tables pool',
};

const importsOf = (pattern) =>
  sources
    .filter(({ path }) => pattern.test(path))
    .flatMap(({ path, imports }) => imports.map((to) => ({ path, to })));

test.each(Object.entries(ORDERS))(
  '%s has no unknown part, and its imports point down',
  (top, list) => {
    const order = list.split(' ');
    expect(readdirSync(join(ROOT, top)).sort()).toEqual(order.toSorted());
    const rank = (path) => order.indexOf(path.slice(top.length + 1).split('/')[0]);
    const within = importsOf(new RegExp(`^${top}/`)).filter(({ to }) => to.startsWith(`${top}/`));
    expect(within.length).toBeGreaterThan(50);
    expect(within.filter(({ path, to }) => rank(to) > rank(path))).toEqual([]);
  },
);

/** These files, and all that loading them loads. */
function loadedBy(paths) {
  const reached = new Set(paths);
  for (const path of reached) {
    const { text = '' } = sources.find((source) => source.path === path) ?? {};
    for (const [, name] of text.matchAll(/^(?:import|export) (?!type )[^;=]*?from '([^']*)'/gm)) {
      reached.add(name.startsWith('.') ? join(path, '..', name) : name);
    }
  }
  return [...reached];
}

test('the pure layers reach no file, thread or database, even through another', () => {
  const pure = sources.filter(({ path }) =>
    /^server\/(rules|games|records|coach|exercises|tournaments)\//.test(path),
  );
  const outside = loadedBy(pure.map(({ path }) => path)).filter((to) => !to.startsWith('server/'));
  expect([...new Set(outside)].sort()).toEqual([
    '@exodus/bytes/encoding.js',
    'edmonds-blossom-fixed',
    'node:buffer',
    'node:crypto',
    'tiebreak',
  ]);
});

test('only the store speaks to SQLite, and the commands that need no database do not load it', () => {
  const reached = loadedBy(['settings', 'analyse', 'uci'].map((name) => `server/cli/${name}.ts`));
  expect(reached).toContain('server/engine/registry.ts');
  expect(reached.filter((path) => path.startsWith('server/store/'))).toEqual([]);
  const speakers = importsOf(/^server\//).filter(({ to }) => to === 'better-sqlite3');
  expect(new Set(speakers.map(({ path }) => path.split('/')[1]))).toEqual(new Set(['store']));
});

test('only a game’s own file, and what exists for that game alone, knows it by name', () => {
  const isNamed = ({ text, imports }) =>
    GAME_IDS.some(
      (id) => new RegExp(`['"]${id}['"]`).test(text) || imports.includes(`server/games/${id}.ts`),
    );
  const naming = sources.filter(
    (source) => !source.path.startsWith('server/games/') && isNamed(source),
  );
  expect(naming.map(({ path }) => path).sort()).toEqual([
    // These speak the formats of other programs, each of which has its own games.
    'server/cli/uci.ts',
    'server/records/dialects/book.ts',
    'server/records/dialects/playok.ts',
    'server/records/plain.ts',
    // Russian has words of its own for one game.
    'server/words/ru/index.ts',
  ]);
  expect(sources.filter(({ text }) => /=== 'avalanche'|!== 'avalanche'/.test(text))).toEqual([]);
});

test('each folder of tests is named for a folder of the server', () => {
  const folders = (top) =>
    readdirSync(join(ROOT, top), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => join(entry.parentPath, entry.name).slice(join(ROOT, top).length + 1));
  const own = folders('test').filter(
    (folder) => !/^(bench|browser|fixtures|other-browsers|stored-data|support)/.test(folder),
  );
  expect(folders('server')).toEqual(expect.arrayContaining(own));
});
