import { expect, test } from 'vitest';
import { matchOf } from '../../../server/exercises/course/exercise.ts';
import { readingOf } from '../../../server/exercises/course/reading.ts';
import { GAMES } from '../../../server/games/games.ts';
import { land } from '../../../server/rules/last-seed.ts';
import { Sowing } from '../../../server/rules/sowing.ts';
import { exercisesOf } from '../../../server/services/course/shipped.ts';
import { lessonNaming } from '../../../server/web/board/naming.ts';
import { rightFeedback, tellPrompt, wrongFeedback } from '../../../server/web/course/sentences.ts';
import { ENGLISH } from '../../../server/words/words.ts';
import { mostInOneTurn } from '../../support/matches.ts';

/* Each sentence is read as a player would read it, and counted seed by seed on the board. */

const total = (items, count) => items.reduce((sum, item) => sum + count(item), 0);

/** What each pit of a row would do if it were played now. `to` is the other row's pit that gets the last seed. */
function rowOf({ setup: { game }, position }, side) {
  const size = game.rowLength;
  const isTheirs = (slot) => slot < 2 * size && Math.floor(slot / size) !== side;
  const row = position.pits.slice(side * size, (side + 1) * size);
  const least = game.rules.singlesLast && Math.max(...row) > 1 ? 2 : 1;
  return row.flatMap((seeds, index) => {
    if (seeds < least) return [];
    const sow = (tuzdyks) =>
      new Sowing({ ...position, tuzdyks, turn: side }, game.ring, side * size + index);
    const sowing = sow(position.tuzdyks);
    land(sowing, game.rules);
    const path = sow([-1, -1]).steps[0][2];
    return {
      ...{ pit: index + 1, seeds, captured: sowing.captured, short: !path.some(isTheirs) },
      to: isTheirs(sowing.last) ? (sowing.last % size) + 1 : 0,
      inStore: sowing.last >= 2 * size,
      tuzdyk: sowing.remarks.includes('tuzdyk'),
    };
  });
}

const [mine, theirs] = [0, 1].map((side) => (plan) => rowOf(plan, side));
const captured = (moves) => total(moves, (move) => move.captured);
const sown = (moves) =>
  total(moves, ({ steps, before }) =>
    total(steps, ([kind, , path]) =>
      kind === 'sow' ? path.filter((slot) => slot >= before.pits.length).length : 0,
    ),
  );
const tuzdyks = (moves) => moves.filter(({ remarks }) => remarks.includes('tuzdyk'));
const shortSeeds = (row) => total(row, ({ short, seeds }) => (short ? seeds : 0));
const howMany = (row, test) => row.filter(test).length;
const anyReply = ({ setup, own }, count) =>
  own.at(-1).after.turn === 0 || own.at(-1).end ? 0 : mostInOneTurn(setup, own.at(-1).after, count);

const biggest = (plan) => Math.max(0, ...mine(plan).map(({ seeds }) => seeds));
const theirRow = ({ pits }) => total(pits.slice(pits.length / 2), (seeds) => seeds);
const readyFor = (row) =>
  row
    .map(({ captured }) => captured)
    .filter(Boolean)
    .sort((a, b) => b - a);
/** Its last seed leaves every pit of theirs that has seeds at two or three, in one run that it ends. */
const isSlam = ({ own: [{ after, last, captured }] }) =>
  captured === 0 &&
  last >= 6 &&
  after.pits
    .slice(6)
    .every((seeds, at) =>
      at + 6 <= last
        ? seeds === 2 || seeds === 3 || !after.pits.slice(6, at + 7).some(Boolean)
        : seeds === 0,
    ) &&
  after.pits[last] > 1;

