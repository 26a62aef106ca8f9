import { expect, test } from 'vitest';
import { accuracy } from '../../server/coach/accuracy.ts';
import { doubtOf, judge, judgeMoves } from '../../server/coach/grades.ts';
import { matchOf } from '../support/matches.ts';

const analysisOf = (margins, exact) => ({
  line: [1],
  values: margins.map((margin) => ({ margin, exact })),
});
const gradeOf = (position, margins, exact) =>
  judge(matchOf({ game: 'oware', position }).position, analysisOf(margins, exact), 2).grade;

const EVEN = '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S';
const LATE = '1-1-0-0-0-1-1-1-0-0-0-1-21-21-S';

test.each([
  ['an equal move', EVEN, [0, 0], false, 'best'],
  ['a seed of noise in an estimate', EVEN, [0, -1], false, 'good'],
  ['two seeds when twenty ahead', '2-2-2-2-2-2-2-2-2-2-2-2-22-2-S', [20, 18], true, 'good'],
  ['three seeds in an even game', EVEN, [0, -3], false, 'inaccuracy'],
  ['six seeds in an even game', EVEN, [0, -6], false, 'mistake'],
  ['a proven win turned into a loss at the end', LATE, [2, -2], true, 'blunder'],
  ['ten seeds, when lost only in theory', EVEN, [-14, -24], true, 'mistake'],
])('%s', (_, position, margins, exact, grade) => {
  expect(gradeOf(position, margins, exact)).toBe(grade);
});

test.each([
  ['noise still makes no fault', 2, ['good', 'good']],
  ['a fault counts in full', 4, ['inaccuracy', 'mistake']],
])('after the long search of a doubted move, %s', (_, cost, grades) => {
  const { position } = matchOf({ game: 'oware', position: EVEN });
  const analysis = analysisOf([0, -cost], false);
  const judged = [analysis, { ...analysis, doubted: true }].map((each) => judge(position, each, 2));
  expect(judged.map(({ grade }) => grade)).toEqual(grades);
});

test('a swing in a decided game puts the move before it in doubt', () => {
  const { moves } = matchOf({ game: 'oware', moves: 'AaB' });
  const doubtWith = (later) => {
    const analyses = [30, -30, later].map((margin) => analysisOf([margin, margin], false));
    const judged = judgeMoves(moves, analyses);
    return doubtOf(0, moves, judged, judged);
  };
  expect(doubtWith(30)).toBe(0);
  expect(doubtWith(18)).toBeGreaterThan(0.05);
});

test('an estimate counts against a move only as far as the next search agrees', () => {
  const { moves } = matchOf({ game: 'oware', moves: 'Ba' });
  const first = analysisOf([0, -8], false);
  expect(judgeMoves(moves, [first, analysisOf([8], false)])[0]).toMatchObject({
    cost: 8,
    grade: 'mistake',
  });
  expect(judgeMoves(moves, [first, analysisOf([1], false)])[0]).toMatchObject({
    cost: 1,
    grade: 'good',
  });
});

test('accuracy is 100 for best moves, falls with a fault, and leaves out forced moves', () => {
  const { moves } = matchOf({ game: 'oware', moves: 'Ba' });
  const analyses = [analysisOf([0, -8], true), analysisOf([8, 3], true)];
  expect(accuracy(0, moves, analyses)).toBeLessThan(20);
  expect(accuracy(1, moves, analyses)).toBe(100);
  expect(accuracy(1, moves, [analyses[0], analysisOf([8], true)])).toBeUndefined();
});
