/** The presses of a tournament. See actions.ts. Its model has the shape of the download. */
import { expect } from 'vitest';
import { newGame } from './new-game.ts';

const choose = (items, pick) => items[pick % items.length];

async function posted(client, path, fields) {
  const { status, headers } = await client.submit(path, fields);
  expect(status, 'a fault of the server').not.toBe(500);
  return status < 400 && headers.location;
}

const onCup = (part, act) => async (world, browser, _tab, pick) => {
  if (!browser.player?.tournaments.length) await TOURNAMENTS['POST /tournaments'](world, browser);
  const cup = browser.player?.tournaments.at(-1);
  const post = (fields) => posted(browser.client, `/tournaments/${cup.id}/${part}`, fields);
  return Boolean(cup) && act({ world, browser, cup, post, pick });
};

const onTable = (part, act) =>
  onCup(part, async (press) => {
    if (press.cup.tables.length === 0)
      await TOURNAMENTS['POST /tournaments/:id/rounds'](press.world, press.browser);
    const table = choose(press.cup.tables, press.pick);
    const post = (fields) => press.post({ round: table.round, table: table.table, ...fields });
    return Boolean(table) && act({ ...press, table, post });
  });

export const TOURNAMENTS = {
  async 'POST /tournaments'(world, browser) {
    const [name, ...names] = Array.from({ length: 5 }, () => world.word());
    const fields = { name, game: 'bestemshe', players: names.join('\n'), system: 'all' };
    const path = await posted(browser.client, '/tournaments', fields);
    if (!path) return false;
    const players = names.map((each) => ({ name: each, here: true }));
    return world
      .enrol(browser)
      .tournaments.push({ id: path.split('/')[2], name, players, tables: [] });
  },

  'POST /tournaments/:id/rounds': onCup('rounds', async ({ browser, cup, post }) => {
    const round = (cup.tables.at(-1)?.round ?? 0) + 1;
    if (!(await post({ round }))) return false;
    const { body } = await browser.client.get(`/tournaments/${cup.id}`);
    for (const [, table, south, north] of body.matchAll(
      /data-table="(\d+)" data-south="(\w+)" data-north="(\w+)"/g,
    ))
      cup.tables.push({ round, table: Number(table), south, north, result: null, game: null });
    return true;
  }),

  'POST /tournaments/:id/players': onCup('players', async ({ world, cup, post, pick }) => {
    const name = world.word();
    if (pick % 2) return (await post({ name })) && cup.players.push({ name, here: true });
    const [first] = cup.players;
    if (!(await post({ player: 1, here: first.here ? 'no' : 'yes' }))) return false;
    first.here = !first.here;
    return true;
  }),

  'POST /tournaments/:id/results': onTable('results', async ({ table, post, pick }) => {
    const result = choose(['south', 'north', 'draw'], pick >> 3);
    return (await post({ result })) && Object.assign(table, { result });
  }),

  'POST /tournaments/:id/games': onTable('games', async ({ browser, cup, table, post }) => {
    const id = (await post({}))?.split?.('/')[2];
    if (!id) return false;
    const { games } = browser.player;
    if (games.some((game) => game.id === table.game)) return expect(id).toBe(table.game) ?? true;
    table.game = id;
    const tags = { Event: cup.name, South: table.south, North: table.north };
    return games.push({ ...newGame(id), listed: true, tags });
  }),

  'POST /tournaments/:id/delete': onCup('delete', async ({ browser: { player }, cup, post }) => {
    if (!(await post({}))) return false;
    player.games = player.games.filter(({ id }) => !cup.tables.some(({ game }) => game === id));
    return player.tournaments.pop();
  }),
};

/** Each of the player's tournaments is as they left it, and nobody else's can be opened. */
export async function checkTournaments(world, { client, player }, { tournaments, games }) {
  const own = player?.tournaments ?? [];
  expect(tournaments.map(({ id }) => id).sort(), 'the tournaments').toEqual(
    own.map(({ id }) => id).sort(),
  );
  for (const cup of own) {
    for (const table of cup.tables) {
      // A game's end gives its table the result, and an undo takes that result away.
      const status = games.find(({ id }) => id === table.game)?.status;
      const { was = 'playing' } = table;
      if (status && status !== was && (status !== 'playing' || table.result === was))
        table.result = status === 'playing' ? null : status;
      Object.assign(table, status ? { was: status } : { game: null, was: 'playing' });
    }
    const tables = cup.tables.map(({ was: _, ...table }) => table);
    expect(
      tournaments.find(({ id }) => id === cup.id),
      'a tournament',
    ).toMatchObject({ ...cup, tables });
  }
  for (const other of world.browsers) {
    const cup = other.player !== player && other.player?.tournaments.at(-1);
    if (cup) expect((await client.get(`/tournaments/${cup.id}`)).status).toBe(404);
  }
}
