import { cpSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { GAMES } from '../../dist/games/games.js';
import { seededRandom } from '../../dist/rules/random.js';
import { clientAt } from '../support/client.js';
import { startServer } from '../support/command.js';
import { killRepeatedly } from '../support/crashes.js';
import { standardTable, TABLE_FOLDER } from './engine-parts.js';
import { load, megabytes, quantile, scratchFolder } from './load.js';

/** A server with the default settings but for the rate limit. */
async function mancala({ tablesCached = true } = {}) {
  const DATA_DIR = scratchFolder();
  if (tablesCached) {
    for (const game of GAMES) standardTable(game);
    cpSync(TABLE_FOLDER, DATA_DIR, { recursive: true });
  }
  const settings = { DATA_DIR, RATE_LIMIT: '1000000000', WORKERS: '2', ENDGAME_SEEDS: '' };
  return Object.assign(await startServer(settings), { folder: DATA_DIR });
}

/** Runs `work` while one player of each game keeps Expert thinking. */
async function whileExpertThinks(server, work) {
  let busy = true;
  const players = GAMES.map(async ({ id: game }) => {
    const player = clientAt(server.address);
    for (let round = 0; busy && round < 10_000; round++) {
      await player.start({ game, opponent: 'expert', seeds: game === 'kalah' ? 6 : '' });
      for (let move = 0; busy && move < 4; move++) await player.move();
    }
  });
  const result = await work();
  busy = false;
  await Promise.all(players);
  return result;
}

export async function throughput() {
  const server = await mancala();
  const { bytes } = await load(server, { opponent: 'human', duration: 3 });
  await load(server, { opponent: 'medium', duration: 2 });
  const command = [process.execPath, fileURLToPath(new URL('floor.js', import.meta.url))];
  const floor = await startServer({ DATA_DIR: scratchFolder(), BYTES: String(bytes) }, { command });
  await load(floor, { duration: 2 });

  const runs = { floor: [], human: [], medium: [] };
  for (let round = 0; round < 9; round++) {
    runs.floor.push(await load(floor, { duration: 2 }));
    for (const opponent of ['human', 'medium']) {
      runs[opponent].push(await load(server, { opponent, duration: 2 }));
    }
  }
  const median = (name, field) =>
    quantile(
      runs[name].map((run) => run[field]),
      0.5,
    );
  for (const name of Object.keys(runs)) {
    console.log(
      `${name}: ${Math.round(median(name, 'perSecond'))} a second, ${median(name, 'cpuMs').toFixed(3)} ms CPU each`,
    );
  }
  const ratio = (a, b) => (median(a, 'perSecond') / median(b, 'perSecond')).toFixed(2);
  console.log(
    `Two players / floor: ${ratio('human', 'floor')}. Medium / two players: ${ratio('medium', 'human')}. ${bytes} bytes`,
  );
  await Promise.all([server.stop(), floor.stop()]);
}

export async function latency() {
  const server = await mancala();
  await load(server, { opponent: 'human', duration: 3 });
  for (const players of [1, 50]) {
    const measure = () => load(server, { opponent: 'human', players, duration: 8 });
    const quiet = await measure();
    const busy = await whileExpertThinks(server, measure);
    console.log(
      `${players} playing: p99 ${quiet.p99.toFixed(1)} ms quiet, ${busy.p99.toFixed(1)} ms with Expert busy, ratio ${(busy.p99 / quiet.p99).toFixed(2)}`,
    );
  }
  await server.stop();
}

export async function peak() {
  const server = await mancala({ tablesCached: false });
  const built = () => readdirSync(server.folder).filter((name) => name.endsWith('.endgames'));
  const tables = GAMES.filter(({ expert }) => expert?.table).length;
  await whileExpertThinks(server, async () => {
    while (built().length < tables)
      await load(server, { opponent: 'human', players: 2, duration: 2 });
    await load(server, { opponent: 'human', duration: 10 });
  });
  console.log(`Peak memory: ${megabytes(server.child, 'VmHWM')} MB`);
  await server.stop();
}

export async function memory() {
  const server = await mancala();
  for (let moves = 0; moves < 100_000; ) {
    moves += (await load(server, { opponent: 'medium', amount: 12_000 })).moves;
    console.log(`${moves} moves: ${megabytes(server.child, 'VmRSS')} MB`);
  }
  await server.stop();
}

export async function kills() {
  const { moves, faults } = await killRepeatedly(scratchFolder(), 200, seededRandom(1));
  console.log(`200 kills, ${moves} answered moves, ${faults.length} faults`, ...faults);
  if (faults.length > 0) process.exitCode = 1;
}
