import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { RECORD_LIMITS } from '../../dist/records/record.js';
import { MOST_MOVES } from '../../dist/rules/line.js';
import { clientAt } from '../support/client.js';
import { startServer } from '../support/command.js';
import { longGame } from '../support/long-game.js';
import { megabytes, scratchFolder } from './load.js';

/** Processor time of the server's main thread, which a busy machine does not stretch. */
const mainThreadMs = ({ pid }) =>
  Number(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;

/** Different games that fill a share of the limits. */
function collection(share, body) {
  const games = RECORD_LIMITS.games * share;
  const game = (round) => `[Variant "Cross-Wari"][South "Player ${round}"]\n1. ${body} *\n`;
  return Array.from({ length: games }, (_, round) => game(round)).join('');
}

/** Runs `work` while another player moves and takes it back, and says how long they waited. */
async function watched(name, server, other, work) {
  const started = performance.now();
  const worst = { waited: 0, worked: 0 };
  let over = false;
  const answer = work().finally(() => {
    over = true;
  });
  for (let turn = 0; !over; turn++, await sleep(5)) {
    const [time, cpu] = [performance.now(), mainThreadMs(server.child)];
    await (turn % 2 ? other.act('undo') : other.move());
    worst.waited = Math.max(worst.waited, performance.now() - time);
    worst.worked = Math.max(worst.worked, mainThreadMs(server.child) - cpu);
  }
  const { status, body } = await answer;
  if (status >= 500) throw new Error(`${status}: ${body}`);
  console.log(
    `${name}: ${status} in ${((performance.now() - started) / 1000).toFixed(1)} s. The slowest move took ` +
      `${Math.round(worst.waited)} ms; the most main-thread time in one, ${Math.round(worst.worked)} ms`,
  );
}

export async function importSize() {
  // Spaced to reach the limits on bytes and on moves together.
  const moves = [...longGame(200)].join('       ');
  const longest = longGame(MOST_MOVES);
  const records = {
    '2 MB of moves': collection(0.25, moves),
    '8 MB of moves': collection(1, moves),
    '8 MB of Cyrillic comments': collection(1, `A {${'ж'.repeat(800)}}`),
    '5,000 bad games': collection(1, 'A A'),
    'One game at every limit': `[Variant "Cross-Wari"] ${longest[0]} (${longGame(MOST_MOVES, 5)})
      {${'a '.repeat(500_000)}} ${longest.slice(1)} * [Variant "Oware"] A *`,
  };
  for (const [name, record] of Object.entries(records)) {
    const env = {
      DATA_DIR: scratchFolder(),
      RATE_LIMIT: '0',
      NODE_OPTIONS: '--max-old-space-size=256',
    };
    const server = await startServer(env);
    const [player, other] = [clientAt(server.address), clientAt(server.address)];
    await player.start({});
    await other.start({ opponent: 'human' });
    const form = new FormData();
    form.append('file', new Blob([record]));
    // The client's own work on a large answer would be taken for the server's.
    const raw = async (method, path, body) => {
      const init = {
        method,
        body,
        headers: { cookie: player.cookie },
        redirect: 'manual',
      };
      const response = await fetch(new URL(path, server.address), init);
      return { status: response.status, body: await response.arrayBuffer() };
    };
    await watched(name, server, other, () => raw('POST', '/import', form));
    const remove = /\/imports\/\d+\/delete/.exec((await player.get('/games')).body)?.[0];
    if (remove) {
      await watched('  Searching', server, other, () => raw('GET', '/games?q=nobody'));
      await watched('  Exporting', server, other, () => raw('GET', '/export/1'));
      await watched('  Deleting', server, other, () => raw('POST', remove));
    }
    console.log(`  Peak resident memory: ${megabytes(server.child, 'VmHWM')} MB`);
    await server.stop();
  }
}
