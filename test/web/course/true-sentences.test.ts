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
  return position.pits.slice(side * size, (side + 1) * size).flatMap((seeds, index) => {
    if (seeds === 0) return [];
    const sow = (tuzdyks) =>
      new Sowing({ ...position, tuzdyks, turn: side }, game.ring, side * size + index);
    const sowing = sow(position.tuzdyks);
    land(sowing, game.rules);
    const path = sow([-1, -1]).steps[0][2];
    const middle = path.findIndex((slot) => isTheirs(slot) && slot % size === size / 2);
    return {
      ...{ pit: index + 1, seeds, captured: sowing.captured, short: !path.some(isTheirs) },
      to: isTheirs(sowing.last) ? (sowing.last % size) + 1 : 0,
      inStore: sowing.last >= 2 * size,
      tuzdyk: sowing.remarks.includes('tuzdyk'),
      pastMiddle: middle < 0 ? 0 : path.length - middle,
    };
  });
}

const [mine, theirs] = [0, 1].map((side) => (plan) => rowOf(plan, side));
const captured = (moves) => total(moves, (move) => move.captured);
const sown = (moves) =>
  total(moves, ({ steps }) =>
    total(steps, ([kind, , path]) =>
      kind === 'sow' ? path.filter((slot) => slot >= 12).length : 0,
    ),
  );
const tuzdyks = (moves) => moves.filter(({ remarks }) => remarks.includes('tuzdyk'));
const shortSeeds = (row) => total(row, ({ short, seeds }) => (short ? seeds : 0));
const howMany = (row, test) => row.filter(test).length;
const anyReply = ({ setup, own }, count) =>
  own.at(-1).after.turn === 0 || own.at(-1).end ? 0 : mostInOneTurn(setup, own.at(-1).after, count);

// biome-ignore format: a table
const MEANINGS = [
  [/^Your turn sows (\w+) seeds? into your store$/, ({ own }) => sown(own)],
  [/^Your turn captures (\w+)/, ({ own }) => captured(own)],
  [/^The reply captures (\w+).*; another could capture (\d+)$/, (plan) => [captured(plan.reply), anyReply(plan, captured)]],
  [/^The reply sows (\w+).*; another could sow in (\d+)$/, (plan) => [sown(plan.reply), anyReply(plan, sown)]],
  [/^The reply captures (\w+)/, (plan) => anyReply(plan, captured)],
  [/^The reply sows (\w+) seeds? into their store$/, (plan) => anyReply(plan, sown)],
  [/^(\w+) of your pits 4 to 6 ends? in their pits 1 to 5$/, (plan) => howMany(mine(plan), ({ pit, to }) => pit >= 4 && to >= 1 && to <= 5)],
  [/^You keep (\w+) short pits?$/, (plan) => howMany(mine(plan), ({ short }) => short)],
  [/^Your short pits keep (\w+) seeds?$/, (plan) => shortSeeds(mine(plan))],
  [/^Their short pits keep (\w+) seeds?$/, (plan) => shortSeeds(theirs(plan))],
  [/^(?:They have|Their piles reach) (\w+) (?:such pile left|seeds? past the middle)$/, (plan) => total(theirs(plan), ({ pastMiddle }) => pastMiddle)],
  [/^(\w+) pits? of yours now ends? in your store$/, (plan) => howMany(mine(plan), ({ inStore }) => inStore)],
  [/^You (?:have|are ready to take) (\w+) (?:capture ready|seeds?)$/, (plan) => Math.max(0, ...mine(plan).map(({ captured }) => captured))],
  [/^They (?:have|are ready to take) (no|[\d, or]+)(?: capture ready)?$/, (plan) => [...new Set(theirs(plan).map(({ captured }) => captured))].filter(Boolean).sort((a, b) => b - a).join() || 0],
  [/^You have seeds in (\d+) pits?$/, (plan) => mine(plan).length],
  [/^They have seeds in (\d+) pits?$/, (plan) => theirs(plan).length],
  [/^(\w+) of your pits 1 to 3 ha(?:s|ve) seeds$/, (plan) => howMany(mine(plan), ({ pit }) => pit <= 3)],
  [/^You make (\w+) tuzdyk$/, ({ own }) => tuzdyks(own).length],
  [/^The reply makes (\w+) tuzdyk$/, (plan) => anyReply(plan, (moves) => tuzdyks(moves).length)],
  [/^You have (\w+) tuzdyk ready to make$/, (plan) => Number(mine(plan).some(({ tuzdyk }) => tuzdyk))],
  [/^You spend (no|your one) tuzdyk on their pit 1 or 2$/, ({ own }) => howMany(tuzdyks(own), ({ last }) => last % 9 < 2)],
  [/^That ends the game, and you (lose)$/, ({ over, position: { stores } }) => over && stores[0] < stores[1] && 'lose'],
];

const WORDS = { no: 0, none: 0, nothing: 0, one: 1, a: 1, 'your one': 1 };

function denied(sentence, plan) {
  const [pattern, count] = MEANINGS.find(([each]) => each.test(sentence)) ?? [];
  if (!pattern) return `nobody has read "${sentence}"`;
  const said = pattern.exec(sentence).slice(1);
  const number = `${said.map((word) => WORDS[word.toLowerCase()] ?? word)}`.replace(
    /,? or |, /g,
    ',',
  );
  return number === `${count(plan)}` ? [] : `"${sentence}", but the board has ${count(plan)}`;
}

test.each(GAMES)('$name: the board bears out what a lesson says of every answer', (game) => {
  const naming = lessonNaming(ENGLISH, game);
  const faults = exercisesOf(game).flatMap((exercise) => {
    const reading = readingOf(exercise);
    return reading.plans.flatMap((plan) => {
      const right = plan === reading.right;
      const { text } = (right ? rightFeedback : wrongFeedback)(naming, exercise, reading, plan);
      const sentences = text.slice(0, -1).replaceAll('. Another reply', '; another').split('. ');
      return sentences
        .filter((sentence) => !/^(You:|How to tell)/.test(sentence))
        .flatMap((sentence) => {
          const [, other, rest] = /^(With (?:the best pit|pit \d): )?(.*)$/.exec(sentence);
          return denied(rest, other ? (right ? reading.rival : reading.right) : plan);
        })
        .map((fault) => `${exercise.lesson} ${exercise.id} pit ${plan.pit}: ${fault}`);
    });
  });
  expect(faults).toEqual([]);
});

test('a lesson counts the seeds that change hands, and not the swing in the margin', () => {
  const [kalah] = GAMES;
  const example = exercisesOf(kalah).find(({ lesson }) => lesson === 'opening');
  const reading = readingOf(example);
  // With best play, pit 3 ends 28–20 and pit 1 ends 17–31.
  expect([matchOf(example).letters, example.costs[0]]).toEqual(['', 22]);
  expect(
    wrongFeedback(
      lessonNaming(ENGLISH, kalah),
      { ...example, role: 'exercise' },
      reading,
      reading.plans[0],
    ).lead,
  ).toBe('No, that loses 11 seeds by the end.');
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
  expect(advised.filter((each) => /pits 1 to 5/.test(tellPrompt(ENGLISH, each)))).toEqual([]);
});
