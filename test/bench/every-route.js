/** A player with something of every kind stored, and a request for each route that uses it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { upTo } from '../../dist/lists.js';
import { pick, seededRandom } from '../../dist/rules/random.js';
import { puzzlesOf } from '../../dist/services/puzzles/shipped.js';
import { matchOf } from './engine-parts.js';

/** What a keen player or a club has. A game that cannot go round is as long as quiet play makes it. */
const USUAL = { games: 40, moves: 60, entrants: 12.8 };

/** Unfinished games of up to `length` moves, in which captures are avoided. */
export function collectionOf(game, count, length, seed) {
  const random = seededRandom(seed);
  const matches = upTo(count).map(() => {
    const match = matchOf({ game: game.id });
    while (match.moves.length < length) {
      const pits = match.legalPits().filter(() => random() < 0.7);
      const open = pits.filter((pit) => match.trying(pit, (move) => !move.end));
      const quiet = open.filter((pit) => match.trying(pit, (move) => !move.captured));
      if (open.length > 0) match.play(pick(quiet.length > 0 ? quiet : open, random));
      else if (pits.length === match.legalPits().length) break;
    }
    return match;
  });
  const text = matches.map(
    ({ letters }, at) =>
      `[Variant "${game.variant}"][South "Ama"][North "Kofi ${at % 97}"][Round "${seed}"]\n${letters} {A remark} ${['1-0', '0-1', '*'][at % 3]}\n\n`,
  );
  return { matches, text: text.join('') };
}

const found = ({ body }, pattern) => pattern.exec(body)?.[1];

export async function furnish({ visitor }, game, scale, seed) {
  const player = visitor();
  const { text } = collectionOf(game, USUAL.games * scale, USUAL.moves, seed);
  await player.upload('/import', { file: Buffer.from(text) });
  const [long] = collectionOf(game, 1, USUAL.moves * scale, seed).matches;
  let copies = 0;
  /** A copy of the long game, which the route may change. */
  const fresh = async () => {
    const record = `[Variant "${game.variant}"][South "Ama"][Round "${++copies}"] ${long.letters} *`;
    return (await player.post('/import', { record })).board.id;
  };
  const id = await fresh();
  await player.post(`/games/${id}/share`);
  const names = upTo(Math.round(USUAL.entrants * scale)).map((at) => `Child ${at}`);

  /** A Swiss whose first rounds are done, and whose latest is just paired. */
  async function cup(rounds) {
    const fields = { game: game.id, players: names.join('\n'), system: 'swiss', rounds: 5 };
    const { location } = (await player.submit('/tournaments', fields)).headers;
    for (const round of upTo(rounds)) {
      await player.submit(`${location}/rounds`, { round });
      for (const table of upTo(names.length >> 1))
        await player.submit(`${location}/results`, {
          round,
          table,
          result: table % 3 ? 'south' : 'draw',
        });
    }
    return location.split('/')[2];
  }

  const reviewed = (
    await player.post('/import', { game: game.id, record: long.letters.slice(0, 12) })
  ).board.id;
  await player.post(`/games/${reviewed}/review`);
  while (!(await player.get(`/games/${reviewed}/review`)).body.includes('data-state="complete"'))
    await sleep(100);
  await player.post(`/games/${reviewed}/side`, { side: 'south' });
  const mistake = found(
    await player.get('/puzzles/mistakes'),
    /\/puzzles\/mistakes\/[\w-]+\/(\d+)/,
  );
  const key = found(await player.get(`/games/${id}/share`), /\/shared\/([\w-]+)/);
  return {
    ...{ visitor, player, game, scale, seed, long, id, fresh, names, cup, reviewed, mistake, key },
    held: await cup(2),
  };
}

