import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../server/rules/game.ts';
import { ROOT } from './support/command.js';

const sources = ['server', 'views', 'public']
  .flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true }).map((path) => `${top}/${path}`),
  )
  .filter((path) => /\.(c?ts|eta|css)$/.test(path))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), 'utf8') }));

test('imports point down the layers only', () => {
  const layers = ['rules', 'records', 'ai', 'store', 'play', 'words', 'web', 'cli'];
  const upward = sources.flatMap(({ path, text }) => {
    const own = layers.indexOf(path.split('/')[1]);
    const imported = [...text.matchAll(/from '(\.[^']*)'/g)].map((found) =>
      join(path, '..', found[1]),
    );
    return own < 0
      ? []
      : imported
          .filter((to) => layers.indexOf(to.split('/')[1]) > own)
          .map((to) => `${path} → ${to}`);
  });
  expect(upward).toEqual([]);
  expect(
    sources.filter(
      ({ path, text }) => path.startsWith('server/rules') && text.includes("from 'node:"),
    ),
  ).toEqual([]);
});

test('only the rules and the tables of what each game has know a game by its id', () => {
  const naming = sources.filter(({ text }) =>
    GAME_IDS.some((id) => text.includes(`'${id}'`) || text.includes(`"${id}"`)),
  );
  expect(
    naming.map(({ path }) => path).filter((path) => !path.startsWith('server/rules/')),
  ).toEqual([
    'server/engine/registry.ts',
    'server/tools/puzzles/mine-puzzles.ts',
    'server/web/learn/content.ts',
    'server/words/ru/index.ts',
  ]);
});

test('no imports run in a circle', () => {
  const imports = new Map(
    sources.map(({ path, text }) => [
      path,
      [...text.matchAll(/^import (?!type )[^;]*?from '(\.[^']*)'/gm)].map((found) =>
        join(path, '..', found[1]),
      ),
    ]),
  );
  const cleared = new Set();
  const circleFrom = (trail) => {
    const path = trail.at(-1);
    if (trail.indexOf(path) < trail.length - 1) return trail.join(' → ');
    if (cleared.has(path)) return undefined;
    const circle = (imports.get(path) ?? [])
      .map((next) => circleFrom([...trail, next]))
      .find(Boolean);
    cleared.add(path);
    return circle;
  };
  expect(imports.get('server/rules/match.ts')).toContain('server/rules/sowing.ts');
  expect([...imports.keys()].map((path) => circleFrom([path])).filter(Boolean)).toEqual([]);
});

test('each folder of tests is named for a folder of the server', () => {
  const folders = (top) =>
    readdirSync(join(ROOT, top), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => join(entry.parentPath, entry.name).slice(join(ROOT, top).length + 1));
  const own = folders('test').filter(
    (folder) => !/^(bench|browser|stored-data|fixtures|other-browsers|support)/.test(folder),
  );
  expect(folders('server')).toEqual(expect.arrayContaining(own));
});
