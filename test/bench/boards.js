import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lead } from '../../dist/rules/position.js';
import { ROOT } from '../support/command.js';
import { isDecided, scoreOf, standardTable } from './engine-parts.js';
import { randomPit } from './pupils.js';

const { RELEASE, ONLY, ROUNDS = 3, MS = 5, PAIRS = 100 } = process.env;
const GAMES = ONLY?.split(',') ?? [
  'kalah',
  'oware',
  'cross-wari',
  'vai-lung-thlan',
  'toguz-kumalak',
];

/** A built checkout's rules and engine. */
async function engineOf(checkout) {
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

/** Expert against the release's, with `MS` for each turn, from both seats of openings of four random moves. */
export async function expertAgainstRelease() {
  if (!RELEASE) return console.log('Skipped: set RELEASE to a built checkout to compare with.');
  const engines = [await engineOf(ROOT), await engineOf(RELEASE)];
  for (const id of GAMES) {
    const table = standardTable(engines[0].gameById(id), 15);
    const solvers = engines.map((engine) => engine.playerFor(engine.gameById(id)).solver(table));
    const leadOf = (seat, seed) => {
      const matches = engines.map(
        (engine) => new engine.Match(engine.makeSetup(engine.gameById(id))),
      );
      const [ours, random] = [matches[0], engines[0].seededRandom(seed)];
      while (ours.moves.length < 4) ours.play(randomPit(ours, random));
      for (;;) {
        const [ahead, behind] = matches.toSorted((a, b) => b.moves.length - a.moves.length);
        for (const { pit } of ahead.moves.slice(behind.moves.length)) behind.play(pit);
        if (isDecided(ours)) return lead(ours.position, seat);
        const mover = Number(ours.position.turn !== seat);
        const { playExpertTurn, Budget } = engines[mover];
        playExpertTurn(matches[mover], solvers[mover], new Budget({ ms: Number(MS) }));
      }
    };
    const pairs = Array.from({ length: Number(PAIRS) }, (_, seed) => [
      leadOf(0, seed),
      leadOf(1, seed),
    ]);
    console.log(`${id}: ${scoreOf(pairs)}`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(JSON.stringify(await measure(process.argv[2])));
