import { expect, test } from 'vitest';
import { countGames } from '../../server/records/read.ts';
import { RECORD_LIMITS } from '../../server/records/record.ts';
import { VOCABULARY } from '../../server/words/vocabulary.ts';
import { refusalOf } from '../support/words.ts';

test('the moves of a file are limited before any is played, with those of variations', () => {
  const game = `1. ${'A'.repeat(5000)} (${'a'.repeat(5000)}) *\n`;
  const games = RECORD_LIMITS.moves / 10_000;
  expect(refusalOf(() => countGames(`${game.repeat(games)}1. A`))).toContain(
    `line ${games + 1}: a record may hold at most 1,000,000 moves in all`,
  );
});

test.each([
  'Ann Lee,North Street,"paid, in full"\n',
  '2026-03-04 12:00:00 [info] GET /games/1 200 (4 ms)\n\n',
  'It was the best of times, and then it was not.\n',
  '1.25,3.75,98.50,12.00,7.25,44.75,5.50,16.25,3.75,98.50,12.00,7.25,44.75,5.50,16.25,8.00\n',
])('a file of %j is refused near its start', (line) => {
  const refusal = refusalOf(() => countGames(line.repeat(100_000), VOCABULARY));
  const [, at] = /^line (\d+): almost nothing up to here is a game/.exec(refusal) ?? [];
  expect(at * line.length, refusal).toBeLessThan(1_000_000);
});

test('games with more words than moves are no wrong file', () => {
  const game = `1. D d 2. E a 3. A e 4. F b\n${'South has the better of it. '.repeat(6)}\n\n`;
  expect(countGames(game.repeat(3000))).toBe(3000);
});
