import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { playTurn } from '../../dist/engine/levels/levels.js';
import { faultInMove } from '../../dist/rules/line.js';
import { formatPosition, parseLetter } from '../../dist/rules/notation.js';
import { lead } from '../../dist/rules/position.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { isDecided, matchOf, scoreOf } from './engine-parts.js';

const { FIRST, SECOND, GAME = 'oware', SEEDS, LOG } = process.env;
const GAMES = Number(process.env.GAMES ?? 100);
const MS = Number(process.env.MS ?? 100);
const OPENINGS = Number(process.env.OPENINGS ?? 1);
/** Time for a program to load its tables before the first game. */
const SETTLE_MS = Number(process.env.SETTLE_MS ?? 3000);

async function startEngine(command) {
  const child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const send = (line) => child.stdin.write(`${line}\n`);
  async function ask(line, reply) {
    send(line);
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error(`${command} stopped before it answered "${line}"`);
      const words = value.trim().split(/\s+/);
      if (words[0] === reply) return words[1];
    }
  }
  await ask('uci', 'uciok');
  return { command, send, ask, moves: 0, ms: 0 };
}

async function playMove(match, engine) {
  const moves = match.letters && ` moves ${match.letters}`;
  engine.send(`position fen ${formatPosition(match.setup.start)}${moves}`);
  const started = performance.now();
  const letter = await engine.ask(`go movetime ${MS}`, 'bestmove');
  engine.ms += performance.now() - started;
  engine.moves++;
  const { side, pit } = parseLetter(letter);
  if (faultInMove(match, side, pit, letter)) {
    throw new Error(`${engine.command} played ${letter}, which is illegal after ${match.letters}`);
  }
  match.play(pit);
}

/** Different openings of four random turns. */
function openings(setup, wanted) {
  const random = seededRandom(OPENINGS);
  const lines = new Set();
  for (let tries = 0; lines.size < wanted; tries++) {
    if (tries > 100 * wanted) throw new Error(`There are only ${lines.size} openings`);
    const match = matchOf(setup);
    for (let turn = 0; turn < 4; turn++) playTurn(match, () => pick(match.legalPits(), random));
    if (!match.over) lines.add(match.letters);
  }
  return lines;
}

/** A match between the shell commands FIRST and SECOND. Each opening is played from both seats. */
export async function referee() {
  if (!FIRST || !SECOND) return console.log('Set FIRST and SECOND to two commands that speak UCI.');
  const setup = { game: GAME, seeds: SEEDS && Number(SEEDS) };
  const engines = [await startEngine(FIRST), await startEngine(SECOND)];
  await setTimeout(SETTLE_MS);
  const pairs = [];
  const loads = [];
  for (const moves of openings(setup, GAMES / 2)) {
    const leads = [];
    for (const seat of [0, 1]) {
      const match = matchOf({ ...setup, moves });
      for (const engine of engines) await engine.ask('ucinewgame\nisready', 'readyok');
      while (!isDecided(match))
        await playMove(match, engines[match.position.turn === seat ? 0 : 1]);
      leads.push(lead(match.position, seat));
      loads.push(loadavg()[0]);
      if (LOG) appendFileSync(LOG, `${seat} ${leads[seat]} ${loads.at(-1)} ${match.letters}\n`);
    }
    pairs.push(leads);
  }
  for (const { command, send, ms, moves } of engines) {
    send('quit');
    console.log(`${command}: ${Math.round(ms / moves)} ms a move`);
  }
  const load = loads.reduce((sum, each) => sum + each) / loads.length;
  console.log(`FIRST scores ${scoreOf(pairs)}, at a load average of ${load.toFixed(1)}`);
}
