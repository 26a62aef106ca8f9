import { expect, test } from 'vitest';
import { IDEA_IDS } from '../../../server/coach/ideas/index.ts';
import { playerFor } from '../../../server/engine/registry.ts';
import { favourites, plansOf } from '../../../server/exercises/course/pupil.ts';
import { RULES_OF_THUMB } from '../../../server/exercises/course/rules-of-thumb.ts';
import { pupilAfter, syllabusOf } from '../../../server/exercises/course/syllabus.ts';
import { GAMES, gameById } from '../../../server/games/games.ts';
import { kalah } from '../../../server/games/kalah.ts';
import { endsTurn, goesAgain, turnsOf } from '../../../server/rules/line.ts';
import { Match } from '../../../server/rules/match.ts';
import { pick, seededRandom } from '../../../server/rules/random.ts';
import { makeSetup } from '../../../server/rules/setup.ts';

const matchAt = (game, position?, moves = '') =>
  new Match(makeSetup(gameById(game), { position }), moves);
const lessonsOf = (id) => syllabusOf(gameById(id)).map((lesson) => lesson.id);

test('every idea that the coach can name in one of the first five games has a lesson there', () => {
  const anywhere = ['capture', 'guard', 'attack', 'trap'];
  const withLeftovers = [...anywhere, 'run-dry', 'outlast'];
  const named = {
    kalah: [...withLeftovers, 'extra-move', 'spoil', 'prepare'],
    oware: withLeftovers,
    'toguz-kumalak': [...withLeftovers, 'tuzdyk', 'deny-tuzdyk', 'early-tuzdyk'],
    'cross-wari': anywhere,
    'vai-lung-thlan': anywhere,
  };
  // A pupil who races to empty its row by a rule of thumb plays worse, so that is told and not taught.
  expect(new Set([...Object.values(named).flat(), 'empty-first'])).toEqual(new Set(IDEA_IDS));
  for (const [game, ideas] of Object.entries(named))
    expect(lessonsOf(game)).toEqual(expect.arrayContaining(ideas));
  expect(new Set(GAMES.flatMap(({ id }) => lessonsOf(id)))).toEqual(
    new Set(Object.keys(RULES_OF_THUMB)),
  );
  expect(lessonsOf('oware').length).toBeGreaterThanOrEqual(8);
});

test.each(GAMES)('$name: a pupil sees its own turn and the reply, and no further', (game) => {
  const [random, match] = [seededRandom(3), matchAt(game.id)];
  while (!match.over && match.moves.length < 30) {
    const { letters } = match;
    const plans = plansOf(syllabusOf(game), match);
    expect(plans.map(({ pit }) => pit)).toEqual(match.legalPits());
    for (const { own, reply } of plans) {
      expect([own.length <= 5, reply.length <= 4, turnsOf([...own, ...reply]).length <= 2]).toEqual(
        [true, true, true],
      );
    }
    expect(match.letters).toBe(letters);
    match.play(pick(favourites(plans), random).pit);
  }
});

test('it looks at the reply only once it has learnt to guard', () => {
  const match = matchAt('oware', '1-2-0-0-3-1-0-1-4-0-3-2-15-16-S');
  const replies = (lesson) =>
    plansOf(pupilAfter(match.game, lesson), match).map(({ reply }) => reply.length);
  expect([replies('capture'), replies('guard')]).toEqual([
    [0, 0, 0, 0],
    [1, 1, 1, 1],
  ]);
});

test.each([
  [
    'kalah',
    '2-0-4-3-4-1-0-2-1-9-6-1-7-8-S',
    {
      prepare: 3,
      'spare-moves': 4,
      'run-dry': 10,
      outlast: 4,
      overflow: 1,
      opening: 0,
      pile: 15,
      attack: 0,
    },
  ],
  [
    'kalah',
    '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S',
    { opening: 3, overflow: 0, 'spare-moves': 3, prepare: 1 },
  ],
  [
    'oware',
    '1-1-0-3-3-0-1-2-0-0-3-2-15-17-S',
    { attack: 5, trap: 8, spread: 4, cramp: 4, 'left-pits': 2 },
  ],
  [
    'toguz-kumalak',
    '0-0-0-0-0-0-0-3-3-2-5-0-0-0-0-0-0-0-70-79-S',
    { 'aim-tuzdyk': 1, attack: 6, 'run-dry': 0 },
  ],
])('%s %s is counted as a person would', (game, text, counts) => {
  const { setup, position } = matchAt(game, text);
  const outlook = { setup, position, over: false, own: [{ side: 0, before: position }], reply: [] };
  const found = Object.keys(counts).map((rule) => [rule, RULES_OF_THUMB[rule](outlook).count]);
  expect(Object.fromEntries(found)).toEqual(counts);
});

test('what the opening lesson says of the first turn is proven, from both seats', () => {
  const book = playerFor(kalah).book();
  const match = matchAt('kalah');
  expect([book.find(match), book.find(matchAt('kalah', undefined, 'C'))]).toMatchObject([
    { pit: 3, exact: true },
    { pit: 6, exact: true },
  ]);
  const answers = () =>
    match
      .legalPits()
      .flatMap((pit) =>
        match.trying(pit, (move) =>
          endsTurn(move) ? match.trying(book.find(match).pit, goesAgain) : answers(),
        ),
      );
  expect(answers()).toEqual(Array(10).fill(true));
});
