import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from '../support/command.js';

const { RELEASE, ONLY, ROUNDS = 3 } = process.env;
const GAMES = ONLY?.split(',') ?? [
  'kalah',
  'oware',
  'cross-wari',
  'vai-lung-thlan',
  'toguz-kumalak',
];

/** A built checkout's rules and engine. */
export async function engineOf(checkout) {
  const from = (file) => import(join(checkout, 'dist', `${file}.js`));
  const games = existsSync(join(checkout, 'dist/games')) ? 'games/games' : 'rules/games';
  const files = [
    'rules/match',
    'rules/setup',
    'rules/random',
    'engine/registry',
    'engine/levels/levels',
    'engine/levels/expert',
    'engine/search/budget',
  ];
  return Object.assign({}, ...(await Promise.all([games, ...files].map(from))));
}

const cpu = () => process.cpuUsage().user / 1000;

/** In a process of its own: the CPU time of the same games at Medium, and of the same searches by Expert. */
async function measure(checkout) {
  const { Match, makeSetup, gameById, seededRandom, playerFor, playLevelTurn, LEVELS, Budget } =
    await engineOf(checkout);
  const times = {};
  for (const warm of [false, true]) {
    for (const id of GAMES) {
      const [game, random, started] = [gameById(id), seededRandom(1), cpu()];
      const matches = Array.from({ length: warm ? 40 : 10 }, () => {
        const match = new Match(makeSetup(game));
        while (!match.over && match.moves.length < 100) playLevelTurn(match, LEVELS.medium, random);
        return match;
      });
      const [medium, budget] = [cpu() - started, new Budget()];
      for (const match of matches.slice(0, 10)) {
        match.rewind(12);
        playerFor(game)
          .searcher()
          .solve(match, budget.share(1, warm ? 150_000 : 30_000));
      }
      times[id] = { medium, node: (cpu() - started - medium) / budget.nodes };
    }
  }
  return times;
}

export function againstRelease() {
  if (!RELEASE) return console.log('Skipped: set RELEASE to a built checkout to compare with.');
  const run = (checkout) =>
    JSON.parse(
      execFileSync(process.execPath, ['--no-use-osr', fileURLToPath(import.meta.url), checkout]),
    );
  const rounds = Array.from({ length: Number(ROUNDS) }, () => [run(ROOT), run(RELEASE)]);
  for (const id of GAMES) {
    const ratio = (what) => {
      const [now, release] = [0, 1].map((side) =>
        Math.min(...rounds.map((each) => each[side][id][what])),
      );
      return now / release;
    };
    console.log(
      `${id}: Medium costs ${ratio('medium').toFixed(2)} ×, and Expert searches ${(1 / ratio('node')).toFixed(2)} × the positions a second`,
    );
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(JSON.stringify(await measure(process.argv[2])));
