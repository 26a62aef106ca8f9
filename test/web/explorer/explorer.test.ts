import { expect, test } from 'vitest';
import { GAMES } from '../../../server/games/games.ts';
import { playLine } from '../../../server/rules/line.ts';
import { formatPosition, letterOf } from '../../../server/rules/notation.ts';
import { makeSetup } from '../../../server/rules/setup.ts';
import { openingsOf } from '../../../server/services/explorer/openings.ts';
import { has, pressOn } from '../../support/course.ts';
import { openSite } from '../../support/site.ts';
import { rowsOn } from './rows.ts';

const record = (south, north, date, moves, result) =>
  `[Variant "Oware"][South "${south}"][North "${north}"][Date "${date}"][Result "${result}"]\n${moves} ${result}\n\n`;

const CLUB = [
  record('Ama', 'Kofi', '2026.01.10', 'FfE', '1-0'),
  record('AMA', 'Esi', '2026.02.10', 'FfD', '0-1'),
  record('ama', 'Kofi', '12.3.2026', 'FeD', '1/2-1/2'),
  record('Kofi', 'Ama', '2026.04.10', 'Ed', '0-1'),
  record('<i>Yaw</i>', 'Esi', '????.??.??', 'F', '*'),
].join('');

async function withClub() {
  const site = await openSite();
  await site.player.submit('/import', { record: CLUB });
  const explore = (query = '', who = site.player) =>
    who.get(`/analysis?game=oware&explore=on&${query}`);
  return { ...site, explore };
}

test('each move has its games and their results, and pressing it plays it', async () => {
  const { player, explore, visitor } = await withClub();
  const start = await explore();
  expect(rowsOn(start)).toEqual({ F: [4, 1, 1, 1], E: [1, 0, 0, 1] });
  const next = await pressOn(player, start, 'explore-F');
  expect([next.board.moves, rowsOn(next)]).toEqual(['F', { f: [2, 1, 0, 1], e: [1, 0, 1, 0] }]);
  expect(next.text).toMatch(
    /4 games.*ama – Kofi ½-½ .*AMA – Esi 0-1 .*Ama – Kofi 1-0 .*<i>Yaw<\/i> – Esi \*/,
  );
  const [, link] = /href="(\/games\/[^"]*)"/.exec(next.body.split('id="explorer"')[1]);
  const game = await player.get(link.replaceAll('&amp;', '&'));
  expect([game.board.moves, rowsOn(game)]).toEqual(['F', rowsOn(next)]);
  expect(rowsOn(await explore('', visitor()))).toEqual({});
  expect(has(await player.get('/analysis?game=oware'), 'explorer')).toBe(false);
});

test.each([
  ['player=aMa', { F: [3, 1, 1, 1], E: [1, 0, 0, 1] }],
  ['player=ama&side=north', { E: [1, 0, 0, 1] }],
  ['player=am', {}],
  ['since=2026-02-10&until=2026-03-12', { F: [2, 0, 1, 1] }],
  ['until=2026-01-31', { F: [1, 1, 0, 0] }],
  ['among=mine', { A: [1, 0, 0, 1] }],
  ['among=mine&side=north', {}],
  ['among=2', { C: [2, 0, 0, 0] }],
  ['repetition=both-rows', { F: [4, 1, 1, 1], E: [1, 0, 0, 1] }],
])('%s selects its games', async (query, rows) => {
  const { player, explore } = await withClub();
  if (query.includes('among')) {
    await player.submit('/import', { game: 'oware', record: '1. C a\n\n1. C b' });
    await player.start({ game: 'oware' });
    await player.move(1);
    await player.act('resign');
  }
  expect(rowsOn(await explore(query))).toEqual(rows);
});

test('transpositions meet, and a set-up position finds the games that reached it', async () => {
  const { player } = await openSite();
  const seen = new Map();
  const twins = (line) => {
    const match = playLine(makeSetup(GAMES[0]), line);
    const letters = match.legalPits().map((pit) => letterOf(match.position.turn, pit));
    if (line.length < 5) return letters.flatMap((letter) => twins(line + letter));
    const position = formatPosition(match.position);
    const twin = seen.get(position);
    seen.set(position, line);
    return twin ? [{ position, pair: [twin, line], next: letters[0] }] : [];
  };
  const [{ position, pair, next }] = twins('');
  for (const line of pair) await player.submit('/import', { game: 'kalah', record: line + next });
  for (const query of [`moves=${pair[0]}`, `position=${position}`]) {
    expect(rowsOn(await player.get(`/analysis?explore=on&${query}`))).toEqual({
      [next]: [2, 0, 0, 0],
    });
  }
});

test('a saved analysis is no game, and stays none after it is given names', async () => {
  const { player, explore } = await withClub();
  const { headers } = await player.submit('/analysis', { game: 'oware', moves: 'Aa' });
  await player.submit(headers.location.replace(/study.*/, 'details'), { south: 'Ama' });
  expect(Object.keys(rowsOn(await explore()))).toEqual(['F', 'E']);
});

test.each([
  ['Işık', 'IŞIK'],
  ['İpek', 'ipek'],
])('a player’s page takes %s and %s for each other', async (...names) => {
  const { player } = await openSite();
  await player.post('/import', { record: record(names[0], names[1], '2026.01.01', 'A a', '1-0') });
  for (const name of names) {
    const { status, text } = await player.get(`/players?name=${encodeURIComponent(name)}`);
    expect([status, text.match(/As (South|North)/g)]).toEqual([200, ['As South', 'As North']]);
  }
});

test('a corrected name is found at once', async () => {
  const { player, explore } = await withClub();
  const [game] = /\/games\/[\w-]+\//.exec((await explore('player=kofi&side=south')).body);
  await player.submit(`${game}details`, { south: 'Kwame' });
  expect(rowsOn(await explore('player=kwame'))).toEqual({ E: [1, 0, 0, 1] });
});

