import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Table } from '../../server/engine/endgames/table.ts';
import { PACKED_ENDGAMES } from '../../server/engine/packed/endgames.ts';
import { Tables } from '../../server/engine/tables/tables.ts';
import { kalah } from '../../server/games/kalah.ts';
import { scratchFolder } from '../support/folders.ts';
import { matchOf } from '../support/matches.ts';

const truth = Buffer.from(
  Table.empty(PACKED_ENDGAMES, 9).fill(PACKED_ENDGAMES, { game: kalah, rules: {} }, 9).values,
);

async function firstUse(dataDir, rules = {}) {
  const log = [];
  const { table, done } = new Tables(dataDir, 9, (_, message) => log.push(message)).for(
    matchOf(rules).setup,
  );
  await done;
  return {
    log: log.join('\n'),
    seeds: table.seeds,
    right: truth.equals(Buffer.from(table.values)),
  };
}

test('16 seeds is 30.4 million positions', () => {
  expect(PACKED_ENDGAMES.size(16)).toBe(30_421_755);
});

test('a table is built on first use with progress in the log, and read from its file after that', async () => {
  const dataDir = scratchFolder();
  expect(await firstUse(dataDir)).toEqual({
    log: expect.stringContaining('9 of 9 seeds, 100%'),
    seeds: 9,
    right: true,
  });
  expect(await firstUse(dataDir)).toEqual({ log: '', seeds: 9, right: true });
});

test.each([
  ['a changed byte', (file) => writeFileSync(file, readFileSync(file).fill(99, 5000, 5001))],
  ['a short file', (file) => writeFileSync(file, readFileSync(file).subarray(0, 1000))],
  [
    'the table of other rules',
    (file) => copyFileSync(file.replace('-9.', '-capture-empty-9.'), file),
  ],
])('%s is noticed and rebuilt', async (_, damage) => {
  const dataDir = scratchFolder();
  await firstUse(dataDir);
  expect((await firstUse(dataDir, { capture: 'empty' })).right).toBe(false);
  damage(join(dataDir, 'kalah-9.endgames'));
  expect(await firstUse(dataDir)).toMatchObject({
    log: expect.stringContaining('damaged'),
    right: true,
  });
  expect(await firstUse(dataDir)).toMatchObject({ log: '', right: true });
});

test('a table that cannot be cached is still used', async () => {
  const used = await firstUse('/dev/null/cache');
  expect(used).toMatchObject({ log: expect.stringContaining('could not be cached'), right: true });
});
