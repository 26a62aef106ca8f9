import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { environment, MAIN } from '../support/command.js';
import { scratchFolder } from '../support/folders.ts';

const ENDING = '0-0-0-0-0-3-0-0-0-0-0-1-20-20-S';
/** Its value is never proven, so a search of it with no limit does not end. */
const ENDLESS = `${'4-'.repeat(12)}0-0-S`;

const TALKERS = [
  ['uci', [], 'uci\nisready\ngo infinite\n'],
  ['analyse', ['--game', 'oware', '--time', '0', ENDING, ENDLESS], ''],
  ['puzzles', [], ''],
  ['--help', [], ''],
];

test.each(TALKERS)('%s stops quietly when its reader has gone', async (command, args, input) => {
  const env = environment({ DATA_DIR: scratchFolder(), ENDGAME_SEEDS: '0' });
  const child = spawn(process.execPath, [MAIN, command, ...args], { env });
  onTestFinished(() => child.kill('SIGKILL'));
  child.stdout.destroy();
  if (input) child.stdin.write(input);
  const [[status], stderr] = await Promise.all([once(child, 'exit'), text(child.stderr)]);
  expect([status, stderr]).toEqual([0, '']);
});

test.each(TALKERS)('%s fails when its output cannot be written', (command, args, input) => {
  const readOnly = openSync(MAIN, 'r');
  onTestFinished(() => closeSync(readOnly));
  const { status, stderr } = spawnSync(process.execPath, [MAIN, command, ...args], {
    env: environment({ DATA_DIR: scratchFolder(), ENDGAME_SEEDS: '0' }),
    stdio: ['pipe', readOnly, 'pipe'],
    input,
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^mancala: Cannot write.*\n$/)]);
});
