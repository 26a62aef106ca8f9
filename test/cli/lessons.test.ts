import { expect, test } from 'vitest';
import { GAMES } from '../../server/games/games.ts';
import { exercisesOf } from '../../server/services/course/shipped.ts';
import { mancala } from '../support/command.js';

test('mancala lessons prints every exercise as a JSON line', () => {
  const { status, stdout } = mancala(['lessons']);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, rows.length]).toEqual([0, GAMES.flatMap(exercisesOf).length]);
  const opening = rows.filter(({ idea }) => idea === 'opening');
  expect(opening.slice(0, 2)).toMatchObject([
    { game: 'kalah', position: '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', pits: [3], exact: true },
    { game: 'kalah', position: '5-5-5-5-4-4-4-4-0-5-5-0-0-2-S', pits: [2] },
  ]);
});
