import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import autocannon from 'autocannon';
import { clientAt } from '../support/client.js';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mancala-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** User and system time so far, in milliseconds. This and `megabytes` read Linux's /proc. */
export function cpuMs({ pid }) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

export const megabytes = ({ pid }, field) =>
  Math.round(
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) /
      1000,
  );

const between = (text, from) => {
  const start = text.indexOf(from) + from.length;
  return text.slice(start, text.indexOf('"', start));
};

/**
 * Players who each play whole games of Kalah with no pause. Starting the next game takes time but
 * is not counted as a move. With no `opponent`, the same client posts to the floor.
 */
export async function load(server, { opponent, players = 50, ...limits }) {
  const cookies = [];
  for (let player = 0; player < players && opponent; player++) {
    const client = clientAt(server.address);
    await client.get('/');
    cookies.push(client.cookie);
  }
  const times = [];
  let bytes = 0;

  const setupClient = (client) => {
    const cookie = cookies.pop() ?? '';
    const headers = {
      cookie,
      'hx-request': 'true',
      'content-type': 'application/x-www-form-urlencoded',
    };
    const start = { path: '/games', body: `opponent=${opponent}` };
    let next = opponent ? start : { path: '/floor', body: 'pit=1&version=0' };
    let sent = 0;
    const setupRequest = (request) => {
      sent = performance.now();
      return { ...request, ...next, method: 'POST', headers };
    };
    const onResponse = (status, html) => {
      if (status !== 200) throw new Error(`${status}: ${html}`);
      if (next !== start) {
        times.push(performance.now() - sent);
        bytes += html.length;
      }
      if (!opponent) return;
      const pits = html.match(/playable[^"]*" data-slot="\d+"><small>\d/g);
      next = pits
        ? {
            path: `/games/${between(html, 'data-game-id="')}/moves`,
            body: `pit=${pits[times.length % pits.length].at(-1)}&version=${between(html, 'data-version="')}`,
          }
        : start;
    };
    client.setRequests([{ setupRequest, onResponse }]);
  };

  const cpu = cpuMs(server.child);
  const { duration } = await autocannon({
    url: server.address,
    connections: players,
    setupClient,
    ...limits,
  });
  return {
    moves: times.length,
    perSecond: times.length / duration,
    cpuMs: (cpuMs(server.child) - cpu) / times.length,
    p99: quantile(times, 0.99),
    bytes: Math.round(bytes / times.length),
  };
}
