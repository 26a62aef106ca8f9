import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withSeeds } from '../../../server/exercises/drills.ts';
import { GAMES } from '../../../server/games/games.ts';
import { hasFormula } from '../../../server/rules/landing.ts';
import { Match } from '../../../server/rules/match.ts';
import { mostSeeds } from '../../../server/rules/notation.ts';
import { isStore, pitOf, SOUTH } from '../../../server/rules/position.ts';
import { openingPosition } from '../../../server/rules/setup.ts';
import { clockCounter } from '../../../server/web/learn/clock.ts';
import { gameCounter } from '../../../server/web/learn/counter.ts';
import { gameWorking, tellWorking } from '../../../server/web/learn/working.ts';
import { ENGLISH } from '../../../server/words/words.ts';

const SEEDED = { seed: 37, numRuns: 1000 };

const termsOf = (side) =>
  side
    .replace(/−\s?/g, '+-')
    .split('+')
    .filter((term) => term.trim());
const worth = (side) =>
  termsOf(side).reduce(
    (total, term) => total + term.split('×').reduce((a, b) => a * Number(b), 1),
    0,
  );
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const placeWith = ({ places }, mark) =>
  places.findIndex(({ classes }) => classes.includes(mark)) + 1;

/** Each sum is true, and each number that it brings in is named beside it and is the ring's. */
function expectSound({ working, ring }) {
  for (const { part, figure, sum, why } of working) {
    const [left, right] = sum.split('=');
    expect(worth(left), sum).toBe(worth(right));
    const unnamed = numbersIn(left)
      .slice(1)
      .filter((number) => number !== 1 && !numbersIn(why).includes(number));
    expect(unnamed, `${sum}: ${why}`).toEqual([]);
    if (part === 'start') expect(figure).toBe(placeWith(ring, 'origin'));
    if (part === 'lap')
      expect([figure, numbersIn(why).includes(figure)]).toEqual([ring.places.length, true]);
    if (part === 'own') expect(numbersIn(ring.side.label)).toEqual([figure]);
    if (part === 'skip') expect(numbersIn(left).at(-1)).toBe(ring.skips.length);
  }
}

test.each(GAMES.filter(hasFormula))(
  '$name: the working leads, a step at a time, to where the rules sow',
  (game) => {
    const sowing = [
      fc.integer({ min: 1, max: game.rowLength }),
      fc.integer({ min: 1, max: mostSeeds(game) }),
    ];
    const holds = (pit, seeds) => {
      const start = withSeeds(openingPosition(game, 3, SOUTH), pit, seeds);
      const match = new Match({ game, rules: {}, start });
      fc.pre(match.legalPits().includes(pit));
      const { last } = match.play(pit);
      const counter = gameCounter(ENGLISH, game, pit, seeds);
      expectSound(counter);
      let reached = pit;
      for (const { sum } of counter.working) {
        const [left, right] = sum.split('=');
        expect(worth(termsOf(left)[0]), sum).toBe(reached);
        reached = worth(right);
      }
      const stored = isStore(start, last);
      const whose = last < game.rowLength ? 'Your' : 'Their';
      expect([counter.answer, reached]).toEqual(
        stored
          ? ['Your store', game.rowLength + 1]
          : [`${whose} pit ${reached}`, pitOf(start, last)],
      );
      expect(placeWith(counter.ring, 'goal')).toBe(counter.place);
    };
    fc.assert(fc.property(...sowing, holds), SEEDED);
  },
);

test('the clock’s working ends where a finger does', () => {
  const counts = fc.integer({ min: 3, max: 12 }).chain((size) =>
    fc.record({
      size: fc.constant(size),
      from: fc.integer({ min: 1, max: size }),
      steps: fc.integer({ min: -60, max: 60 }).filter(Boolean),
    }),
  );
  const holds = (count) => {
    const { size, from, steps } = count;
    let finger = from;
    for (let step = 0; step < Math.abs(steps); step++)
      finger = steps > 0 ? (finger % size) + 1 : finger - 1 || size;
    const counter = clockCounter(ENGLISH, count);
    const { place, ring, working } = counter;
    expectSound(counter);
    const ends = [place, placeWith(ring, 'goal'), worth(working.at(-1).sum.split('=')[1])];
    expect(ends).toEqual([finger, finger, finger]);
    // The last dot of the path lies towards that place.
    const angle = ({ x, y }) => Math.atan2(y - 160, x - 160);
    expect(Math.cos(angle(ring.drops.at(-1)) - angle(ring.places[finger - 1]))).toBeCloseTo(1);
  };
  fc.assert(fc.property(counts, holds), SEEDED);
});

test('in plain text a working has a step to a line', () => {
  const text = tellWorking(gameWorking(ENGLISH, GAMES[0], 3, 21));
  expect(text.replaceAll('\u00a0', ' ').split('\n')).toEqual([
    '3 + 21 = 24 (pit 3, plus 21 seeds)',
    '24 − 13 = 11 (one lap is 13 places)',
    '11 − 7 = 4 (your side has 7: 6 pits and your store)',
  ]);
});
