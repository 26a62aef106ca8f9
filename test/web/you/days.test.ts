import { expect, test } from 'vitest';
import { Client } from '../../support/client.js';
import { dataOn } from '../../support/course.ts';
import { SEVEN_SEEDS, setClock, solutionOf } from '../../support/puzzles.ts';
import { openSite } from '../../support/site.ts';

const [LOS_ANGELES, SYDNEY] = ['America/Los_Angeles', 'Australia/Sydney'];

/** A browser that tells its `zone`, which may change. */
async function traveller(zone) {
  const site = await openSite();
  const player = new Client(({ headers, ...request }) => {
    const cookie = `${headers.cookie ?? ''}; mancala-zone=${player.zone}`;
    return site.player.send({ ...request, headers: { ...headers, cookie } });
  });
  return Object.assign(player, { zone });
}

const daily = async (player) => dataOn(await player.get('/puzzles/daily'), 'puzzle');
const streak = async (player) => Number(dataOn(await player.get('/puzzles'), 'streak'));

async function solveDaily(player, time, zone = player.zone) {
  setClock(time);
  player.zone = zone;
  const id = await daily(player);
  const pits = solutionOf(id);
  await player.submit(`/puzzles/${id}`, { pits: pits.slice(0, -1).join(''), pit: pits.at(-1) });
  return streak(player);
}

test('a game of 22:20 on 31 December in Los Angeles has that date everywhere, and keeps it abroad', async () => {
  setClock('2027-01-01T06:20Z');
  // A first visit's game is started before the browser has told its zone.
  const player = await traveller('');
  const { id } = (await player.get('/')).board;
  player.zone = LOS_ANGELES;
  await player.move();
  for (const zone of [LOS_ANGELES, SYDNEY]) {
    player.zone = zone;
    expect((await player.get('/games')).text).toContain('2026-12-31');
    expect((await player.get('/games?q=31.12.2026')).body).toContain(`/games/${id}`);
    expect((await player.get('/games?q=1.1.2027')).body).not.toContain(`/games/${id}`);
    expect((await player.get('/analysis?game=kalah&explore=on')).text).toContain('2026-12-31');
    const { body, headers } = await player.get(`/games/${id}/export`);
    expect(body).toContain('[Date "2026.12.31"]');
    expect(headers['content-disposition']).toContain('kalah-2026-12-31.ogn');
    await player.upload('/import', { record: body });
    const { games } = JSON.parse((await player.get('/you/data')).body);
    expect(games).toMatchObject([{ id, day: '2026-12-31' }]);
  }
});

test('an import is listed under the player’s day', async () => {
  setClock('2027-01-01T06:20Z');
  const player = await traveller(LOS_ANGELES);
  await player.upload('/import', {
    record: '[Variant "Oware"] 1. D d *\n\n[Variant "Oware"] 1. E d *',
  });
  expect((await player.get('/games')).text).toContain('imported on 2026-12-31');
  expect((await player.get('/analysis?game=oware&explore=on')).text).toContain('2026-12-31');
});

test('the daily puzzle and the streak turn over at the player’s midnight', async () => {
  const player = await traveller(LOS_ANGELES);
  expect(await solveDaily(player, '2027-03-01T09:00-08:00')).toBe(1);
  const morning = await daily(player);
  setClock('2027-03-01T19:00-08:00');
  expect(await daily(player)).toBe(morning);
  expect((await player.get('/puzzles/daily')).board.note).toContain('A new one comes in 5 hours');
  expect(await solveDaily(player, '2027-03-02T23:30-08:00')).toBe(2);
  setClock('2027-03-03T23:59-08:00');
  expect(await streak(player)).toBe(2);
  setClock('2027-03-04T00:00-08:00');
  expect(await streak(player)).toBe(0);
});

test('a flight over the date line breaks no streak, and counts no date twice', async () => {
  const player = await traveller(LOS_ANGELES);
  await solveDaily(player, '2027-03-01T21:00-08:00');
  expect(await solveDaily(player, '2027-03-03T08:00+11:00', SYDNEY)).toBe(2);
  expect(await solveDaily(player, '2027-03-04T00:30+11:00')).toBe(3);
  setClock('2027-03-03T22:00-08:00');
  player.zone = LOS_ANGELES;
  expect(await streak(player)).toBe(3);
  expect((await player.get('/learn')).text).toContain('Daily puzzle solved');
  expect(await solveDaily(player, '2027-03-04T09:00-08:00')).toBe(3);
  expect(await solveDaily(player, '2027-03-05T09:00-08:00')).toBe(4);
});

test('a day that is missed ends a streak, even the short one on which the clocks go forward', async () => {
  const player = await traveller(LOS_ANGELES);
  await solveDaily(player, '2027-03-13T12:00-08:00');
  expect(await solveDaily(player, '2027-03-15T12:00-07:00')).toBe(1);
});

test('a streak that was counted in UTC goes on in the player’s zone', async () => {
  const player = await traveller('');
  await solveDaily(player, '2027-03-02T08:00+11:00');
  expect(await solveDaily(player, '2027-03-03T08:00+11:00', SYDNEY)).toBe(2);
});

test('what was missed comes back at the player’s midnight', async () => {
  const player = await traveller(LOS_ANGELES);
  setClock('2027-03-01T15:00-08:00');
  await player.submit(`/puzzles/${SEVEN_SEEDS}`, { show: 'solution' });
  setClock('2027-03-01T21:00-08:00');
  expect((await player.get('/puzzles/mistakes')).text).toContain('in 3 hours');
  setClock('2027-03-02T00:00-08:00');
  expect((await player.get('/puzzles/mistakes')).headers.location).toContain(SEVEN_SEEDS);
});
