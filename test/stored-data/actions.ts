/**
 * What a browser can do, by the route that does it. An action returns true if the site said that it
 * was done, and then changes the model to what the player meant. `pick` is any whole number.
 */

import { setImmediate } from 'node:timers/promises';
import { expect } from 'vitest';
import { OPTIONS } from '../../server/store/tables/preferences.ts';
import { firstLook } from '../support/reviews.ts';
import { fieldsOf, press } from '../support/you.ts';
import { paste, press as pressOn } from '../web/games/forms.ts';
import { newGame } from './new-game.ts';

const PUZZLES = ['eda84d77', 'a4525b9b'];
const KINDS = [
  { game: 'kalah', seeds: 3 },
  { game: 'kalah', seeds: 2, pits: 4, ends: 'own-turn', capture: 'opposite', save: 'no' },
  ...['mangala', 'bestemshe', 'ouri', 'congkak'].map((game) => ({ game })),
];
const choose = (items, pick) => items[pick % items.length];
const done = ({ status }) => {
  expect(status, 'a fault of the server').not.toBe(500);
  return status < 400;
};
const gameOf = ({ player }, id) => player?.games.find((game) => game.id === id);
const fieldOf = ({ body }, name) => new RegExp(`name="${name}" value="([^"]*)"`).exec(body)?.[1];

function noteGame(world, browser, tab, { board }) {
  const player = world.enrol(browser);
  if (!gameOf(browser, board.id)) player.games.push(newGame(board.id, board.moves));
  tab.board = { ...board };
  return true;
}

/** A tab shows a game as it is now, and its study board. Both go out of date as other tabs act. */
async function open(browser, tab, pick) {
  const game = browser.player && choose(browser.player.games.slice(-3), pick);
  if (!game) return;
  const path = `/games/${game.id}`;
  const page = await browser.client.get(path);
  // A game that nobody played in need not outlast its visitor.
  if (page.status === 404 && !game.listed) return;
  tab.board = { ...page.board };
  tab.study = await browser.client.get(
    `${path}/study?at=${game.moves.length - (pick % 2 && game.moves ? 1 : 0)}`,
  );
}

/** Mostly on a fresh page, and now and then on the one that the tab was left with. */
const onGame = (act) => async (world, browser, tab, pick) => {
  if (!tab.study || pick % 4 > 0) await open(browser, tab, pick >> 2);
  return Boolean(tab.study) && act(world, browser, tab, pick >> 2);
};

const onBoard = (name, change = () => {}) =>
  onGame(async (_world, browser, tab, pick) => {
    const { id, version, playable } = tab.board;
    const fields = { version, pit: choose(playable, pick) ?? 1 };
    const answer = await browser.client.post(`/games/${id}/${name}`, fields);
    if (!done(answer)) return false;
    if (answer.status === 200) tab.board = { ...answer.board };
    change(gameOf(browser, id), tab.board, browser);
    return true;
  });

const isWritten = ({ lines, tags, recorded, saved }) =>
  saved || recorded > 0 || lines.size > 0 || Object.keys(tags).length > 0;

function move(game, { moves }) {
  expect(moves.startsWith(game.moves)).toBe(true);
  Object.assign(game, { moves, listed: true });
}

function undo(game, { moves }) {
  expect(moves.length, 'the moves of a record').toBeGreaterThanOrEqual(game.recorded);
  Object.assign(game, { moves, resigned: false, listed: moves !== '' || isWritten(game) });
  game.reviewed = Math.min(game.reviewed, moves.length);
  if (moves === '') game.ownSide = null;
  for (const ply of game.practised) if (ply >= moves.length) game.practised.delete(ply);
}

async function study(world, browser, { study: page }, pick) {
  const { id, moves: path, playable, position } = page.board;
  const address = `/games/${id}/study`;
  const [form, edits] = [fieldsOf(page, address), fieldOf(page, 'edits')];
  const pit = choose(playable, pick);
  const comment = pick % 3 > 0 || !pit ? world.word() : undefined;
  const fields = comment ? { ...form, edits, act: 'comment', comment } : { ...form, pit };
  if (!done(await browser.client.submit(address, fields))) return false;
  const game = gameOf(browser, id);
  const line = path + (comment ? '' : (position.endsWith('S') ? 'ABCDEF' : 'abcdef')[pit - 1]);
  if (comment || !(game.moves.startsWith(line) || game.lines.has(line))) {
    game.lines.set(line, comment ?? '');
    game.listed = true;
  }
  return true;
}

