import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { attempt } from '../../../server/exercises/attempt.ts';
import { gained, leastGain, outcome, turnsPlayed } from '../../../server/exercises/goal.ts';
import { answer } from '../../../server/exercises/prover.ts';
import { matchOf } from '../../../server/exercises/puzzles/puzzle.ts';
import { GAMES, gameById } from '../../../server/games/games.ts';
import { parseLetter } from '../../../server/rules/notation.ts';
import { pick, seededRandom } from '../../../server/rules/random.ts';
import {
  allPuzzles,
  puzzleById,
  puzzleFile,
  puzzlesOf,
} from '../../../server/services/puzzles/shipped.ts';
import { flawOf, reachesByForce } from '../../../server/tools/puzzles/brute-force.ts';
import { greedOf } from '../../../server/tools/puzzles/difficulty.ts';
import { nearlySame } from '../../../server/tools/puzzles/miner.ts';
import { provePuzzle } from '../../../server/tools/puzzles/prove-puzzle.ts';

const FEWEST = { kalah: 1000, oware: 1000, 'toguz-kumalak': 1000 };

describe.each(GAMES)('$name', (game) => {
  const puzzles = puzzlesOf(game);
  const random = seededRandom(15);
  const ofKind = (kind) => puzzles.filter(({ goal }) => goal.kind === kind);
  const draw = (kind, length) => Array.from({ length }, () => pick(ofKind(kind), random));
  const sample = [
    ...draw('gain', 16),
    ...draw('win', 6),
    ...(FEWEST[game.id] ? draw('hold', 8) : []),
  ];

  test('a sample holds by brute force, and has the rating and themes that its solution gives', () => {
    for (const puzzle of sample) {
      expect(flawOf(puzzle), puzzle.id).toBeUndefined();
      expect(provePuzzle(puzzle)).toEqual(puzzle);
    }
  });

  test('at every step, a move is accepted exactly if brute force says that it reaches the goal', () => {
    const visit = (puzzle, letters) => {
      for (const pit of matchOf(puzzle, letters).legalPits()) {
        const match = matchOf(puzzle, letters);
        const reaches = match.trying(pit, () => reachesByForce(match, puzzle.goal));
        const verdict = answer(match, puzzle.goal, pit);
        expect(verdict !== 'wrong', `${puzzle.id} ${match.letters}`).toBe(reaches);
        expect(reachesByForce(match, puzzle.goal)).toBe(reaches);
        if (verdict === 'right') visit(puzzle, match.letters);
      }
    };
    for (const puzzle of sample.filter((_, index) => index % 2)) visit(puzzle, '');
  });

  test('there are enough, with short ones of both kinds, and greed fails in most', () => {
    expect(puzzles.length).toBeGreaterThanOrEqual(FEWEST[game.id] ?? 200);
    for (const kind of ['win', 'gain']) {
      const short = ofKind(kind).filter(
        (puzzle) => turnsPlayed(matchOf(puzzle, puzzle.line), puzzle.goal) <= 2,
      );
      expect(short.length, kind).toBeGreaterThanOrEqual(10);
    }
    const greed = puzzles.map((puzzle) => greedOf(matchOf(puzzle, puzzle.line[0])));
    expect(greed.filter((kind) => kind === 'takes-less').length).toBeGreaterThan(
      puzzles.length / 2,
    );
    expect(ofKind('hold').length).toBeGreaterThanOrEqual(FEWEST[game.id] ? 300 : 0);
    expect(puzzles.filter(({ rating }) => rating <= 800).length).toBeGreaterThanOrEqual(20);
  });

  test('no two are nearly the same', () => {
    const boards = puzzles.map((puzzle) => matchOf(puzzle).position.pits);
    expect(
      boards.filter((board, index) => boards.slice(0, index).some((to) => nearlySame(to, board))),
    ).toEqual([]);
  });
});

test('the files come to less than a megabyte', () => {
  expect(GAMES.reduce((sum, game) => sum + statSync(puzzleFile(game)).size, 0)).toBeLessThan(1e6);
});

test('each id finds its own puzzle, and no other text finds any', () => {
  expect(allPuzzles().filter((puzzle) => puzzleById(puzzle.id) !== puzzle)).toEqual([]);
  expect(['', 'constructor', '00000000'].map(puzzleById)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  ['kalah', 1320, '8d375c645cd0bddf'],
  ['oware', 1320, '0fa1d472ae6d9533'],
  ['cross-wari', 250, '69d9f8d474c6bee1'],
  ['vai-lung-thlan', 250, '924607486e37deef'],
  ['toguz-kumalak', 1320, '789856e7ba7be002'],
  ['mangala', 300, 'c2a768498e9fa306'],
  ['bestemshe', 300, '989681e119e80639'],
  ['ouri', 300, '994affdd22073ac0'],
  ['congkak', 400, '334b7c7182c80330'],
])('no released puzzle of %s has gone: links and progress hold their ids', (game, count, ids) => {
  const released = puzzlesOf(gameById(game)).slice(0, count);
  const digest = createHash('sha256').update(released.map(({ id }) => id).join());
  expect(digest.digest('hex').slice(0, 16)).toBe(ids);
});

test('no solution asks for a move once its goal is met and no move can miss it', () => {
  const canMiss = (match, goal) =>
    outcome(match, goal) === undefined
      ? match.legalPits().some((pit) => match.trying(pit, () => canMiss(match, goal)))
      : !outcome(match, goal);
  const idle = allPuzzles().filter((puzzle) => {
    const { goal, line } = puzzle;
    if (goal.kind === 'win') return false;
    for (let moves = ''; ; ) {
      const { pit } = parseLetter(line[moves.length]);
      const { result, match } = attempt({ setup: matchOf(puzzle).setup, moves, goal }, pit);
      if (result !== 'right') return false;
      if (gained(match) >= leastGain(goal) && !canMiss(match, goal)) return true;
      moves = match.letters;
    }
  });
  expect(idle.map(({ id }) => id)).toEqual([]);
});
