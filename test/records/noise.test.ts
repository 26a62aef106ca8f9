import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../server/rules/errors.ts';
import { formatSetup } from '../../server/rules/setup.ts';
import { ENGLISH } from '../../server/words/words.ts';
import '../support/matches.ts';
import { CASES, file, readAll } from './reading.ts';

const RECORDS = [
  // More words in a sentence that gives the result make it another sentence.
  ...CASES.filter((row) => !row.error).map((row) => [
    file(row.file).replace(/.* won$/m, ''),
    row.game,
  ]),
  ['3\n6\n2\n1\n5', 'kalah'],
  ['C\nF\nb\na\nE\n1-0', 'kalah'],
  ['1.\n4\n4\n2.\n5\n1\n0-1\n1. 3 3', 'oware'],
  ['76\n98\n66\n87', 'toguz-kumalak'],
  ['4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\nf\nF', 'oware'],
];

const WORDS = ['nice', 'Well played', 'time', 'хорошо', 'déjà vu', 'OK', 'South', 'defeat', 'Wow!'];
const anyWords = fc.constantFrom(...WORDS);
const anyRemark = fc.constantFrom(...WORDS, 'a bad idea', 'see move 3', 'won 1-0', 'the "trap"');
const anyNoise = fc.oneof(
  anyWords,
  anyWords.map((words) => `\n${words}\n`),
  fc.tuple(fc.constantFrom('()', '[]', '{}'), anyRemark).map(([b, words]) => b[0] + words + b[1]),
  fc.constantFrom('\n\n', '\n \n\n', ...'()[]{}'),
);

const games = (text, game) =>
  readAll(text, game).map(({ match, status }) => [formatSetup(match.setup), match.letters, status]);

test('words, brackets and blank lines give the same games or a named error', () => {
  const outcomes = { same: 0, refused: 0 };
  const noise = fc.array(fc.tuple(fc.nat(), anyNoise), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...RECORDS), noise, ([text, game], added) => {
      const gaps = ['', ...text.split(/(?<=\s)/)];
      for (const [at, piece] of added) gaps[at % gaps.length] += ` ${piece} `;
      const noisy = gaps.join('');
      // A pair of brackets round moves makes them a remark, as it should.
      fc.pre(added.filter(([, piece]) => piece.length === 1).length < 2);
      let read = [];
      try {
        read = games(noisy, game);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(ENGLISH.tell(error.fact)).toMatch(/^line \d+/);
        outcomes.refused++;
        return;
      }
      expect(read, noisy).toEqual(games(text, game));
      outcomes.same++;
    }),
    { numRuns: 2000 },
  );
  expect(Math.min(outcomes.same, outcomes.refused)).toBeGreaterThan(400);
});
