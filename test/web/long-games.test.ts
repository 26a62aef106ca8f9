import { expect, onTestFinished, test } from 'vitest';
import { crossWari } from '../../server/games/cross-wari.ts';
import { oware } from '../../server/games/oware.ts';
import { Match } from '../../server/rules/match.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import { gameRequests, withLongGames } from '../support/long-game-routes.js';
import { openSite } from '../support/site.ts';

const LENGTH = 2000;
/** A record's writer plays each move again as it writes it, and lets other requests in meanwhile. */
const WRITES_RECORDS = /export/;

test('no request replays a long game twice', async () => {
  const { app, player } = await openSite();
  const { pages, changes } = gameRequests(app, player, await withLongGames(player, LENGTH, 20));
  expect(pages.map(({ name }) => name)).toContain('GET /games/:id/sheet');
  let played = 0;
  const { play } = Match.prototype;
  onTestFinished(() => {
    Match.prototype.play = play;
  });
  Match.prototype.play = function counted(pit) {
    played++;
    return play.call(this, pit);
  };
  // The explorer and the list each read a game once, when they first show it.
  await player.get('/games');
  await player.get('/analysis?game=cross-wari&explore=on');
  // The last asks for a review, whose work would be counted too.
  for (const { name, send } of [...pages, ...changes.slice(0, -1)]) {
    if (WRITES_RECORDS.test(name)) continue;
    played = 0;
    expect((await send()).status, name).toBeLessThan(500);
    expect.soft(played, name).toBeLessThan(1.5 * LENGTH);
  }
});

test('a sheet offers 300 moves at a time, and keeps the ticks of the others', async () => {
  const { player } = await openSite();
  const [id] = (await withLongGames(player, 700, 1)).ids;
  const chooser = async (query) => {
    const { body } = await player.get(`/games/${id}/sheet?${query}`);
    const values = (pattern) => [...body.matchAll(pattern)].map(([, value]) => Number(value));
    const boxes = values(/name="at" value="(\d+)"/g);
    return {
      boxes: [boxes[0], boxes.length],
      ticked: values(/value="(\d+)" checked/g),
      turns: values(/name="from" value="(\d+)"/g),
    };
  };
  expect(await chooser('at=650&at=5')).toEqual({
    boxes: [600, 101],
    ticked: [650, 5],
    turns: [300],
  });
  expect(await chooser('at=650&from=300')).toEqual({
    boxes: [300, 301],
    ticked: [650],
    turns: [0, 600],
  });
  expect(await chooser('at=5&from=99999')).toMatchObject({ boxes: [600, 101] });
  expect(await chooser('at=5')).toEqual({ boxes: [0, 300], ticked: [5], turns: [300] });
});

test.each([oware, crossWari])(
  'a copy of part of a game of $name plays on as a replay would',
  (game) => {
    const setup = makeSetup(game, { position: '0-0-0-0-0-1-0-0-0-0-0-1-23-23-S' });
    const whole = new Match(setup);
    while (!whole.over) whole.play(whole.legalPits()[0]);
    const { letters } = whole;
    expect(whole.lastMove.end.reason).toBe('repetition');
    for (let kept = 0; kept <= letters.length; kept++) {
      const copy = whole.upTo(kept);
      while (!copy.over) copy.play(copy.legalPits()[0]);
      expect([copy.letters, copy.moves, whole.letters]).toEqual([letters, whole.moves, letters]);
    }
  },
);

test('the list follows a game that changes after it was listed', async () => {
  const { player } = await openSite();
  await player.start({ game: 'oware', opponent: 'human' });
  await player.move(6);
  expect((await player.get('/games')).text).toContain('· 1 move');
  await player.move(1);
  await player.move(1);
  await player.act('agree', { how: 'count' });
  expect((await player.get('/games')).text).toMatch(/counted by agreement.*· 2 moves/);
});