async function details(world, browser, { board: { id } }, pick) {
  const [field, tag] = choose(
    [
      ['south', 'South'],
      ['event', 'Event'],
    ],
    pick,
  );
  const value = field === 'event' && pick % 3 === 0 ? '' : world.word();
  if (!done(await browser.client.submit(`/games/${id}/details`, { [field]: value }))) return false;
  const game = Object.assign(gameOf(browser, id), { listed: true, saved: true });
  game.tags[tag] = value || undefined;
  return true;
}

/** With an odd `pick`, it is left at a first look until the next review or restart. */
async function review(world, { client, ...browser }, { board: { id } }, pick = 0) {
  const game = gameOf(browser, id);
  if (world.full || !game?.moves) return false;
  world.releaseReviews?.();
  if (pick % 2) {
    world.releaseReviews = await firstLook(world.site, client, id);
  } else {
    if (!done(await client.post(`/games/${id}/review`))) return false;
    const page = async () => (await client.get(`/games/${id}/review`)).body;
    await expect.poll(page, { interval: 20 }).toContain('data-state="complete"');
    const { games } = JSON.parse((await client.get('/you/data')).body);
    expect(JSON.stringify(games.find((each) => each.id === id).review)).not.toContain('glanced');
  }
  game.reviewed = game.moves.length;
  return true;
}

async function claimSide(world, browser, tab, pick) {
  const { id } = tab.board;
  const side = pick % 2;
  if (!(await review(world, browser, tab))) return false;
  const answer = await browser.client.submit(`/games/${id}/side`, {
    side: ['south', 'north'][side],
  });
  return done(answer) && Boolean(Object.assign(gameOf(browser, id), { ownSide: side }));
}

/** Half of the time there is first a game to learn from. */
async function practise(world, browser, tab, pick) {
  if (pick % 2 && !world.full) {
    noteGame(
      world,
      browser,
      tab,
      await browser.client.start({ game: 'kalah', seeds: 3, opponent: 'hard' }),
    );
    move(gameOf(browser, tab.board.id), await browser.client.finish());
    await review(world, browser, tab);
  }
  const { body } = await browser.client.get('/puzzles/mistakes');
  const [path, id, ply] = /\/puzzles\/mistakes\/([\w-]+)\/(\d+)/.exec(body) ?? [];
  if (!path || !done(await browser.client.submit(path, { show: 'solution' }))) return false;
  gameOf(browser, id).practised.add(Number(ply));
  return true;
}

/** Files overlap, as a club's collection does from month to month. */
const recordOf = (round) => `[Variant "Oware"][Round "${round}"][Event "Cup"] 1. D {idea} d *\n`;
const saysAllOf = (round) => (game) =>
  game.tags.Round === String(round) &&
  game.tags.Event === 'Cup' &&
  game.moves === 'Dd' &&
  game.lines.get('D') === 'idea' &&
  !game.tags.South &&
  !game.resigned;

/** The id of a stored import that the model has yet to hear of, if there is one. */
function newImport({ games }, data) {
  const known = new Set(games.flatMap(({ imports }) => [...imports]));
  return data.imports.find((each) => !known.has(each.id))?.id;
}

/** With `meanwhile`, something else happens while the import is on its way. */
export async function importFile(world, browser, _tab, pick, meanwhile?) {
  const rounds = Array.from({ length: pick % 9 === 0 ? 110 : 2 + (pick % 3) }, (_, round) => round);
  const form = fieldsOf(await browser.client.get('/import'), '/import');
  if (!world.full) world.enrol(browser);
  const had = rounds.map((round) => browser.player?.games.filter(saysAllOf(round)) ?? []);
  // After a merge a player may have a game twice, and the import could hold either.
  if (had.some((games) => games.length > 1) || !browser.player) return false;
  const owner = { player: browser.player };
  world.browsers.push(owner);
  const sent = browser.client.upload('/import', {
    ...form,
    file: Buffer.from(rounds.map(recordOf).join('')),
  });
  for (let ticks = pick % 7; meanwhile && ticks > 0; ticks--) await setImmediate();
  await meanwhile?.();
  const saved = done(await sent);
  world.browsers.pop();
  if (!saved || !owner.player) return saved;

  const data = await world.dataOf(await world.browserOf(owner.player));
  const fresh = data.games.filter(({ id, origin }) => origin === 'import' && !gameOf(owner, id));
  const held = rounds.map((round) => {
    const id = fresh.find(({ notes }) =>
      notes.tags.some(([, value]) => value === String(round)),
    )?.id;
    if (had[round][0]) return had[round][0];
    const game = { ...newGame(id, 'Dd'), listed: true, recorded: 2 };
    Object.assign(game, {
      tags: { Round: String(round), Event: 'Cup' },
      lines: new Map([['D', 'idea']]),
    });
    owner.player.games.push(game);
    return game;
  });
  const id = newImport(owner.player, data);
  for (const game of id ? held : []) game.imports.add(id);
  return true;
}

