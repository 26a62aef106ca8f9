import { expect, test } from 'vitest';
import { GAME_IDS } from '../../../server/games/games.ts';
import { openSite } from '../../support/site.ts';

const cardsOf = ({ body }) =>
  Object.fromEntries(
    [...body.matchAll(/id="card-([\w-]+)"[^>]* href="([^"]*)"[^>]*>(.*?)<\/svg>/gs)].map(
      ([, id, path, picture]) => [id, { path: path.replaceAll('&amp;', '&'), picture }],
    ),
  );
const captureOf = ({ body }) => /name="capture" value="(\w+)" checked/.exec(body)[1];

test('every game and Avalanche has a card with a picture of its own, and looking stores nothing', async () => {
  const { player, rows } = await openSite();
  const cards = cardsOf(await player.get('/new'));
  expect(Object.keys(cards)).toEqual(['kalah', 'kalah-avalanche', ...GAME_IDS.slice(1)]);
  const pictures = Object.values(cards).map(({ picture }) => picture);
  expect(new Set(pictures).size).toBe(pictures.length);
  expect(pictures.filter((picture) => !picture.includes('class="way"'))).toEqual([]);
  for (const { path } of Object.values(cards)) expect((await player.get(path)).status).toBe(200);
  expect([rows('players'), rows('games')]).toEqual([[], []]);
});

test('Kalah’s card opens on Kalah even after an avalanche, and a wrong rule is refused', async () => {
  const { player } = await openSite();
  await player.start({ capture: 'avalanche' });
  const cards = cardsOf(await player.get('/new'));
  expect(captureOf(await player.get(cards.kalah.path))).toBe('standard');
  expect(captureOf(await player.get(cards['kalah-avalanche'].path))).toBe('avalanche');
  expect((await player.get('/new?game=oware&capture=empty')).status).toBe(400);
});

test('a game waits in the gallery from its first move until it is over', async () => {
  const { player } = await openSite();
  const waiting = async () => cardsOf(await player.get('/new'))['waiting-oware']?.path;
  await player.start({ game: 'oware' });
  expect(await waiting()).toBeUndefined();
  const { id } = (await player.move(1)).board;
  await player.start({ game: 'kalah' });
  expect((await player.get(await waiting())).board.id).toBe(id);
  await player.act('resign');
  expect(await waiting()).toBeUndefined();
});

test('the computer has its picture at its store, and a person has none', async () => {
  const { player } = await openSite();
  const faces = ({ body }) => /class="wood.*?class="notes/s.exec(body)[0].match(/(?<=\.svg#)\w+/g);
  expect(faces(await player.start({ opponent: 'ladder' }))).toEqual(['snail']);
  expect(faces(await player.start({ opponent: 'expert' }))).toEqual(['lion']);
  expect(faces(await player.start({ opponent: 'human' }))).toBe(null);
});
