import { expect, test } from 'vitest';
import { allPuzzles } from '../../server/services/puzzles/shipped.ts';
import { mancala } from '../support/command.js';

test('mancala puzzles prints every puzzle as a JSON line', () => {
  const { status, stdout } = mancala(['puzzles']);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(status).toBe(0);
  expect(rows.map(({ id }) => id)).toEqual(allPuzzles().map(({ id }) => id));
  const keys = (goal) => Object.keys(rows.find((row) => row.goal === goal)).join(' ');
  expect(keys('win')).toBe('id game position goal line rating themes');
  expect(keys('gain')).toBe('id game position goal seeds turns line rating themes');
  expect(keys('hold')).toBe(keys('gain'));
});

test('it takes no arguments', () => {
  expect(mancala(['puzzles', 'oware'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('puzzles takes no arguments'),
  });
});
