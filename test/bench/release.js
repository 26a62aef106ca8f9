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
    Promise.all(
      servers.map(async (server) => (await load(server, { opponent: 'human', amount })).cpuMs),
    );
  await play(12_000);
  const rounds = [];
  for (let round = 0; round < 9; round++) rounds.push(await play(2000));
  await Promise.all(servers.map((server) => server.stop()));
  const median = (of) => quantile(rounds.map(of), 0.5).toFixed(2);
  console.log(
    `${median(([now]) => now)} ms against ${median(([, then]) => then)} ms: ${median(([now, then]) => now / then)} ×`,
    `(${rounds.map(([now, then]) => (now / then).toFixed(2)).sort()})`,
  );
}
