import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cupOf } from '../../support/routes.ts';
import { openSite } from '../../support/site.ts';

const found = ({ body }, pattern) => [...body.matchAll(pattern)].map(([, ...values]) => values);
const tablesOn = (page) =>
  found(page, /data-table="\d+" data-south="([^"]*)" data-north="([^"]*)"/g);
const pointsOn = (page) =>
  found(page, /data-player="([^"]*)" data-points="([^"]*)"/g).map(([name, points]) => [
    name,
    +points,
  ]);
const dataOf = async (player) => JSON.parse((await player.get('/you/data')).body);
const firstTable = async (player) => (await dataOf(player)).tournaments[0].tables[0];

test('a Swiss of five is paired round by round to a winner, and a bye is a point', async () => {
  const { player } = await openSite();
  const cup = await cupOf(player, { rounds: 3 });
  const early = await player.submit(`${cup}/rounds`, { round: 2 });
  expect([early.status, early.text]).toEqual([
    400,
    expect.stringContaining('1 table has no result'),
  ]);
  for (const round of [1, 2, 3]) {
    for (const _press of [1, 2])
      expect((await player.submit(`${cup}/rounds`, { round })).status).toBe(303);
    expect(tablesOn(await player.get(cup))).toHaveLength(2);
    for (const [table, result] of [
      [1, 'south'],
      [2, 'draw'],
    ])
      await player.submit(`${cup}/results`, { round, table, result });
  }
  const page = await player.get(cup);
  const points = pointsOn(page).map(([, each]) => each);
  expect([points.reduce((a, b) => a + b), points]).toEqual([9, points.toSorted((a, b) => b - a)]);
  expect(page.text).toMatch(/wins the tournament|share first place/);
  expect((await player.submit(`${cup}/rounds`, { round: 4 })).text).toContain('Every round');
  expect(tablesOn(await player.get(`${cup}?round=1`))).not.toEqual(tablesOn(page));
});

test.each([
  [{ players: 'Ama\nKofi' }, '3 to 128 players'],
  [{ players: Array.from({ length: 129 }, (_, at) => `P${at}`).join('\n') }, 'That would be 129'],
  [{ players: 'IŞIK\nAma\nIşık' }, 'More than one player is called IŞIK'],
  [{ players: `Ama\nKofi\n${'x'.repeat(61)}` }, 'at most 60 characters'],
  [{ players: 'A\nB\nC\nD', system: 'swiss', rounds: 4 }, 'rounds must be from 1 to 3'],
])(
  'a start that cannot work says why, keeps the names and stores nothing: %#',
  async (fields, why) => {
    const { player, rows } = await openSite();
    const { status, text, body } = await player.submit('/tournaments', { name: 'Cup', ...fields });
    expect([status, rows('tournaments')]).toEqual([400, []]);
    expect(text).toContain(why);
    expect(body).toContain(fields.players);
  },
);

test('the first step suggests a plan and starts nothing, and a double press starts one', async () => {
  const { player, rows } = await openSite();
  const names = (count) => Array.from({ length: count }, (_, at) => `P${at}`).join('\n');
  const suggested = async (count) =>
    found(
      await player.post('/tournaments', { players: names(count), check: 'on' }),
      /name="system" value="(\w+)" checked/g,
    );
  expect([await suggested(6), await suggested(14), rows('tournaments')]).toEqual([
    [['all']],
    [['swiss']],
    [],
  ]);
  for (const _press of [1, 2])
    await player.submit('/tournaments', { players: names(14), ticket: 't' });
  expect(rows('tournaments')).toMatchObject([{ system: 'swiss', rounds: 5 }]);
});

test('a score gives its result, a forfeit has none, and either can be corrected or cleared', async () => {
  const { player } = await openSite();
  const cup = await cupOf(player);
  const set = (fields) => player.post(`${cup}/results`, { round: 1, table: 1, ...fields });
  expect((await set({ south: 20, north: 28 })).text).toContain('20–28 in seeds');
  for (const wrong of [
    { south: 30, north: 28 },
    { south: 20 },
    { south: 20, north: 28, result: 'south' },
    { result: 'draw', forfeit: 'on' },
    {},
  ])
    expect((await set(wrong)).status).toBe(400);
  expect(await firstTable(player)).toMatchObject({ result: 'north', seeds: [20, 28] });
  await set({ result: 'south', forfeit: 'on' });
  expect(await firstTable(player)).toMatchObject({ result: 'south', forfeit: true, seeds: null });
  await set({ result: 'none', forfeit: 'on' });
  expect(await firstTable(player)).toMatchObject({ result: null, forfeit: false });
});

test('a tab that is behind cannot replace a result that it has not shown', async () => {
  const { player } = await openSite();
  const cup = await cupOf(player);
  const tap = (result, was) => player.post(`${cup}/results`, { round: 1, table: 1, result, was });
  await player.submit(`${cup}/results`, { round: 1, table: 1, result: 'draw' });
  expect((await player.get(cup)).body).toContain('name="was" value="draw"');
  expect((await tap('south', 'none')).text).toContain('changed on another screen');
  expect((await tap('draw', 'none')).status).toBe(200);
  expect((await firstTable(player)).result).toBe('draw');
  await tap('south', 'draw');
  expect((await firstTable(player)).result).toBe('south');
});

test('a column’s heading is no player, and Games leads only a holder to tournaments', async () => {
  const { player } = await openSite();
  const leads = async () => (await player.get('/games')).body.includes('id="to-cups"');
  expect(await leads()).toBe(false);
  const page = await player.follow(
    player.submit('/tournaments', { game: 'oware', players: 'Name\r\nAma\r\nKofi\r\nEsi\r\n' }),
  );
  expect(pointsOn(page).map(([name]) => name)).toEqual(['Ama', 'Kofi', 'Esi']);
  expect(await leads()).toBe(true);
});

test('a round is paired again only before a result, and an old tab cannot score its new tables', async () => {
  const { player } = await openSite();
  const cup = await cupOf(player);
  const again = () => player.submit(`${cup}/rounds`, { round: 1, again: 1 });
  expect((await again()).text).toContain('only before it has a result');
  await player.submit(`${cup}/results`, { round: 1, table: 1, result: 'none' });
  const before = await player.get(cup);
  const [[pair]] = found(before, /name="pair" value="([^"]*)"/g);
  await player.submit(`${cup}/players`, { name: 'Zed' });
  await player.submit(`${cup}/players`, { player: Number.parseInt(pair, 10) + 1, here: 'no' });
  await again();
  const after = await player.get(cup);
  await again();
  expect(tablesOn(await player.get(cup))).toEqual(tablesOn(after));
  expect(tablesOn(after).flat()).not.toContain(tablesOn(before)[0][0]);
  const stale = await player.submit(`${cup}/results`, {
    round: 1,
    table: 1,
    pair,
    result: 'south',
  });
  expect([stale.status, (await firstTable(player)).result]).toEqual([400, null]);
});

