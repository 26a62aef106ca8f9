import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { oware } from '../../server/games/oware.ts';
import { playLine } from '../../server/rules/line.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import { environment, MAIN, mancala, ROOT } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';

const isReport = (line) => line?.startsWith('info score');

/** What it says, without the reports that a later one of the same search replaces. */
function talk(lines, args = []) {
  const { status, stdout } = mancala(
    ['uci', ...args],
    { DATA_DIR: scratchFolder() },
    lines.join('\n'),
  );
  expect(status).toBe(0);
  const said = stdout.trim().split('\n');
  return said.filter((line, at) => !(isReport(line) && isReport(said[at + 1])));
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
    expect.stringMatching(/^info score cp -?\d+ nodes \d+ time \d+ pv ([a-f][A-F]){4}$/),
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
    let reports = 0;
    const next = async () => {
      for (; ; reports++) {
        const { value } = await lines.next();
        if (!isReport(value)) return value;
      }
    };
    for (const position of ['startpos moves Aa', 'fen 0-0-0-0-0-1-1-0-0-0-0-1-23-22-S']) {
      reports = 0;
      child.stdin.write(`position ${position}\ngo ${how}\nisready\n`);
      expect(await next()).toBe('readyok');
      await setTimeout(200);
      child.stdin.write('isready\nstop\n');
      expect([await next(), await next()]).toEqual([
        'readyok',
        expect.stringMatching(/^bestmove [A-F]$/),
      ]);
      expect(reports).toBeGreaterThan(0);
    }
    child.stdin.write('quit\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  },
);

test('it reports whole legal lines while it thinks, and plays the first move of the last', () => {
  const input = 'setoption name OwnBook value false\nposition startpos moves Aa\ngo nodes 1000000';
  const said = mancala(['uci'], { ENDGAME_SEEDS: '0' }, input).stdout.trim().split('\n');
  const lines = said.filter(isReport).map((line) => line.split(' pv ')[1]);
  expect(lines.length).toBeGreaterThan(2);
  for (const line of lines) expect(playLine(makeSetup(oware), `Aa${line}`).moves).toHaveLength(10);
  expect(said.at(-1)).toBe(`bestmove ${lines.at(-1)[0]}`);
});

test.each([
  ['in the user’s cache', (home) => ({ HOME: home }), '.cache/mancala'],
  ['where XDG says', (home) => ({ HOME: home, XDG_CACHE_HOME: `${home}/x` }), 'x/mancala'],
  ['in DATA_DIR if that is set', (home) => ({ HOME: home, DATA_DIR: `${home}/d` }), 'd'],
  ['nowhere if that cannot be written', (home) => ({ HOME: `${home}/file` })],
  ['nowhere if there is no home', () => ({})],
])('commands play from any folder, and keep their tables %s', (_, settings, kept?) => {
  const [cwd, home] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(home, 'file'), '');
  const run = (args, input) =>
    spawnSync(process.execPath, [MAIN, ...args], {
      env: environment({ ...settings(home), ENDGAME_SEEDS: '4' }),
      ...{ cwd, input, encoding: 'utf8' },
    });
  expect(run(['uci'], 'go depth 2')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('bestmove'),
  });
  const position = '1-1-1-0-0-2-1-2-0-0-0-1-20-19-S';
  expect(run(['analyse', '--game', 'oware', '--time', '20'], position).status).toBe(0);
  expect(readdirSync(cwd)).toEqual([]);
  const tables = readdirSync(home, { recursive: true }).filter((name) => /endgames$/.test(name));
  expect(tables).toEqual(kept ? [`${kept}/oware-4.endgames`] : []);
});
