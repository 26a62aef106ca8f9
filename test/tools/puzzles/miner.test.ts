import { expect, test } from 'vitest';
import { oware } from '../../../server/games/oware.ts';
import { flawOf } from '../../../server/tools/puzzles/brute-force.ts';
import { mine } from '../../../server/tools/puzzles/miner.ts';

test('a seed gives the same puzzles each time, and another seed gives others', () => {
  const puzzles = mine(oware, 2, 7);
  expect(puzzles.map(flawOf)).toEqual([undefined, undefined]);
  expect(mine(oware, 2, 7)).toEqual(puzzles);
  expect(mine(oware, 2, 8)).not.toEqual(puzzles);
}, 60_000);
