import { setTimeout as sleep } from 'node:timers/promises';
import { judgeMoves } from '../../dist/coach/grades.js';
import { sum } from '../../dist/lists.js';
import { quantile } from './load.js';
import { gamesToReview, reviewServer } from './review-runs.js';

const { RELEASE, ONLY, GAMES = 20 } = process.env;
const KINDS = ONLY?.split(',') ?? ['kalah', 'oware', 'toguz-kumalak'];

/** Each game is reviewed by this server and then by a released one. */
export async function againstRelease() {
  if (!RELEASE) return console.log('Skipped: set RELEASE to a built checkout to compare with.');
  const servers = [await reviewServer(), await reviewServer(RELEASE)];
  for (const kind of KINDS) {
    const matches = gamesToReview(kind, Number(GAMES));
    const runs = [[], []];
    for (const match of matches) {
      for (const [index, { reviewer }] of servers.entries()) {
        const { ms, analyses } = await (await reviewer(match))();
        runs[index].push({
          ms,
          proven: sum(judgeMoves(match.moves, analyses), ({ exact }) => exact),
        });
      }
    }
    const [now, release] = runs.map((run) => sum(run, ({ ms }) => ms / 1000));
    const proven = runs.map((run) => sum(run, (each) => each.proven));
    console.log(
      `${kind}, ${sum(matches, ({ moves }) => moves.length)} moves: ${now.toFixed(1)} s against ${release.toFixed(1)} s, ${(now / release).toFixed(2)} ×. Proven costs: ${proven.join(' against ')}`,
    );
  }
  await Promise.all(servers.map(({ server }) => server.stop()));
}

/** Thirty press Review at once, and each page then asks for news every second, as in a browser. */
export async function wholeClass() {
  for (const kind of KINDS) {
    const { server, imported } = await reviewServer();
    const pupils = [];
    for (const match of gamesToReview(kind, 30)) pupils.push(await imported(match));
    const started = performance.now();
    const waits = await Promise.all(
      pupils.map(async ({ player, id }) => {
        await player.post(`/games/${id}/review`);
        while ((await player.get(`/games/${id}/review`)).body.includes('<progress'))
          await sleep(1000);
        return (performance.now() - started) / 1000;
      }),
    );
    const [median, longest] = [0.5, 1].map((share) => quantile(waits, share).toFixed(0));
    console.log(`${kind}: half have a story after ${median} s, and all after ${longest} s`);
    await server.stop();
  }
}
