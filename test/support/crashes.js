import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { clientAt } from './client.js';
import { startServer } from './command.js';

const GAMES = ['kalah', 'oware', 'cross-wari', 'vai-lung-thlan', 'toguz-kumalak'];
const OPPONENTS = ['easy', 'medium', 'hard', 'easy', 'medium', 'easy', 'medium', 'expert'];

/** Kills a busy server `kills` times, and checks after each that no answered move is missing. */
export async function killRepeatedly(dataDir, kills, random) {
  const cookies = OPPONENTS.map(() => '');
  const faults = [];
  let answered = [];
  let moves = 0;

  for (let round = 0; round <= kills; round++) {
    const server = await startServer({ DATA_DIR: dataDir, RATE_LIMIT: '0' });
    const players = cookies.map((cookie) => Object.assign(clientAt(server.address), { cookie }));
    for (const [index, told] of answered) {
      const { board } = await players[index].get(`/games/${told.id}`);
      if (board.version < told.version || !board.moves.startsWith(told.moves)) {
        faults.push(`lost a move of ${told.id}`);
      }
      if (board.status === 'playing' && !board.position.endsWith('S')) {
        faults.push(`${told.id} is stuck`);
      }
    }
    const db = new Sqlite(join(dataDir, 'mancala.db'), { readonly: true });
    if (db.pragma('integrity_check', { simple: true }) !== 'ok') {
      faults.push('integrity check failed');
    }
    db.close();
    if (round === kills) {
      await server.stop();
      break;
    }

    const latest = new Map();
    let firstMove;
    const underWay = new Promise((resolve) => {
      firstMove = resolve;
    });
    const playing = players.map(async (player, index) => {
      for (let request = 0; request < 100_000; request++) {
        const fresh = player.board?.status !== 'playing';
        const form = { game: GAMES[(index + round) % 5], opponent: OPPONENTS[index] };
        const { status, board } = await (fresh ? player.start(form) : player.move());
        if (status !== 200) faults.push(`answered ${status}`);
        cookies[index] = player.cookie;
        latest.set(board.id, [index, board]);
        if (!fresh) firstMove(moves++);
      }
    });
    const cutOff = Promise.allSettled(playing);
    await Promise.race([underWay, cutOff]);
    await sleep(random() * 300);
    await server.stop('SIGKILL');
    for (const { reason } of await cutOff) {
      // Fetch throws a TypeError with a cause when its connection is cut.
      if (!reason?.cause) faults.push(`a player stopped with ${reason}`);
    }
    answered = [...latest.values()];
  }
  return { moves, faults };
}
