import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { clientAt } from '../support/client.js';
import { startServer } from '../support/command.js';
import { matchOf } from './engine-parts.js';
import { quantile, scratchFolder } from './load.js';
import { expecting, watchedServer } from './watched-server.js';

const [GAMES, MOVES, FILES] = [10_000, 120, 4];

/** Random games of Toguz Kumalak that never capture if they can help it, and so last. */
function recordsOf(random) {
  const records = [];
  while (records.length < GAMES) {
    const match = matchOf({ game: 'toguz-kumalak' });
    while (!match.over && match.moves.length < MOVES) {
      if (match.play(pick(match.legalPits(), random)).captured > 0 && random() < 0.8) match.undo();
    }
    if (match.over) continue;
    const tags = `[South "p${records.length % 7}"][North "q${records.length % 101}"][Date "2026.03.0${1 + (records.length % 9)}"]`;
    records.push({
      letters: match.letters,
      text: `[Variant "Toguz Kumalak"]${tags} ${match.letters} ${pick(['1-0', '0-1'], random)}\n`,
    });
  }
  return records;
}

async function ms(request) {
  const started = performance.now();
  await expecting(200, request());
  return performance.now() - started;
}

/** The same file is imported by this build and by the built checkout in `RELEASE`, turn about. */
async function importAgainstRelease(file) {
  const commands = [undefined, [process.execPath, join(process.env.RELEASE, 'dist/main.js')]];
  const servers = await Promise.all(
    commands.map((command) =>
      startServer({ DATA_DIR: scratchFolder(), RATE_LIMIT: '0' }, { command }),
    ),
  );
  const times = [[], []];
  for (let round = 0; round < 3; round++) {
    for (const [index, { address }] of servers.entries())
      times[index].push(await ms(() => clientAt(address).upload('/import', { file })));
  }
  const [now, before] = times.map((each) => quantile(each, 0.5));
  console.log(
    `An import of ${GAMES / FILES} games: ${now.toFixed(0)} ms, ${(now / before).toFixed(2)} × the release`,
  );
  await Promise.all(servers.map((server) => server.stop()));
}

export async function explorer() {
  const records = recordsOf(seededRandom(1));
  const files = Array.from({ length: FILES }, (_, file) =>
    Buffer.from(
      records.flatMap(({ text }, index) => (index % FILES === file ? text : [])).join(''),
    ),
  );
  if (process.env.RELEASE) await importAgainstRelease(files[0]);

  const { server, DATA_DIR, watch, visitor } = await watchedServer();
  const player = visitor();
  for (const file of files) await expecting(200, player.upload('/import', { file }));
  const size = () =>
    ['', '-wal'].reduce((sum, end) => sum + statSync(join(DATA_DIR, `mancala.db${end}`)).size, 0);
  const [before, board] = [size(), '/analysis?game=toguz-kumalak'];
  await watch('The first look', () => expecting(200, player.get(`${board}&explore=on`)));
  console.log(`The database grew by ${size() - before} bytes`);
  await player.post('/import', { record: records[0].text.replace('p0', 'new') });
  await watch('After one more game', () => expecting(200, player.get(`${board}&explore=on`)));
  await watch('A player’s page', () => expecting(200, player.get('/players?name=p1')));

  const places = {
    'The start': board,
    'After 3 moves': `${board}&moves=${records[0].letters.slice(0, 3)}`,
    'After 100 moves': `${board}&moves=${records[0].letters.slice(0, 100)}`,
    'The start, with every filter': `${board}&player=p1&side=south&among=1&since=2026-03-02&until=2026-03-08`,
  };
  for (const [name, path] of Object.entries(places)) {
    await watch(name, async () => {
      const times = [[], []];
      for (let round = 0; round < 300; round++) {
        for (const [index, more] of ['', '&explore=on'].entries())
          times[index].push(await ms(() => player.get(path + more)));
      }
      const [plain, explored] = times.map((each) => quantile(each, 0.5));
      return `${explored.toFixed(2)} ms against ${plain.toFixed(2)}, ratio ${(explored / plain).toFixed(2)}`;
    });
  }
  await server.stop();
}
