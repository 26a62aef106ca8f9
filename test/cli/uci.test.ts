import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { mancala, ROOT } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';

function talk(lines, args = []) {
  const { status, stdout } = mancala(
    ['uci', ...args],
    { DATA_DIR: scratchFolder() },
    lines.join('\n'),
  );
  expect(status).toBe(0);
  return stdout.trim().split('\n');
}

const bestMoves = (said) =>
  said.filter((line) => line.startsWith('bestmove')).map((line) => line.slice(9));

test('it shakes hands, passes over what it does not know, and plays Oware', () => {
  expect(
    talk([
      'uci',
      'ucinewgame',
      '',
      'xyzzy',
      'isready\r',
      'position startpos moves FfE',
      'go depth 6 movetime 9000',
    ]),
  ).toEqual([
    'id name Mancala',
    'option name OwnBook type check default true',
    'uciok',
    'readyok',
    expect.stringMatching(/^info score cp -?\d+ nodes \d+ time \d+ pv [a-f]$/),
    expect.stringMatching(/^bestmove [a-f]$/),
  ]);
});

test('it finds a winning capture, for either side', () => {
  const said = talk([
    'position fen 1-1-1-0-0-2-1-2-0-0-0-1-20-19-S',
    'go movetime 50',
    'position fen 1-2-0-0-0-1-1-1-1-0-0-2-19-20-N',
    'go nodes 5000',
  ]);
  expect(bestMoves(said)).toEqual(['F', 'f']);
});

test('in Kalah it gives one move of a turn, from the book unless that is turned off', () => {
  const said = talk(
    ['go nodes 2000', 'setoption name OwnBook value false', 'go nodes 2000'],
    ['--game', 'kalah'],
  );
  expect(said.slice(0, 2)).toEqual([expect.stringContaining('score cp 800'), 'bestmove C']);
  expect(said[2]).not.toContain('nodes 0 ');
});

test('a bad position names its fault, and leaves the last good one', () => {
  const said = talk([
    'position startpos moves A',
    'position startpos moves AA',
    'position startpos moves A?',
    'position fen 1-2-3-S',
    'position',
    'go movetime soon depth 2',
  ]);
  expect(said.slice(0, 4)).toEqual([
    expect.stringMatching(/^info string .*North/),
    expect.stringMatching(/^info string .*"\?"/),
    expect.stringMatching(/^info string .*14/),
    expect.stringMatching(/^info string ./),
  ]);
  expect(bestMoves(said)).toEqual([expect.stringMatching(/^[a-f]$/)]);
});

test('a finished game has no move', () => {
  expect(talk(['position fen 1-1-1-0-0-2-1-2-0-0-0-1-20-19-S moves F', 'go'])).toEqual([
    'info string The game is over.',
    'bestmove 0000',
  ]);
});

test.each(['infinite', 'ponder'])(
  'go %s answers only after stop, even with nothing to think about',
  async (how) => {
    const child = spawn(process.execPath, [`${ROOT}dist/main.js`, 'uci'], {
      env: { DATA_DIR: scratchFolder(), ENDGAME_SEEDS: '6' },
    });
    onTestFinished(() => child.kill());
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const next = async () => (await lines.next()).value;
    for (const position of ['startpos moves Aa', 'fen 0-0-0-0-0-1-1-0-0-0-0-1-23-22-S']) {
      child.stdin.write(`position ${position}\ngo ${how}\nisready\n`);
      expect(await next()).toBe('readyok');
      await setTimeout(200);
      child.stdin.write('isready\nstop\n');
      expect([await next(), await next(), await next()]).toEqual([
        'readyok',
        expect.stringMatching(/^info /),
        expect.stringMatching(/^bestmove [A-F]$/),
      ]);
    }
    child.stdin.write('quit\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  },
);
