import { expect, test } from 'vitest';
import { gained, parseGoal } from '../../server/exercises/goal.ts';
import { answer, Prover, Unproven } from '../../server/exercises/prover.ts';
import { idOf, matchOf } from '../../server/exercises/puzzles/puzzle.ts';
import { gameById } from '../../server/games/games.ts';
import { flawOf } from '../../server/tools/puzzles/brute-force.ts';
import { provePuzzle } from '../../server/tools/puzzles/prove-puzzle.ts';
import { isSound } from '../../server/tools/puzzles/soundness.ts';

const taskOf = (game, position, goal) => ({
  game: gameById(game),
  position,
  goal: parseGoal(goal),
});
const OPENING = '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S';

/** Pit 6 ends in the store and leaves its own place empty. Pit 3 then ends there, opposite two seeds. */
const CHAIN = taskOf('kalah', '1-8-3-0-4-1-2-2-9-0-2-1-9-6-S', '4/1');

test('an extra move belongs to the same turn', () => {
  const match = matchOf(CHAIN);
  expect(answer(match, CHAIN.goal, 6)).toBe('right');
  expect(answer(match, CHAIN.goal, 3)).toBe('solved');
  expect([match.letters, gained(match)]).toEqual(['FC', 4]);
});

test('a wrong move is played out until the goal is missed', () => {
  const task = taskOf('vai-lung-thlan', '1-0-9-5-0-0-0-0-6-0-0-0-18-21-S', '6/2');
  const match = matchOf(task);
  expect(answer(match, task.goal, 3)).toBe('wrong');
  expect(match.letters).toMatch(/^C[a-f][A-F]$/);
  expect(gained(match)).toBeLessThan(6);
});

test('the prover gives up where it cannot prove, and such a task makes no puzzle', () => {
  const task = taskOf('oware', OPENING, 'win');
  expect(() => new Prover(matchOf(task), task.goal).reaches()).toThrow(Unproven);
  expect(provePuzzle(task)).toBeUndefined();
});

test.each(['1/1', '5/1'])(
  'a goal of %s, which several moves or none reach, makes no puzzle',
  (goal) => {
    expect(provePuzzle({ ...CHAIN, goal: parseGoal(goal) })).toBeUndefined();
  },
);

test('an id comes from the game, the position and the goal', () => {
  expect(idOf(CHAIN)).toBe('479883c4');
});

test('brute force finds each kind of flaw', () => {
  const puzzle = provePuzzle(CHAIN);
  const loose = { ...puzzle, goal: parseGoal('1/1') };
  expect(flawOf(puzzle)).toBeUndefined();
  expect(flawOf(loose)).toBe('wrong-id');
  expect(flawOf({ ...loose, id: idOf(loose) })).toBe('not-one-solution');
  expect(flawOf({ ...puzzle, line: 'FA' })).toBe('line-strays');
  expect(flawOf({ ...puzzle, line: 'F' })).toBe('line-unfinished');
});

test('a capture that invites a larger one is unsound', () => {
  // Pit 6 takes two seeds, and North's pit 6 then takes the twos that it makes in South's pits 1 to 3.
  const puzzle = provePuzzle(taskOf('oware', '1-1-1-0-4-1-1-0-0-9-9-3-9-9-S', '2/1'));
  expect(puzzle.line).toBe('F');
  expect(isSound(puzzle)).toBe(false);
});

test.each([
  ['chain', 'kalah', '0-0-2-0-2-1-0-3-1-0-1-1-18-19-S', 'win', 'FEFC'],
  ['starving', 'kalah', '0-2-0-12-12-0-0-0-0-0-1-1-13-7-S', '24/3', 'BfeCf'],
  ['sweep', 'vai-lung-thlan', '3-6-3-0-0-0-2-4-0-5-0-2-17-18-S', '3/1', 'C'],
  ['backwards', 'cross-wari', '2-1-9-0-7-7-14-0-11-2-4-8-0-7-S', '3/1', 'E'],
  ['lap', 'cross-wari', '1-1-14-13-13-0-0-5-11-8-0-4-0-2-S', '3/2', 'BcC'],
  ['sacrifice', 'cross-wari', '6-9-0-16-0-11-7-2-0-0-0-11-6-4-S', '4/2', 'AaD'],
  ['patience', 'vai-lung-thlan', '1-0-9-5-0-0-0-0-6-0-0-0-18-21-S', '6/2', 'AcD'],
  ['double-threat', 'vai-lung-thlan', '12-1-6-2-2-1-0-1-1-2-2-5-12-13-S', '3/2', 'FbE'],
])('the theme %s is read from a solution', (theme, game, position, goal, line) => {
  const puzzle = provePuzzle(taskOf(game, position, goal));
  expect(puzzle.line).toBe(line);
  expect(puzzle.themes).toContain(theme);
  expect(provePuzzle(CHAIN).themes).toEqual(['capture']);
});
