/**
 * Every route and every command, in every game, on a usual input and on one ten times its size. The
 * router and `--help` say what there is, and the run fails on any that it cannot make work.
 */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../../dist/games/games.js';
import { formatPosition } from '../../dist/rules/notation.js';
import { environment, MAIN, mancala } from '../support/command.js';
import { routesOf } from '../support/router.js';
import { collectionOf, furnish, requestsFor } from './every-route.js';
import { router } from './length.js';
import { scratchFolder } from './load.js';
import { watchedServer } from './watched-server.js';

const ASKED = GAMES.filter(({ id }) => process.env.ONLY?.split(',').includes(id) ?? true);
const SEED = Number(process.env.SEED ?? 1);
const SCALES = [1, 10];
/** Growth is judged only above `noise` ms, and may pass the tenfold by a fifth. */
const LIMITS = { stall: 100, growth: 12, noise: 60 };
const SHOWN = 14;

/** The CPU time of all of a process's threads. */
const cpuMs = ({ pid }) =>
  readdirSync(`/proc/${pid}/task`).reduce((sum, task) => {
    try {
      return (
        sum + Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8'), 10) / 1e6
      );
    } catch {
      // The thread has just ended.
      return sum;
    }
  }, 0);

async function timeRoutes(routes, note) {
  const site = await watchedServer(undefined, { ENDGAME_SEEDS: '10' });
  const { server, longestStall } = site;
  for (const game of ASKED) {
    for (const scale of SCALES) {
      const requests = requestsFor(routes, await furnish(site, game, scale, SEED));
      for (const { name, prepare } of requests) {
        const send = await prepare();
        await longestStall();
        const before = cpuMs(server.child);
        const { status } = await send();
        const cpu = Math.max(0, cpuMs(server.child) - before);
        note(name, game, scale, { cpu, stall: (await longestStall()).cpu, status });
      }
    }
  }
  console.log(
    `Peak memory ${/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, 'utf8'))[1] / 1000} MB`,
  );
  await server.stop();
}

/** Each command's arguments and input. Those that take no game are run with the first alone. */
function commandsFor(game, scale, folder) {
  const { matches, text } = collectionOf(game, 2 * scale, 20, SEED);
  const positions = matches.map(({ moves }) => formatPosition(moves[6].before)).join('\n');
  const copy = join(folder, `${scale}.db`);
  const once = game === ASKED[0];
  return {
    analyse: [['--game', game.id, '--time', '20'], positions],
    review: [['--time', '2'], text],
    uci: [['--game', game.id], 'position startpos\ngo nodes 5000\n'.repeat(2 * scale)],
    serve: once && [[]],
    status: once && [[]],
    backup: once && [[copy]],
    restore: once && [[copy]],
    puzzles: once && [[]],
    lessons: once && [[]],
  };
}

/** User and system time of the children that have ended. */
const childrenMs = () =>
  readFileSync('/proc/self/stat', 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(13, 15)
    .reduce((sum, ticks) => sum + 10 * ticks, 0);

async function timeCommands(note) {
  const names = [
    ...new Set([...mancala(['--help']).stdout.matchAll(/^ {2}([a-z]+)/gm)].map(([, name]) => name)),
  ];
  for (const scale of SCALES) {
    const [DATA_DIR, copies] = [scratchFolder(), scratchFolder()];
    const site = await watchedServer(DATA_DIR);
    await furnish(site, ASKED[0], scale, SEED);
    await site.server.stop();
    for (const game of ASKED) {
      const commands = commandsFor(game, scale, copies);
      for (const name of names.filter((each) => commands[each] !== false)) {
        const [args = ['no recipe'], input] = commands[name] ?? [];
        const before = childrenMs();
        const options = { env: environment({ DATA_DIR }), input, maxBuffer: 1e8 };
        const status =
          name === 'serve'
            ? await (await watchedServer(DATA_DIR)).server.stop()
            : spawnSync(process.execPath, [MAIN, name, ...args], options).status;
        await sleep(10);
        note(`mancala ${name}`, game, scale, {
          cpu: childrenMs() - before,
          stall: 0,
          status: status && 500,
        });
      }
    }
  }
}

function report(rows) {
  const line = ({ name, game, small, large, stall, growth }) =>
    `  ${name} (${game}): ${small.toFixed(0)} → ${large.toFixed(0)} ms, ${growth.toFixed(1)} ×, stall ${stall} ms`;
  const worst = (heading, measure, among = rows) => {
    const sorted = among.toSorted((a, b) => measure(b) - measure(a));
    const each = sorted.filter((row) => sorted.find(({ name }) => name === row.name) === row);
    console.log(`\n${heading}\n${each.slice(0, SHOWN).map(line).join('\n')}`);
  };
  const grown = rows.filter(({ large }) => large > LIMITS.noise);
  worst('The longest stalls', ({ stall }) => stall);
  worst('The most CPU time', ({ large }) => large);
  worst('The fastest growth', ({ growth }) => growth, grown);
  const failing = rows.filter(
    (row) => row.stall > LIMITS.stall || (grown.includes(row) && row.growth > LIMITS.growth),
  );
  console.log(`\n${failing.length} of ${rows.length} fail\n${failing.map(line).join('\n')}`);
  return failing.length === 0;
}

export async function everything() {
  const routes = routesOf(await router()).filter(({ method }) => method !== 'HEAD');
  const results = new Map();
  const note = (name, { id }, scale, result) => {
    const key = `${name} ${id}`;
    results.set(key, { ...results.get(key), name, game: id, [scale]: result });
  };
  if (process.env.PART !== 'commands') await timeRoutes(routes, note);
  if (process.env.PART !== 'routes') await timeCommands(note);

  const all = [...results.values()];
  const statusesOf = (name) =>
    all
      .filter((row) => row.name === name)
      .flatMap((row) => SCALES.map((scale) => row[scale].status));
  // Not every game has every page, but each page must work for some game, and crash for none.
  const broken = [...new Set(all.map(({ name }) => name))].filter(
    (name) => Math.min(...statusesOf(name)) >= 400 || Math.max(...statusesOf(name)) >= 500,
  );
  for (const name of broken)
    console.log(`${name} does not work: ${[...new Set(statusesOf(name))]}`);
  const rows = all.map(({ name, game, 1: small, 10: large }) => ({
    ...{ name, game, small: small.cpu, large: large.cpu },
    stall: Math.max(small.stall, large.stall),
    growth: large.cpu / Math.max(small.cpu, 1),
  }));
  if (!report(rows) || broken.length > 0) process.exitCode = 1;
}