/** A sentence about a move, the one that says the same of another pit, and what the board has. */
// biome-ignore format: a table
const MEANINGS = [
  [/^You sow (\w+) seeds? into your store$/, /^Starting with pit N would sow (\w+) there$/, ({ own }) => sown(own)],
  [/^You capture (\w+)/, /^With pit N you would capture (\w+)$/, ({ own }) => captured(own)],
  [/^They (?:have|can capture at most) (nothing|\d+) (?:to capture|seeds?)$/, /^After pit N they could capture (\w+)$/, (plan) => anyReply(plan, captured)],
  [/^That lets them sow (\w+) seeds? into their store$/, /^After pit N they could sow (\w+) there$/, (plan) => anyReply(plan, sown)],
  [/^(\w+) of your pits 4 to 6 spills? into their row now$/, /^After pit N, (\w+)(?: of them)? would$/, (plan) => howMany(mine(plan), ({ pit, to, seeds }) => pit >= 4 && to >= 1 && seeds < 13)],
  [/^You have (\w+) spare moves? left$/, /^After pit N you would have (\w+)$/, (plan) => howMany(mine(plan), ({ short }) => short)],
  [/^You have (\w+) seeds? in pits that do not reach their row$/, /^After pit N you would have (\w+)$/, (plan) => shortSeeds(mine(plan))],
  [/^They can move (\w+) seeds? without giving you any$/, /^After pit N they could move (\w+)$/, (plan) => shortSeeds(theirs(plan))],
  [/^(?:They have|Their pits of six or more hold) (\w+) (?:pit of six or more|seeds)$/, /^After pit N they would have (\w+) (?:such pit|seeds in such pits)$/, (plan) => total(theirs(plan), ({ seeds }) => (seeds >= 6 ? seeds : 0))],
  [/^(\w+) extra moves? (?:is|are) waiting for your next turn$/, /^After pit N, (\w+) would be$/, (plan) => howMany(mine(plan), ({ inStore }) => inStore)],
  [/^You (?:have|are ready to capture) (\w+) (?:capture ready|seeds?)$/, /^After pit N you would be ready to capture (\w+)$/, (plan) => readyFor(mine(plan))[0] ?? 0],
  [/^They can get (?:.* ready, of )?(no|[\d, and]+)(?: capture ready)?$/, /^After pit N they could threaten (?:.* of )?(nothing|[\d, and]+)$/, (plan) => readyFor(theirs(plan)).join() || 0],
  [/^You have (\d+) moves? to choose from$/, /^After pit N you would have (\d+)$/, (plan) => mine(plan).length],
  [/^(?:They have seeds in|Their row is) (\w+)(?: pits?)?$/, /^After pit N (?:they would have seeds in|their row would be) (\w+)(?: pits?)?$/, (plan) => theirs(plan).length],
  [/^(?:Your pits 1 to 3 (?:are )?)?(empty|all|One|\d)(?: of your pits 1 to 3)?(?: holds? seeds)?$/, /^After pit N, (\w+) would$/, (plan) => howMany(mine(plan), ({ pit }) => pit <= 3)],
  [/^(?:You have|Your biggest pit holds) (\w+) (?:pit of ten or more|seeds)$/, /^After pit N (?:you would have|your biggest would hold) (\w+)(?: pit of ten or more)?$/, (plan) => (biggest(plan) >= 10 ? biggest(plan) : 0)],
  [/^You give them (\w+) seeds?$/, /^Pit N would give them (\w+)$/, ({ own: [{ before, after, captured }] }) => theirRow(after) + captured - theirRow(before)],
  [/^That .* so it is (no|a) grand slam/, /^Pit N would (leave them some|be a grand slam)/, (plan) => Number(isSlam(plan))],
  [/^You make (\w+) tuzdyk$/, /^Pit N would (not|make one)$/, ({ own }) => tuzdyks(own).length],
  [/^(?:They|That) (cannot|lets them) make a tuzdyk/, /^After pit N they (could not|could)$/, (plan) => anyReply(plan, (moves) => tuzdyks(moves).length)],
  [/^You have (\w+) tuzdyk ready to make$/, /^After pit N you would have (\w+)$/, (plan) => Number(mine(plan).some(({ tuzdyk }) => tuzdyk))],
  [/^(?:You|That) (do not waste|spends) your (?:one )?tuzdyk on their pit 1 or 2$/, /^Pit N would (not|spend it there)$/, ({ own }) => howMany(tuzdyks(own), ({ last }) => last % 9 < 2)],
];

