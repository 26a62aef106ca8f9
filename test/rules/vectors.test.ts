import { expect, test } from 'vitest';
import { formatPosition } from '../../server/rules/notation.ts';
import { isStore } from '../../server/rules/position.ts';
import { matchOf } from '../support/matches.ts';
import { vectors } from '../support/vectors.js';

test.each([...vectors('moves'), ...vectors('more-moves')])(
  '$game $about: pit $pit of $position',
  (row) => {
    const match = matchOf(row);
    expect(match.legalPits()).toEqual(row.legal);
    const { last, after } = match.play(row.pit);
    expect(isStore(after, last) ? 'store' : last).toBe(row.last);
    expect(formatPosition(after)).toBe(row.after);
    expect(match.status()).toBe(row.status);
  },
);

test.each(['games', 'variants', 'more-games'].flatMap((name) => vectors(name)))(
  '$game game $about: $end',
  (row) => {
    const match = matchOf({ ...row, pits: row.pits?.toString() });
    expect(match.letters).toBe(row.moves);
    expect(formatPosition(match.position)).toBe(row.end);
    expect(match.status()).toBe(row.status);
  },
);

test.each([...vectors('perft'), ...vectors('more-perft')])('$game move tree', (row) => {
  const match = matchOf(row);
  const counts = row.counts.map(() => 0);
  const walk = (depth) => {
    const pits = match.legalPits();
    counts[depth] += pits.length;
    if (depth + 1 < counts.length) for (const pit of pits) match.trying(pit, () => walk(depth + 1));
  };
  walk(0);
  expect(counts).toEqual(row.counts);
});
