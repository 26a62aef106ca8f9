import { expect, test } from 'vitest';
import { formatPosition } from '../../server/rules/notation.ts';
import { matchOf } from '../support/matches.ts';

const toguz = (...tuzdyks) => ({
  game: 'toguz-kumalak',
  position: `${Array.from({ length: 18 }, (_, slot) => (tuzdyks.includes(slot) ? 'x' : 5)).join('-')}-3-3-S`,
});

test.each([
  [{ seeds: 7 }, 'seeds must be 3, 4, 5 or 6 in Kalah, not 7'],
  [{ game: 'oware', seeds: 5 }, 'seeds must be 4 in Oware'],
  [{ game: 'oware', capture: 'empty' }, 'capture is not a rule that Oware has'],
  [{ leftovers: 'split' }, 'leftovers must be one of owner, emptied, play-on'],
  [{ position: '4-4-4-0-0-S' }, 'wrong number of pits'],
  [{ position: '4-4--4-4-4-4-4-4-4-4-4-4-0-0-S' }, 'negative count'],
  [{ position: '-4-4-4-4-4-4-4-4-4-4-4-4-0-0-S' }, 'negative count'],
  [{ position: '4-4-4-4-4-4-4-4-4-4-4-4.5-0-0-S' }, '"4.5" where a count'],
  [{ position: '4-4-4-4-4-4-4-4-4-4-4-4-0-0' }, 'side to move'],
  [{ position: '6-6-6-6-6-6-6-6-6-6-6-6-1-0-S' }, 'more seeds than Kalah can hold, which is 72'],
  [{ position: '4-x-4-4-4-4-4-4-4-4-4-4-0-0-S' }, 'Kalah has none'],
  [{ position: '0-0-0-0-0-0-4-4-4-4-4-4-0-0-N' }, 'already over'],
  [{ game: 'oware', position: '1-1-1-1-1-1-1-1-1-1-1-1-25-11-S' }, 'already over: a store holds'],
  [{ game: 'oware', position: '1-0-0-0-0-0-0-0-0-0-0-0-23-24-S' }, 'cannot feed'],
  [toguz(8), 'tuzdyk in pit 9'],
  [toguz(1, 2), 'two tuzdyks for one side'],
  [toguz(1, 10), 'mirrored pair'],
])('%j is refused: %s', (choices, cause) => {
  expect(() => matchOf(choices)).toThrow(cause);
});

test.each([{ game: 'vai-lung-thlan' }, { leftovers: 'play-on' }])(
  'a position that names a side with no seeds starts with the other in %j',
  (choices) => {
    const { position } = matchOf({ ...choices, position: '0-0-0-0-0-0-1-2-0-0-0-0-5-5-S' });
    expect(formatPosition(position)).toBe('0-0-0-0-0-0-1-2-0-0-0-0-5-5-N');
  },
);