test('with the engine on, its value stands beside each move', async () => {
  const { explore } = await withClub();
  expect((await explore('analyse=1')).body).toMatch(/data-move="F".*?<small>≈?[+−]?\d+<\/small>/s);
});

test.each(GAMES)(
  '$name: with no games it shows the engine’s lines and the way to Import, and makes no player',
  async (game) => {
    const { player } = await openSite();
    const { body } = await pressOn(player, await player.get(`/analysis?game=${game.id}`), 'invite');
    expect(openingsOf(game).length).toBe(3);
    for (const line of openingsOf(game))
      expect(body).toContain(`moves=${playLine(makeSetup(game), line).letters}`);
    expect([body.includes('href="/import"'), player.cookie]).toEqual([true, '']);
  },
);

test.each(['capture=none', 'pits=4', 'seeds=6'])(
  'with no games, Kalah with %s is not given the usual game’s lines',
  async (rule) => {
    const { player } = await openSite();
    const { body } = await player.get(`/analysis?game=kalah&${rule}&explore=on`);
    expect(body).toContain('href="/import"');
    expect(body).not.toContain('opening lines');
  },
);

test('Oware’s rule on repetition changes no move, so the engine’s lines still hold', async () => {
  const { player } = await openSite();
  const { body } = await player.get('/analysis?game=oware&repetition=both-rows&explore=on');
  expect(body).toContain('opening lines');
});

test('in an unfinished game against the computer it is a hint, and on the ladder it asks first', async () => {
  const { player, rows } = await openSite();
  const hinted = async (opponent) => {
    await player.start({ opponent });
    const page = await player.get(`/games/${(await player.move(1)).board.id}/study?explore=on`);
    return [page, rows('games').at(-1).hinted];
  };
  expect([(await hinted('human'))[1], (await hinted('easy'))[1]]).toEqual([0, 1]);
  const [asking, before] = await hinted('ladder');
  expect([before, has(asking, 'explorer'), asking.board.note]).toEqual([
    0,
    false,
    expect.stringContaining('The explorer counts as a hint'),
  ]);
  const agreed = await pressOn(player, asking, 'use-engine');
  expect([rows('games').at(-1).hinted, has(agreed, 'explorer')]).toEqual([1, true]);
});

test('a player’s page has their results, first moves, worst lines and latest games', async () => {
  const { player, visitor } = await withClub();
  const losses = [1, 2, 3, 4].map((day) => record('Ama', 'Esi', `2025.01.0${day}`, 'Cc', '0-1'));
  await player.submit('/import', { record: losses.join('') });
  const { body } = await player.get('/players?name=AMA');
  const text = body.replace(/(<[^>]*>|\s)+/g, ' ');
  expect(text).toContain('As South: 7 games Won 1 · lost 5 · drawn 1 · 21%');
  expect(text).toContain(
    'Usual first moves Games Score 1. 3 4 0% 1. 6 3 50% Where they score worst Games Score 1. 3 4 0% Explore',
  );
  expect(text).toMatch(/As North: 1 game Won 1 .*1\. 5 4 1 100%.*Latest games Kofi – Ama/);
  const [, line] = /href="([^"]*moves=C[^"]*)"/.exec(body);
  expect(rowsOn(await player.get(line.replaceAll('&amp;', '&')))).toEqual({ c: [4, 0, 0, 4] });
  expect(await visitor().get('/players?name=Ama')).toMatchObject({
    status: 404,
    text: expect.stringContaining('None of your games'),
  });
});

test('a game without moves is listed on a player’s page, and counts only in their totals', async () => {
  const { player } = await withClub();
  const pages = ['/analysis?game=oware&explore=on', '/players?name=Ama'];
  const counts = () =>
    Promise.all(pages.map(async (url) => (await player.get(url)).text.match(/\d+ games/g)));
  const before = await counts();
  expect(before).toEqual([['5 games'], ['3 games']]);
  await player.submit('/import', { record: record('Ama', 'Abena', '2026.01.01', '', '1-0') });
  expect(await counts()).toEqual([['5 games'], ['4 games']]);
  expect((await player.get('/players?name=Abena')).text).toContain('Ama – Abena');
});

test('names stay text, and lead to their player from the list and from a game', async () => {
  const { player } = await withClub();
  const link = 'href="/players?name=%3Ci%3EYaw%3C%2Fi%3E"';
  const list = await player.get('/games?q=yaw');
  const study = await player.get(/\/games\/[\w-]+\/study/.exec(list.body)[0]);
  const page = await player.get(link.slice(6, -1));
  expect([list.body.includes(link), study.body.includes(link), page.status]).toEqual([
    true,
    true,
    200,
  ]);
  for (const { body } of [list, study, page]) expect(body).not.toContain('<i>Yaw');
});

test('games meet whatever their rule on repetition, and a walkover counts in a player’s totals', async () => {
  const { player } = await openSite();
  const record = [
    '[Variant "Oware"][P1 "Ama"] 1. e1d2 f2a2 1-0',
    '[Variant "Oware"][South "Ama"] 1. E b 0-1',
    '[Variant "Oware"][South "Ama"][Result "1-0"] 1-0',
  ].join('\n');
  await player.post('/import', { record });
  for (const rule of ['any', 'both-rows']) {
    const { body } = await player.get(`/analysis?game=oware&explore=on&repetition=${rule}`);
    expect(body).toMatch(/data-move="E"[^>]*data-games="2"/);
  }
  const { text } = await player.get('/players?name=Ama');
  expect(text).toMatch(/3 games.*67%.*1\.\s5\s?2\s?50%/);
});
