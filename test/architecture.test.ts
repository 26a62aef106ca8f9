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

test('only the rules, the registry and the help text know a game by its id', () => {
  const naming = sources.filter(({ text }) =>
    GAME_IDS.some((id) => text.includes(`'${id}'`) || text.includes(`"${id}"`)),
  );
  expect(
    naming.map(({ path }) => path).filter((path) => !path.startsWith('server/rules/')),
  ).toEqual(['server/ai/registry.ts', 'server/web/learn/content.ts']);
});
