import { expect, test } from 'vitest';
import { attempt } from '../../server/exercises/attempt.ts';
import { resume } from '../../server/exercises/puzzles/puzzle.ts';
import { GAMES, gameById } from '../../server/games/games.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import { puzzleById } from '../../server/services/puzzles/shipped.ts';
import { SEVEN_SEEDS } from '../support/puzzles.ts';

test('an attempt gives a result and facts, and the exercise can be tried again', () => {
  const { position, goal } = gameById('kalah').tutorial.find(({ id }) => id === 'kalah.capture');
  const exercise = { setup: makeSetup(GAMES[0], { position }), moves: '', goal };
  expect([undefined, 4, 3, 1, 2].map((pit) => attempt(exercise, pit))).toMatchObject([
    { result: 'open', moves: [] },
    { result: 'illegal', moves: [], fault: { code: 'refusal.empty', pit: 4 } },
    { result: 'wrong', fault: { code: 'miss.capture', captured: 0 } },
    { result: 'wrong' },
    { result: 'solved', moves: [{ pit: 2, captured: 6 }] },
  ]);
});

test('a step towards a puzzle’s goal is right, and the last one solves it', () => {
  const puzzle = puzzleById(SEVEN_SEEDS);
  expect([attempt(resume(puzzle, ''), 5).result, attempt(resume(puzzle, '562'), 3).result]).toEqual(
    ['right', 'solved'],
  );
});

test.each(GAMES)('$name: no two steps of the tutorial share an id', ({ id }) => {
  expect(new Set(gameById(id).tutorial.map((step) => step.id)).size).toBe(
    gameById(id).tutorial.length,
  );
});