/** The button under a refused scoresheet, pressed twice. */
async function openGoodMoves(world, browser) {
  const name = world.word();
  const record = `[Variant "Oware"][South "${name}"] 1. E e 2. E a`;
  const held = fieldOf(await browser.client.upload('/import', { record }), 'held');
  const press = () => browser.client.submit('/import', { held, slip: 1, view: 'study' });
  const answer = await press();
  if (!done(answer)) return false;
  const { location } = answer.headers;
  world.enrol(browser).games.push({
    ...newGame(location.split('/')[2], 'Ee'),
    listed: true,
    tags: { South: name },
    imports: new Set([newImport(browser.player, await world.dataOf(browser))]),
    lines: new Map([['Ee', '2. E a']]),
  });
  const again = await press();
  if (done(again)) expect(again.headers.location).toBe(location);
  return true;
}

/** A typed game is checked, given a name and a game, and saved with a double press. */
async function checkTypedGame(world, browser) {
  const name = world.word();
  const { client } = browser;
  await client.get('/import');
  if (!world.full) world.enrol(browser);
  const shown = await paste(client, 'Cup\n5 5 {idea}\nAma played', 'vai-lung-thlan');
  if (!done(shown)) return false;
  const page = await pressOn(client, await pressOn(client, shown, 'Oware'), 'north:Ama');
  const answer = await pressOn(client, page, 'Save the game', { south: name });
  if (!done(answer)) return false;
  const { location } = answer.headers;
  world.enrol(browser).games.push({
    ...newGame(location.split('/')[2], 'Ee'),
    ...{ listed: true, recorded: 2, tags: { South: name, North: 'Ama', Event: 'Cup' } },
    imports: new Set([newImport(browser.player, await world.dataOf(browser))]),
    lines: new Map([['Ee', 'idea Ama played']]),
  });
  const again = await pressOn(client, page, 'Save the game', { south: name });
  if (done(again)) expect(again.headers.location).toBe(location);
  return true;
}

async function deleteImport(_world, { client, player }, _tab, pick) {
  const id = choose([...new Set(player?.games.flatMap(({ imports }) => [...imports]))], pick);
  if (!id || !done(await client.submit(`/imports/${id}/delete`))) return false;
  player.games = player.games.filter(({ imports }) => !imports.delete(id) || imports.size > 0);
  return true;
}

async function saveAnalysis(world, browser) {
  const answer = await browser.client.submit('/analysis', {
    game: 'oware',
    moves: 'Ee',
    lines: '1a',
  });
  if (!done(answer)) return false;
  const game = newGame(answer.headers.location.split('/')[2], 'Ee');
  world
    .enrol(browser)
    .games.push({ ...game, listed: true, recorded: 2, lines: new Map([['Ea', '']]) });
  return true;
}

async function makeCode(world, browser, _tab, pick) {
  const out = pick % 3 === 0;
  const answer = await browser.client.submit('/you/code', out ? { others: 'out' } : {});
  if (!done(answer)) return false;
  const player = world.enrol(browser);
  for (const [code, owner] of world.codes) if (owner === player) world.codes.delete(code);
  world.codes.set(/id="code">([^<]+)/.exec(answer.body)[1], player);
  for (const other of world.browsers) {
    if (out && other !== browser && other.player === player) other.player = undefined;
  }
  return true;
}

/** The id of the current game, found without starting one. */
async function inHand(world, browser) {
  const { games } = await world.dataOf(browser);
  return games.filter(({ chosen }) => chosen > 0).sort((a, b) => b.chosen - a.chosen)[0]?.id;
}

async function recover(world, browser, tab, pick) {
  const code = choose([...world.codes.keys()], pick) ?? 'NONE';
  const [here, owner] = [browser.player, world.codes.get(code)];
  const elsewhere = owner && world.browsers.find((each) => each.player === owner);
  const before = elsewhere && (await inHand(world, elsewhere));
  const page = await press(browser.client, '/you/recover', { code });
  if (!done(page)) return false;
  if (before) expect(await inHand(world, elsewhere), 'the game in hand').toBe(before);
  expect(owner, 'the player of a code that was taken').toBeDefined();
  if (here && here !== owner && !world.hasCode(here)) world.replace(here, owner);
  browser.player = owner;
  tab.offer = page.body.includes('/you/merge') && {
    form: fieldsOf(page, '/you/merge'),
    left: here,
  };
  return true;
}

