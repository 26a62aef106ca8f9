import { expect, test } from 'vitest';
import { GAME_IDS } from '../../../server/games/games.ts';
import { openSite } from '../../support/site.ts';

/** A ladder game that the player wins with their next move. */
async function aboutToWin({ player, db }) {
  await player.start({ game: 'kalah', opponent: 'ladder' });
  db.prepare("UPDATE games SET start = '0-0-0-0-0-1-1-0-0-0-0-0-30-16-S' WHERE id = ?").run(
    player.board.id,
  );
}

const nextRung = async ({ player }, game = 'kalah') =>
  (await player.start({ game, opponent: 'ladder' })).board.rung;

async function win(site) {
  await aboutToWin(site);
  return site.player.move(6);
}

test('a win climbs a rung and a loss drops one, within the ten, and each game has its own', async () => {
  const site = await openSite();
  expect(await nextRung(site)).toBe(1);
  await site.player.act('resign');
  const { text, board } = await win(site);
  expect([board.rung, text]).toEqual([
    1,
    expect.stringMatching(/You climb to rung 2\..*Play rung 2/),
  ]);
  for (let wins = 0; wins < 10; wins++) await win(site);
  expect([await nextRung(site, 'oware'), await nextRung(site)]).toEqual([1, 10]);
  expect((await site.player.act('resign')).text).toContain('Back to rung 9');
  expect(await nextRung(site)).toBe(9);
});

test.each([
  ['a hint', (player) => player.act('hint')],
  ['the engine', (player) => player.act('study', { act: 'engine' })],
  ['undo', (player) => player.move(6).then(() => player.act('undo'))],
])('a win with %s does not climb', async (_, help) => {
  const site = await openSite();
  await aboutToWin(site);
  await help(site.player);
  expect((await site.player.move(6)).text).toContain('You had help, so you stay on rung 1');
  expect(await nextRung(site)).toBe(1);
});

test('a hint and an undo say at once that a win will not climb, and only on the ladder', async () => {
  const { player } = await openSite();
  const cost = 'With help, a win will not climb';
  expect((await player.start({ opponent: 'ladder' })).text).toContain('Win without Undo');
  expect((await player.act('hint')).text).toContain(cost);
  await player.move(1);
  const { text } = await player.act('undo');
  expect([text.includes(cost), text.includes('Win without Undo')]).toEqual([true, false]);
  await player.start({ opponent: 'easy' });
  expect((await player.act('hint')).text).not.toContain(cost);
});

test('on the ladder, New game offers the ladder in the other games too', async () => {
  const { player } = await openSite();
  const offers = async () => {
    const pages = await Promise.all(GAME_IDS.map((game) => player.get(`/new?game=${game}`)));
    return pages.filter(({ body }) => body.includes('value="ladder" checked'));
  };
  expect(await offers()).toHaveLength(0);
  await player.start({ opponent: 'ladder' });
  expect(await offers()).toHaveLength(GAME_IDS.length);
});

test('undoing a result undoes its step; a draw, an abandoned game and a set position change nothing', async () => {
  const site = await openSite();
  const { player, db } = site;
  await win(site);
  await player.start({});
  await player.act('resign');
  await player.act('undo');
  expect(await nextRung(site)).toBe(2);
  db.prepare("UPDATE games SET start = '0-0-0-0-0-1-1-0-0-0-0-0-23-23-S' WHERE id = ?").run(
    player.board.id,
  );
  expect((await player.move(6)).board.status).toBe('draw');
  await player.start({ position: '0-0-0-0-0-1-1-0-0-0-0-0-30-16-S' });
  expect((await player.move(6)).board).toMatchObject({ status: 'south', rung: 2 });
  expect(await nextRung(site)).toBe(2);
});

test('a link to the engine costs no climb: the page asks first', async () => {
  const site = await openSite();
  const { player } = site;
  await aboutToWin(site);
  const asking = await player.get(`/games/${player.board.id}/study?engine=on&analyse=1`);
  expect(asking.board.note).toContain('winning this game will not climb');
  expect(asking.body).not.toContain('id="engine"');
  expect((await player.move(6)).text).toContain('You climb to rung 2');

  await aboutToWin(site);
  const agreed = await player.follow(player.act('study', { act: 'engine', engine: 'on' }));
  expect(agreed.body).toContain('id="engine"');
});

test('a prefetch stores nothing', async () => {
  const { player, dump } = await openSite();
  const { id } = (await player.start({})).board;
  const before = dump();
  for (const path of [`/games/${id}/study?engine=on`, '/?game=oware']) {
    expect((await player.get(path, { 'sec-purpose': 'prefetch' })).status).toBe(503);
  }
  expect(dump()).toEqual(before);
});

test('a game at an earlier rung moves nobody, and says so', async () => {
  const site = await openSite();
  const { player } = site;
  await aboutToWin(site);
  const old = player.board.id;
  const first = (await win(site)).board.id;
  await win(site);
  expect((await player.get(`/games/${old}`)).board.note).toContain('You are on rung 3 now');
  expect((await player.act('resign')).text).not.toMatch(/Back to rung/);
  await player.act('undo');
  expect((await player.move(6)).text).not.toContain('You climb');
  expect((await player.get(`/games/${first}`)).text).toContain('You climb to rung 2');
  await player.act('undo');
  expect(await nextRung(site)).toBe(3);
});

test('an undo of the latest step says where the player now stands', async () => {
  const site = await openSite();
  await win(site);
  expect((await site.player.act('undo')).board.note).toContain('you are on rung 1 again');
  expect(await nextRung(site)).toBe(1);
});

/** Wins a game against a level with one move, after any help. */
async function beat({ player, db }, fields, help = () => {}) {
  const { id } = (await player.start({ game: 'kalah', capture: 'standard', ...fields })).board;
  db.prepare("UPDATE games SET start = '0-0-0-0-0-1-1-0-0-0-0-0-30-16-S' WHERE id = ?").run(id);
  await help();
  return player.move(6);
}

test('the ladder shows where the levels stand, and beating one unaided lifts the player there', async () => {
  const site = await openSite();
  expect((await site.player.get('/ladder')).text).toMatch(
    /Lion Rung 10 Expert .* Owl Rung 8 Hard Fox Rung 7 Medium .* Chick Rung 2 Easy Snail Rung 1 · You are here/,
  );
  const { text, body } = await beat(site, { opponent: 'medium' });
  expect(text).toMatch(/That lifts you to rung 7 of the ladder\..*Play again/);
  expect(body).toMatch(/id="own-rung" hx-swap-oob="true"><img[^>]*#fox".*?"Rung 7"/s);
  expect(body).toMatch(/class="climb up".*?class="here"><img[^>]*#fox"/s);
  expect((await site.player.act('undo')).board.note).toContain('you are on rung 1 again');
  await beat(site, { opponent: 'medium' });
  expect((await beat(site, { opponent: 'easy' })).text).not.toContain('lifts you');
  expect([await nextRung(site), await nextRung(site, 'oware')]).toEqual([7, 1]);
});

test('a win against a level lifts nobody who had a hint, or played an avalanche', async () => {
  const site = await openSite();
  const wins = [
    await beat(site, { opponent: 'hard' }, () => site.player.act('hint')),
    await beat(site, { opponent: 'hard', capture: 'avalanche' }),
  ];
  expect([wins.map(({ board }) => board.status), await nextRung(site)]).toEqual([
    ['south', 'south'],
    1,
  ]);
});