test('a table’s game has its names, fills in its result, and leaves that behind if it is deleted', async () => {
  const { player } = await openSite();
  const cup = await cupOf(player);
  await player.submit(`${cup}/results`, { round: 1, table: 1, result: 'none' });
  const play = () => player.follow(player.submit(`${cup}/games`, { round: 1, table: 1 }));
  const [{ text, board }, [[south]]] = [await play(), tablesOn(await player.get(cup))];
  expect([text.includes(south), (await play()).board.id]).toEqual([true, board.id]);
  const { status } = await player.finish();
  expect((await firstTable(player)).result).toBe(status);
  expect((await player.get(`/games/${board.id}`)).body).toContain(`href="${cup}?round=1"`);
  await player.act('undo');
  expect((await firstTable(player)).result).toBe(null);
  await player.finish();
  await player.act('delete');
  expect(await firstTable(player)).toMatchObject({ result: status, game: null });
});

test('a typed scoresheet comes with the table’s names, and gives it the result', async () => {
  const { player } = await openSite();
  const cup = await cupOf(player);
  const page = await player.get(cup);
  const table = found(page, /table=([\w.-]+)"/g)[1][0];
  const [south, north] = tablesOn(page)[1];
  const typed = { record: '1. 1 1', game: 'kalah', table };
  const check = await player.post('/import', { ...typed, check: 'on', view: 'study' });
  expect(found(check, /name="(?:south|north)" value="([^"]*)"/g).flat()).toEqual([south, north]);
  const saved = await player.submit('/import/check', {
    ...typed,
    south: north,
    north: south,
    result: 'south',
  });
  expect(saved.headers.location).toBe(`${cup}?round=1#table-2`);
  const after = await player.get(cup);
  expect([tablesOn(after)[1], new Map(pointsOn(after)).get(north)]).toEqual([[north, south], 1]);
  expect(after.body).toContain('id="review-2"');
});

test('an import whose games have names and results shows its table', async () => {
  const { player, visitor } = await openSite();
  const game = (south, north, result) =>
    `[Variant "Oware"][South "${south}"][North "${north}"]\n1. A a ${result}\n\n`;
  const record =
    game('Ama', 'Kofi', '1-0') +
    game('KOFI', 'Li', '1/2-1/2') +
    game('Li', 'Ama', '0-1') +
    game('Li', 'Siti', '*');
  await player.post('/import', { record });
  const points = pointsOn(await player.get('/games?import=1'));
  expect(points.map(([name, each]) => `${name.toLowerCase()} ${each}`).sort()).toEqual([
    'ama 2',
    'kofi 0.5',
    'li 0.5',
  ]);
  expect(pointsOn(await visitor().get('/games?import=1'))).toEqual([]);
});

test('a name stays text on every page and in the CSV, and every child has a sheet and a certificate', async () => {
  const { player } = await openSite();
  const cup = await cupOf(player, {
    name: '<i>x</i>',
    players: '=1+1\n<script>a</script>\nO"Neil, Pat\n@x',
  });
  for (const part of [
    '',
    '/show',
    ...['pairings', 'standings', 'scoresheets', 'certificates'].map(
      (each) => `/sheet?print=${each}`,
    ),
  ]) {
    const { body, text } = await player.get(cup + part);
    expect(body).not.toMatch(/<script>a|<i>x/);
    for (const name of ['=1+1', '<script>a</script>', 'O"Neil, Pat', '@x'])
      expect(text).toContain(name);
  }
  const { body } = await player.get(`${cup}/standings.csv`);
  for (const cell of [",'=1+1,", ',"O""Neil, Pat",', ",'@x,"]) expect(body).toContain(cell);
});

test('nobody else can see or change a tournament', async () => {
  const { player, visitor, dump } = await openSite();
  const [cup, other] = [await cupOf(player), visitor()];
  await other.start({});
  const before = dump();
  for (const part of ['', '/show', '/sheet', '/standings.csv'])
    expect((await other.get(cup + part)).status).toBe(404);
  for (const part of ['rounds', 'results', 'players', 'games', 'delete']) {
    const fields = { round: 1, table: 1, result: 'draw', name: 'Zed' };
    expect((await other.submit(`${cup}/${part}`, fields)).status).toBe(404);
  }
  expect(dump()).toEqual(before);
});

test('a tournament counts in the quota', async () => {
  const { player } = await openSite({ quota: { bytes: 120 } });
  await cupOf(player);
  const refused = await player.submit('/tournaments', { players: 'Abena\nKwame\nYaw Boateng' });
  expect([refused.status, refused.text]).toEqual([400, expect.stringContaining('may keep')]);
});

test('a deleted tournament, its games and a corrected name leave nothing on the disk', async () => {
  const { player, app, dataDir, rows } = await openSite();
  const gone = await cupOf(player, { players: 'Qqone\nQqtwo\nQqthree\nQqfour' });
  await player.submit(`${gone}/games`, { round: 1, table: 2 });
  const kept = await cupOf(player, { players: 'Qqtypo\nKofi\nAma' });
  await player.submit(`${kept}/players`, { player: 1, name: 'Abena' });
  await player.submit(`${gone}/delete`);
  expect([rows('games'), rows('tournaments').length]).toEqual([[], 1]);
  await app.close();
  const file = readFileSync(join(dataDir, 'mancala.db'), 'latin1');
  expect([file.includes('Qq'), file.includes('Abena')]).toEqual([false, true]);
});
