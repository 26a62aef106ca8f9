import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mancala } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';
import { seedsInPits, vectors } from '../support/vectors.js';

const analyse = (args, input?, DATA_DIR = scratchFolder()) =>
  mancala(['analyse', ...args], { DATA_DIR }, input);
const rows = vectors('kalah-values')
  .filter(({ position }) => seedsInPits(position) <= 16)
  .slice(0, 8);

test('each line of input gets a JSON line with its proven value, after the table is built', () => {
  const folder = scratchFolder();
  const input = `\ufeff${rows.map(({ position }) => position).join('\r\n')}\r\n\r\n`;
  const { status, stdout } = analyse(['--time', '0', '--json'], input, folder);
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, lines.length, readdirSync(folder)]).toEqual([0, 8, ['kalah-8.endgames']]);
  rows.forEach(({ position, margins }, index) => {
    const margin = Math.max(...margins.filter((value) => value !== null));
    const number = expect.any(Number);
    expect(lines[index]).toEqual({
      position,
      margin,
      exact: true,
      pit: number,
      nodes: number,
      ms: number,
    });
    expect(margins[lines[index].pit - 1]).toBe(margin);
  });
});

test('house rules and other games, in words', () => {
  expect(
    analyse(['--capture', 'empty', '--time', '0', `${'2-'.repeat(12)}0-0-S`]).stdout,
  ).toContain('for +10, proven');
  expect(analyse(['--game', 'oware', '--time', '20', `${'4-'.repeat(12)}0-0-N`]).stdout).toMatch(
    /North plays pit \d for about .*an estimate/,
  );
});

test.each([
  [['4-4-S'], 'wrong number of pits'],
  [['-1-4-4-4-4-4-4-4-4-4-4-4-0-0-S'], 'negative count'],
  [['--game', 'go'], 'game must be one of'],
  [['--game', 'oware', '--capture', 'empty'], 'not a rule that Oware has'],
  [['--time', 'soon'], '--time must be'],
  [['--depth', '3'], "Unknown option '--depth'"],
])('analyse %j fails and names the cause', (args, cause) => {
  expect(analyse(args, '')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test("PlayStrategy's form of a position is read, by uci too", () => {
  const position = '3S,6S,2,14S,1S/1,1S,1,2S,2S,1S 2 16 S 13';
  const { stdout } = analyse(['--game', 'oware', '--time', '1', '--json', position]);
  expect(JSON.parse(stdout).position).toBe('0-1-0-2-2-1-1-14-0-0-6-3-2-16-S');
  const input = `position fen ${position}\ngo depth 1`;
  expect(mancala(['uci'], { DATA_DIR: scratchFolder() }, input).stdout).toMatch(
    /^info score.*\nbestmove [BDEF]/,
  );
});

test('a bad position does not stop the rest', () => {
  expect(analyse(['nonsense', rows[0].position])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('proven'),
  });
});

test('--help, --version and an unknown command', () => {
  expect(mancala(['--help']).stdout).toContain('restore FILE');
  expect(mancala(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(mancala(['dance'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a command'),
  });
});