// biome-ignore format: a table
const WORDS = {
  no: 0, none: 0, empty: 0, nothing: 0, not: 0, cannot: 0, 'could not': 0, 'do not waste': 0, 'leave them some': 0,
  all: 3, one: 1, a: 1, could: 1, 'lets them': 1, 'make one': 1, spends: 1, 'spend it there': 1, 'be a grand slam': 1,
};

const numberIn = (pattern, sentence) => {
  const said = pattern.exec(sentence)?.[1];
  return `${WORDS[said?.toLowerCase()] ?? said}`.replace(/,? and |, /g, ',');
};

/** What the board denies of a sentence about a plan, and of the next about another. */
function denied(text, plan, other) {
  const sentences = text.slice(0, -1).split('. ');
  if (sentences[0].startsWith('You go again') && sentences.shift() && plan.own.length < 2)
    return 'they do not go again';
  if (sentences[0].endsWith('after their reply') && sentences.shift() && plan.reply.length === 0)
    return 'they have no reply';
  const [first, second] = sentences;
  if (first === 'That ends the game, and you lose')
    return plan.over && plan.position.stores[0] < plan.position.stores[1] ? [] : first;
  // The engine's cost is checked by a test of its own.
  if (/^Pit \d (costs |is best$)/.test(first)) return [];
  const [pattern, instead, count] = MEANINGS.find(([each]) => each.test(first)) ?? [];
  if (!pattern) return `nobody has read "${first}"`;
  const said = [
    numberIn(pattern, first),
    numberIn(instead, second.replace(new RegExp(`(?<=it )${other.pit}\\b`), 'N')),
  ];
  const counted = [plan, other].map((each) => `${count(each)}`);
  return `${said}` === `${counted}` && said[0] !== said[1]
    ? []
    : `"${text}", but the board has ${counted.join(' and ')}`;
}

test.each(GAMES)('$name: the board bears out what a lesson says of every answer', (game) => {
  const naming = lessonNaming(ENGLISH, game);
  const faults = exercisesOf(game).flatMap((exercise) => {
    const reading = readingOf(exercise);
    const { plans, right, rival } = reading;
    return plans.flatMap((plan) => {
      const fault =
        plan === right
          ? denied(rightFeedback(naming, reading).text, right, rival)
          : denied(wrongFeedback(naming, exercise, reading, plan, false).text, plan, right);
      return [fault]
        .flat()
        .map((each) => `${exercise.lesson} ${exercise.id} pit ${plan.pit}: ${each}`);
    });
  });
  expect(faults).toEqual([]);
});

test('a lesson counts the seeds that change hands, and not the swing in the margin', () => {
  const [kalah] = GAMES;
  const example = exercisesOf(kalah).find(({ lesson, moves }) => lesson === 'opening' && !moves);
  const reading = { ...readingOf(example), mainFault: () => undefined, contrast: () => undefined };
  // With best play, pit 3 ends 28–20 and pit 1 ends 17–31.
  expect(example.costs[0]).toBe(22);
  expect(
    wrongFeedback(lessonNaming(ENGLISH, kalah), example, reading, reading.plans[0], true).text,
  ).toBe('Pit 1 costs 11 seeds over the rest of the game.');
});

test('the first moves of the opening are advised only where they are the best', () => {
  const asked = exercisesOf(GAMES[0]).filter(({ lesson }) => lesson === 'opening');
  const advised = asked.filter((each) => /Going (first|second)/.test(tellPrompt(ENGLISH, each)));
  const best = advised.map((each) => matchOf(each).play(each.costs.indexOf(0) + 1));
  expect(best.map(({ pit, remarks }) => [pit, remarks])).toEqual([
    [3, ['again']],
    [2, ['again']],
  ]);
  // The best first turns leave pits 4 to 6 as the later advice would not.
  expect(advised.filter((each) => /spill/.test(tellPrompt(ENGLISH, each)))).toEqual([]);
});