/** A tab with no offer left in it first does what earns one. */
async function merge(world, browser, tab, pick) {
  if (!tab.offer) {
    if (!world.hasCode(browser.player ?? {})) await makeCode(world, browser, tab, 1);
    await recover(world, browser, tab, pick);
  }
  if (!tab.offer) return false;
  const { form, left } = tab.offer;
  tab.offer = undefined;
  const page = await press(browser.client, '/you/merge', form);
  const offered = world.hasCode(left) && left !== browser.player;
  if (!done(page) || !page.notice.startsWith('Done') || !offered) return false;
  world.replace(left, browser.player);
  return true;
}

const leave = (path) => async (world, browser) => {
  const { player, client } = browser;
  if (!done(await client.submit(path)) || !player) return false;
  if (path === '/you/delete' || !world.hasCode(player)) world.replace(player, undefined);
  browser.player = undefined;
  return true;
};

export const ACTIONS = {
  async 'GET /'(world, browser, tab, pick) {
    const page = await browser.client.get(choose(['/', '/?game=oware'], pick));
    return done(page) && noteGame(world, browser, tab, page);
  },
  async 'POST /games'(world, browser, tab, pick) {
    const opponent = choose(['hard', 'human', 'ladder'], pick);
    // New game names the game on the board, whoever the next opponent is.
    const last = pick % 2 ? gameOf(browser, tab.board?.id) : undefined;
    const after = last?.listed ? last.id : '';
    const answer = await browser.client.start({ ...choose(KINDS, pick >> 3), opponent, after });
    if (!done(answer)) return false;
    noteGame(world, browser, tab, answer);
    if (after && opponent === 'human') {
      const { South } = last.tags;
      Object.assign(gameOf(browser, tab.board.id), {
        flipped: last.flipped,
        tags: South ? { South } : {},
      });
    }
    return true;
  },
  'POST /games/:id/moves': onBoard('moves', (game, board, { zone }) => {
    move(game, board);
    // Midnight may have passed since the move.
    if (board.version === 1 && game.recorded === 0 && !game.lines.has('Ee'))
      game.day = [Date.now() - 60_000, Date.now()].map((time) =>
        new Date(time).toLocaleDateString('sv', { timeZone: zone }),
      );
  }),
  'POST /games/:id/undo': onBoard('undo', undo),
  'POST /games/:id/resign': onBoard('resign', (game) =>
    Object.assign(game, { listed: true, resigned: true }),
  ),
  'POST /games/:id/hint': onBoard('hint'),
  'POST /games/:id/flip': onBoard('flip', (game) =>
    Object.assign(game, { flipped: !game.flipped }),
  ),
  'POST /games/:id/resume': onBoard('resume'),
  'POST /games/:id/delete': onBoard('delete', (game, _board, { player }) => {
    player.games = player.games.filter((each) => each !== game);
  }),
  'GET /games/:id/study': onGame(async (_world, { client }, { board }) =>
    done(await client.get(`/games/${board.id}/study?engine=on`)),
  ),
  'POST /games/:id/study': onGame(study),
  'POST /games/:id/details': onGame(details),
  'POST /games/:id/review': onGame(review),
  'POST /games/:id/side': onGame(claimSide),
  'POST /puzzles/mistakes/:id/:ply': practise,
  async 'POST /puzzles/:id'(world, browser, _tab, pick) {
    const id = choose(PUZZLES, pick);
    if (!done(await browser.client.submit(`/puzzles/${id}`, { show: 'solution' }))) return false;
    return Boolean(world.enrol(browser).puzzles.add(id));
  },
  async 'POST /options'(world, browser, _tab, pick) {
    const name = choose(Object.keys(OPTIONS), pick);
    const option = { [name]: choose(OPTIONS[name], pick >> 2) };
    if (!done(await browser.client.submit('/options', option))) return false;
    return Boolean(Object.assign(world.enrol(browser).options, option));
  },
  'POST /record/reset': async (_world, { client }) => done(await client.submit('/record/reset')),
  'POST /analysis': saveAnalysis,
  'POST /import': (world, browser, tab, pick) =>
    pick % 4 === 1 ? openGoodMoves(world, browser) : importFile(world, browser, tab, pick),
  'POST /import/check': checkTypedGame,
  'POST /imports/:id/delete': deleteImport,
  'POST /you/code': makeCode,
  'POST /you/recover': recover,
  'POST /you/merge': merge,
  'POST /you/forget': leave('/you/forget'),
  'POST /you/delete': leave('/you/delete'),
};