/** For each route, what differs from the usual request. A list gives several, and a function is called just before. */
function recipesFor({
  visitor,
  player,
  game,
  scale,
  seed,
  long,
  fresh,
  names,
  cup,
  reviewed,
  mistake,
}) {
  const { letters } = long;
  const late = upTo(2 * scale).map((back) => `at=${letters.length - back}`);
  const puzzle = { id: puzzlesOf(game)[0].id, fields: { show: 'solution' } };
  const played = async (act) => {
    const id = await fresh();
    await player.post(`/games/${id}/moves`, { pit: long.legalPits()[0], version: 0 });
    return { id, fields: { version: 1, ...act } };
  };
  const withCode = async (client) => found(await client.submit('/you/code'), /id="code">([^<]+)/);
  const more = () =>
    Buffer.from(collectionOf(game, USUAL.games * scale, USUAL.moves, seed + 1).text);
  const ownPosition = { id: reviewed, fields: { ply: mistake, pit: 1 } };
  return {
    'GET /*': async () => ({ path: found(await player.get('/help'), /href="([^"]*\.css)"/) }),
    'GET /games': [
      {},
      { fields: { q: 'kofi 9' } },
      async () => ({ fields: { import: found(await player.get('/games'), /import=(\d+)/) } }),
    ],
    'POST /games': ['hard', 'expert'].map((opponent) => ({ fields: { opponent, first: 'north' } })),
    'POST /games/:id/undo': played,
    'GET /games/:id/study': [
      {},
      { fields: { explore: 'on' } },
      async () => ({ id: await fresh(), fields: { explore: 'on', at: 1 } }),
    ],
    'GET /games/:id/review': [{ id: reviewed, fields: { at: '' } }],
    'POST /games/:id/review': { id: reviewed },
    'POST /games/:id/side': { id: reviewed, fields: { side: 'south' } },
    'GET /games/:id/retry': ownPosition,
    'GET /games/:id/sheet': { query: late.join('&') },
    'GET /analysis': { fields: { moves: letters, at: '' } },
    'POST /analysis': { fields: { moves: letters, at: '' } },
    'GET /new/picture.svg': { fields: { game: 'kalah', field: 'pits', value: 7 } },
    'GET /learn/:game/drill': { fields: { set: 1 } },
    'GET /learn/:game/worksheet': { fields: { set: 1 } },
    'POST /learn/:game/course': { fields: { done: 'tutorial' } },
    'POST /learn/:game/course/:idea': { fields: { step: 4, show: 'solution' } },
    'POST /learn/:game/endings': { fields: { number: 30, show: 'solution' } },
    'GET /puzzles/set': { fields: { level: 2, set: 1, print: 'on', pit: '' } },
    'GET /puzzles/:id': puzzle,
    'POST /puzzles/:id': puzzle,
    'GET /puzzles/mistakes/:id/:ply': ownPosition,
    'POST /puzzles/mistakes/:id/:ply': ownPosition,
    'GET /qr.svg': { fields: { path: `/${'x'.repeat(59 * scale)}` } },
    'POST /tournaments': { fields: { players: names.join('\n') } },
    'POST /tournaments/:id/rounds': { fields: { round: 3 } },
    'POST /tournaments/:id/players': { fields: { player: 1, name: 'Abena' } },
    'POST /tournaments/:id/delete': async () => ({ id: await cup(1) }),
    'GET /tournaments/:id/sheet': ['pairings', 'standings', 'scoresheets', 'certificates'].map(
      (print) => ({ fields: { print } }),
    ),
    'GET /import': { fields: { table: '' } },
    'POST /import': () => ({ file: more() }),
    'POST /import/check': {
      fields: { record: letters, south: 'Abena', table: '', result: 'draw' },
    },
    'GET /import/progress': { fields: { ticket: 't', polls: 0 } },
    'POST /imports/:id/delete': async () => ({
      id: found(await player.get('/games'), /import=(\d+)/),
    }),
    'POST /you/recover': async () => ({ fields: { code: await withCode(visitor()) } }),
  };
}

/** These leave the player less than they had, in this order. */
const LAST = [
  'POST /imports/:id/delete',
  'POST /you/recover',
  'POST /you/code',
  'POST /you/delete',
  'POST /you/forget',
];

/** Each has a name, and a way to make it ready that gives the way to send it. */
export function requestsFor(routes, furnished) {
  const { player, game, long, id, fresh, held, key, mistake } = furnished;
  const recipes = recipesFor(furnished);
  const usual = {
    ...{ game: game.id, at: long.moves.length, pit: long.legalPits()[0], version: 0 },
    ...{ name: 'Ama', how: 'count', round: 1, table: 1, result: '' },
  };

  async function prepare(method, url, recipe) {
    const own = typeof recipe === 'function' ? await recipe() : recipe;
    const isCup = url.startsWith('/tournaments');
    const changes = method === 'POST' && url.startsWith('/games/');
    const subject = own.id ?? (isCup ? held : changes ? await fresh() : id);
    const parts = { id: subject, game: game.id, idea: 'guard', key, ply: mistake, part: 1 };
    const path = own.path ?? url.replace(/:(\w+)/g, (_, part) => parts[part]);
    const fields = { ...usual, ...(isCup && { result: 'north' }), ...own.fields };
    if (own.file) return () => player.upload(path, { file: own.file });
    if (method === 'POST') return () => player.post(path, fields);
    return () =>
      player.get(`${path}?${own.query ?? new URLSearchParams(fields)}`, {
        'accept-encoding': 'br',
      });
  }

  return routes
    .map(({ method, url }) => ({ method, url, name: `${method} ${url}` }))
    .sort((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name))
    .flatMap(({ method, url, name }) =>
      [recipes[name] ?? {}].flat().map((recipe, at, all) => ({
        name: all.length > 1 ? `${name} #${at + 1}` : name,
        prepare: () => prepare(method, url, recipe),
      })),
    );
}
