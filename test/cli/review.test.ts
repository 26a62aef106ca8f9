import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEach } from '../../server/records/read.ts';
import { mancala } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';

const GIFT = '[Variant "Kalah"]\n[FEN "1-0-0-6-0-1-0-1-0-0-0-1-19-19-S"]\nA {mine} b *\n';
const review = (args, input?) => mancala(['review', ...args], { DATA_DIR: scratchFolder() }, input);

test('a game of the input gets a JSON line with its story and moments', () => {
  const { status, stdout } = review(['--json', '--side', 'south'], GIFT);
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    {
      moves: 'Ab',
      story: expect.stringContaining('Captures made most of the difference (North: 7, South: 0)'),
      accuracy: { south: expect.any(Number) },
      moments: [
        {
          ...{ ply: 0, pit: 1, best: expect.any(Number), cost: expect.any(Number), exact: true },
          ...{ grade: 'mistake', idea: 'guard', played: 'Ab', better: expect.any(String) },
          text: expect.stringMatching(/^After pit 1, North can capture 7 seeds with pit 2\. /),
        },
      ],
    },
  ]);
});

test('the annotated record reads back, and bad games and files are named while the rest go on', () => {
  const file = join(scratchFolder(), 'games.ogn');
  writeFileSync(file, `[Variant "Oware"]\n1. A A *\n\n${GIFT}`);
  const { status, stdout, stderr } = review(['--lang', 'fr', `${file}.none`, file]);
  expect(stderr).toMatch(
    /games\.ogn\.none: there is no such file\nmancala: .*games\.ogn: line 2, /,
  );
  const [{ match, notes }, ...more] = readEach(stdout);
  const [played, better] = notes.tree.children;
  expect([status, match.letters, more, better.letter === 'A']).toEqual([1, 'Ab', [], false]);
  expect(played.comment).toMatch(/^\? Après le trou 1, .* mine$/);
});

test('a file that is not Unicode is refused until its encoding is given', () => {
  const bytes = Buffer.from(`[North "Zoé"]\n${GIFT}`, 'latin1');
  expect(review(['--json'], bytes)).toMatchObject({ status: 1, stdout: '' });
  expect(review(['--json', '--encoding', 'windows-1252'], bytes).stdout).toContain(
    'Zoé can capture',
  );
});

test.each([
  [['--side', 'east'], '--side'],
  [['--lang', 'de'], '--lang'],
  [['--time', '0'], '--time'],
])('%j is refused with its cause', (args, cause) => {
  expect(review(args, GIFT)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test('a typed game’s title gives its game and its players', () => {
  const { stdout } = review(['--time', '1'], 'Oware: Ann vs Bo\n1. 4 4\nBo won');
  expect(stdout).toMatch(/"Oware Abapa".*"Ann".*"Bo".*"0-1"/s);
});

test('a folder is refused as a folder', () => {
  expect(review([scratchFolder()])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('that is a folder'),
  });
});

test('the story keeps to a written result', () => {
  const record = GIFT.replace('*', '1-0');
  expect(JSON.parse(review(['--json'], record).stdout).story).toMatch(
    /^South won, as recorded\. North was ahead on the board, 26–19\. The move to learn from/,
  );
});
