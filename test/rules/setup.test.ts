import { expect, test } from 'vitest';
import { kalah } from '../../server/games/kalah.ts';
import { playLine } from '../../server/rules/line.ts';
import { formatPosition } from '../../server/rules/notation.ts';
import { seededRandom } from '../../server/rules/random.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import { matchOf } from '../support/matches.ts';
import { refusalOf } from '../support/words.ts';

const toguz = (...tuzdyks) => ({
  game: 'toguz-kumalak',
  position: `${Array.from({ length: 18 }, (_, slot) => (tuzdyks.includes(slot) ? 'x' : 5)).join('-')}-3-3-S`,
});

test.each([
  [{ seeds: 8 }, 'seeds must be 2, 3, 4, 5, 6 or 7 in Kalah, not 8'],
  [{ game: 'oware', seeds: 5 }, 'seeds must be 4 in Oware'],
  [{ game: 'oware', capture: 'empty' }, 'capture is not a rule that Oware has'],
  [{ leftovers: 'split' }, 'leftovers must be one of owner, emptied, play-on'],
  [{ position: '4-4-4-0-0-S' }, 'wrong number of pits'],
  [{ position: '4-4--4-4-4-4-4-4-4-4-4-4-0-0-S' }, 'negative count'],
  [{ position: '-4-4-4-4-4-4-4-4-4-4-4-4-0-0-S' }, 'negative count'],
  [{ position: '4-4-4-4-4-4-4-4-4-4-4-4.5-0-0-S' }, '"4.5" where a count'],
  [{ position: '4-4-4-4-4-4-4-4-4-4-4-4-0-0' }, 'side to move'],
  [{ position: '7-7-7-7-7-7-7-7-7-7-7-7-1-0-S' }, 'more seeds than Kalah can hold, which is 84'],
  [{ position: '4-x-4-4-4-4-4-4-4-4-4-4-0-0-S' }, 'Kalah has none'],
  [{ position: '0-0-0-0-0-0-4-4-4-4-4-4-0-0-N' }, 'already over'],
  [{ game: 'oware', position: '1-1-1-1-1-1-1-1-1-1-1-1-25-11-S' }, 'already over: a store holds'],
  [{ game: 'oware', position: '1-0-0-0-0-0-0-0-0-0-0-0-23-24-S' }, 'cannot feed'],
  [toguz(8), 'tuzdyk in pit 9'],
  [toguz(1, 2), 'two tuzdyks for one side'],
  [toguz(1, 10), 'mirrored pair'],
])('%j is refused: %s', (choices, cause) => {
  expect(refusalOf(() => matchOf(choices))).toContain(cause);
});

test.each([{ game: 'vai-lung-thlan' }, { leftovers: 'play-on' }])(
  'a position that names a side with no seeds starts with the other in %j',
  (choices) => {
    const { position } = matchOf({ ...choices, position: '0-0-0-0-0-0-1-2-0-0-0-0-5-5-S' });
    expect(formatPosition(position)).toBe('0-0-0-0-0-0-1-2-0-0-0-0-5-5-N');
  },
);

test.each([3, 4, 5, 6])(
  'a random board of %i seeds is mirrored, full and has no empty pit',
  (seeds) => {
    const random = seededRandom(seeds);
    const boards = Array.from(
      { length: 50 },
      () => makeSetup(kalah, { seeds, board: 'random' }, random).start.pits,
    );
    for (const pits of boards) {
      expect(pits.slice(6)).toEqual(pits.slice(0, 6));
      expect(pits.reduce((sum, count) => sum + count)).toBe(12 * seeds);
      expect(Math.min(...pits)).toBeGreaterThan(0);
    }
    expect(new Set(boards.map(String)).size).toBeGreaterThan(40);
  },
);

test.each([
  ['CFbZ', 'at move 4: "Z" is not a move'],
  ['Ca', 'at move 2: C earns South another move, so a is out of turn'],
  ['CC', 'at move 2: South plays C, which is empty'],
  ['G', 'Kalah has no pit G'],
  ['A'.repeat(10_001), 'at most 10,000 moves'],
])('an illegal line names its move, case %#', (letters, cause) => {
  expect(refusalOf(() => playLine(makeSetup(kalah), letters))).toContain(cause);
});
