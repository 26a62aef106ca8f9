import { join } from 'node:path';
import { startServer } from '../support/command.js';
import { load, quantile, scratchFolder } from './load.js';

/** Server CPU for a two-player move, against the built checkout that RELEASE names. The two are loaded at once, so that the machine's drift touches both. */
export async function cpuAgainstRelease() {
  if (!process.env.RELEASE)
    return console.log('Skipped: set RELEASE to a built checkout to compare with.');
  const settings = () => ({
    DATA_DIR: scratchFolder(),
    RATE_LIMIT: '1000000000',
    ENDGAME_SEEDS: '0',
  });
  const command = [process.execPath, join(process.env.RELEASE, 'dist/main.js')];
  const servers = [await startServer(settings()), await startServer(settings(), { command })];
  const play = (amount) =>
    Promise.all(servers.map((server) => load(server, { opponent: 'human', amount })));
  await play(12_000);
  const rounds = [];
  for (let round = 0; round < 15; round++) rounds.push(await play(2000));
  await Promise.all(servers.map((server) => server.stop()));
  const median = (of) => quantile(rounds.map(of), 0.5).toFixed(2);
  for (const figure of ['cpuMs', 'p99']) {
    const [now, then] = [0, 1].map((server) => median((round) => round[server][figure]));
    const ratio = median(([now, then]) => now[figure] / then[figure]);
    console.log(`${figure}: ${now} ms against ${then} ms, ${ratio} ×`);
  }
}
