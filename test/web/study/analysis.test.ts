import { expect, test } from 'vitest';
import { GAME_IDS } from '../../../server/games/games.ts';
import { openSite } from '../../support/site.ts';
import { vectors } from '../../support/vectors.js';

const HTMX = { 'hx-request': 'true' };

test.each(GAME_IDS)('%s: a line is played in the address alone, with no cookie', async (game) => {
  const { player, dump } = await openSite();
  let address = `/analysis?game=${game}`;
  for (let move = 0; move < 4; move++) {
    const [pit] = (await player.get(address)).board.playable;
    address = (await player.get(`${address}&pit=${pit}`, HTMX)).headers['hx-replace-url'];
  }
  const { moves } = (await player.get(address)).board;
  expect([moves.length, address]).toEqual([4, `/analysis?game=${game}&moves=${moves}&at=4`]);
  expect([player.cookie, dump().flat()]).toEqual(['', []]);
});

test('a side line stays in the address, and saving makes it a study among the player’s games', async () => {
  const { player, rows } = await openSite();
  const { headers } = await player.get('/analysis?game=oware&moves=AaB&at=1&pit=3', HTMX);
  expect(headers['hx-replace-url']).toBe('/analysis?game=oware&moves=AaB&at=1c&lines=1c');
  const saved = await player.follow(
    player.submit('/analysis', { game: 'oware', moves: 'AaB', at: '3', lines: '1c' }),
  );
  expect([saved.board.moves, saved.body]).toEqual(['AaB', expect.stringContaining('id="at-1c"')]);
  expect(rows('games')).toMatchObject([{ moves: 'AaB', counts: 0, chosen: 0 }]);
});

test('Share gives the setup and the line, and nothing about the player', async () => {
  const { player, visitor } = await openSite();
  const record = '[South "Aigerim"]\n[Capture "empty"]\n[Seeds "5"]\nB { secret } F';
  const { id, position } = (await player.post('/import', { game: 'kalah', record })).board;
  const link = /id="share"[^>]*href="([^"]+)"/
    .exec((await player.get(`/games/${id}/share?at=2`)).body)[1]
    .replaceAll('&amp;', '&');
  expect(link).toBe(
    '/analysis?game=kalah&position=5-5-5-5-5-5-5-5-5-5-5-5-0-0-S&capture=empty&moves=BF',
  );
  expect((await visitor().get(link)).board.position).toBe(position);
});

test('with the engine on, a page comes at once and asks for the values', async () => {
  const { player } = await openSite();
  const before = await player.get('/analysis?game=oware&engine=on');
  expect([before.text, before.body]).toEqual([
    expect.stringContaining('is thinking'),
    expect.stringContaining('analyse=1'),
  ]);
  const { text, body } = await player.get('/analysis?game=oware&engine=on&analyse=1');
  expect(text.match(/Pit \d: about/g)).toHaveLength(6);
  const third = /href="([^"]+)"[^>]*id="best-3"/.exec(body)[1].replaceAll('&amp;', '&');
  expect((await player.get(third)).board.moves).toHaveLength(3);
});

test.each([
  ['moves=CC', 'at move 2: South plays C, which is empty'],
  ['moves=Ca', 'at move 2: C earns South another move'],
  ['moves=C1', 'at move 2: "1" is not a move'],
  ['game=oware&moves=G', 'Oware has no pit G'],
  ['moves=C&lines=0a', 'out of turn'],
  ['game=oware&capture=empty', 'capture is not a rule that Oware has'],
  ['seeds=9', 'seeds must be'],
  ['position=1-2-S', 'wrong number of pits'],
  ['position=0-0-0-0-0-0-1-1-1-1-1-1-0-0-S', 'already over: a row is empty'],
  ['c0=99&c7=9&turn=S', 'more seeds than Kalah can hold'],
])('/analysis?%s is a 400 that names the cause', async (query, cause) => {
  const { player } = await openSite();
  expect(await player.get(`/analysis?${query}`)).toMatchObject({
    status: 400,
    text: expect.stringContaining(cause),
  });
});

test('a position can be typed in, linked to and analysed by anyone, and makes no player', async () => {
  const { player, dump } = await openSite({ thinkMs: 5000 });
  const { position, margins } = vectors('kalah-values')[0];
  const counts = position
    .split('-')
    .slice(0, -1)
    .map((count, slot) => `c${slot}=${count}`)
    .join('&');
  const { headers } = await player.get(`/analysis?game=kalah&${counts}&turn=${position.at(-1)}`);
  expect(headers.location).toBe(`/analysis?game=kalah&position=${position}`);
  expect((await player.get(`/analysis?game=kalah&position=${position}&analyse=1`)).text).toContain(
    `Pit 1: loses by ${-margins[0]} with best play`,
  );
  const bad = await player.get('/analysis?game=kalah&c0=-3&c7=9&turn=S');
  expect(bad).toMatchObject({ status: 400, text: expect.stringContaining('"-3" is not a number') });
  expect(bad.body).toMatch(/name="c7" value="9".*id="total">9</s);
  expect([player.cookie, dump().flat()]).toEqual(['', []]);
});

test('a 21st side line is refused, and the first twenty stay', async () => {
  const { player } = await openSite();
  const lines = [...'BCDE'].flatMap((first) => [...'abcde'].map((reply) => `0${first}${reply}`));
  const press = (at, pit) =>
    player.get(`/analysis?game=oware&moves=Aa&lines=${lines.join('.')}&at=${at}&pit=${pit}`);
  expect(await press('0', 6)).toMatchObject({
    status: 400,
    text: expect.stringContaining('20 side lines'),
  });
  expect((await press('0Ee', 1)).body).toContain('id="at-0Ba"');
});
