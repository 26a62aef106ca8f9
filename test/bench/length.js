/** What the longest games cost, on every route that reads one. */
import { MOST_MOVES } from '../../dist/rules/line.js';
import { buildApp } from '../../dist/web/app.js';
import { longGame } from '../support/long-game.js';
import { gameRequests, withLongGames } from '../support/long-game-routes.js';
import { cpuMs, megabytes, quantile, scratchFolder } from './load.js';
import { expecting, watchedServer } from './watched-server.js';

const LIMITS = { stall: 100, megabytes: 512 };
const CHEAP_MS = 30;
const GAMES = 50;
const ROUNDS = 3;

async function moves(player) {
  const letters = longGame(1001);
  const medians = {};
  for (const length of [1000, 10, 100, 1000]) {
    await player.post('/import', { game: 'cross-wari', record: letters.slice(0, length) });
    const times = [];
    for (let round = 0; round < 300; round++) {
      const started = performance.now();
      await expecting(200, player.move());
      times.push(performance.now() - started);
      await player.act('undo');
    }
    medians[length] = quantile(times, 0.5);
  }
  for (const [length, time] of Object.entries(medians)) {
    console.log(
      `After ${length} moves: ${time.toFixed(2)} ms, ${(time / medians[10]).toFixed(2)} × the shortest`,
    );
  }
}

/** The router of a site that never listens. */
export async function router() {
  const settings = { workers: 1, endgameSeeds: 0, basePath: '', trustProxy: [], rateLimit: 0 };
  const app = await buildApp({ ...settings, logger: false, dataDir: scratchFolder() });
  await app.ready();
  await app.close();
  return app;
}

export async function gameLength() {
  const { server, visitor, longestStall } = await watchedServer(undefined, { ENDGAME_SEEDS: '0' });
  await moves(visitor());

  /** Prints the requests that cost much, each with the median of its rounds. */
  async function measure(heading, requests) {
    console.log(`\n${heading}: the longest stall, and the whole server's CPU time`);
    let cheap = 0;
    for (const { name, send } of requests) {
      const [stalls, costs, statuses] = [[], [], new Set()];
      for (let round = 0; round < ROUNDS; round++) {
        await longestStall();
        const before = cpuMs(server.child);
        statuses.add((await send()).status);
        costs.push(cpuMs(server.child) - before);
        stalls.push((await longestStall()).cpu);
      }
      const [stall, cost] = [stalls, costs].map((each) => quantile(each, 0.5));
      const fails = stall > LIMITS.stall || Math.max(...statuses) >= 500;
      if (fails) process.exitCode = 1;
      if (!fails && Math.max(...stalls, cost) < CHEAP_MS) cheap++;
      else {
        const figures = `${stall} ms (at most ${Math.max(...stalls)}), ${cost} ms`;
        console.log(`  ${name} ${[...statuses]}: ${figures}${fails ? ' FAILS' : ''}`);
      }
    }
    console.log(`  ${cheap} more of ${requests.length}: under ${CHEAP_MS} ms`);
  }

  const player = visitor();
  const games = await withLongGames(player, MOST_MOVES - 10, GAMES);
  const { pages, changes } = gameRequests(await router(), player, games);
  await measure(`Pages, with ${GAMES} games of ${games.moves.length} moves`, pages);
  await measure('Changes', changes);
  await player.post(`/games/${games.ids[0]}/review`);
  const ofGame = pages.filter(({ name }) => name.includes('/games/:id'));
  await measure('The pages of a game that is being reviewed', ofGame);
  const peak = megabytes(server.child, 'VmHWM');
  if (peak > LIMITS.megabytes) process.exitCode = 1;
  console.log(`\nPeak memory ${peak} MB`);
  await server.stop();
}
