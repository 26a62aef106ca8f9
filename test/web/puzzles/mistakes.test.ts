import { expect, test, vi } from 'vitest';
import { parseLetter } from '../../../server/rules/notation.ts';
import { setClock } from '../../support/puzzles.ts';
import { openSite } from '../../support/site.ts';

const formOf = ({ body }) => /<form class="table" method="post" action="([^"]*)"/.exec(body)?.[1];

/** A player who has lost a game by always playing their first pit, and has had it reviewed. */
async function reviewed() {
  const site = await openSite();
  const { player, rows } = site;
  await player.start({ opponent: 'hard', seeds: 3 });
  await player.finish();
  await player.submit(`/games/${player.board.id}/review`);
  await vi.waitFor(() => expect(rows('reviews')[0].waiting_since).toBeNull(), 30_000);
  const next = async () => formOf(await player.get('/puzzles/mistakes'));
  const send = (path, fields) => player.follow(player.submit(path, fields));
  const bestAt = async (path) =>
    String(parseLetter((await player.get(`${path}?show=solution`)).board.moves.at(-1)).pit);
  const solve = async (path) => send(path, { pit: await bestAt(path) });
  return { ...site, next, send, solve };
}

test('a missed moment comes back at growing intervals, and one that is found does not', async () => {
  const { player, next, send, solve } = await reviewed();
  const onDay = (day) => setClock(Date.UTC(2027, 0, day, 12));
  onDay(1);
  const missed = await next();
  const [, played] = /You played pit (\d) here/.exec((await player.get(missed)).text);
  expect((await send(missed, { pit: played })).board.note).toMatch(
    /^Not that one.* comes back in 12 hours/,
  );
  expect((await solve(missed)).board.note).toMatch(/^Yes!.* comes back in 12 hours/);
  for (let path = await next(); path; path = await next()) {
    expect((await solve(path)).board.note).not.toContain('comes back');
  }
  expect((await player.get('/puzzles/mistakes')).text).toContain(
    'One that you missed comes back in 12 hours',
  );
  setClock('2027-01-01T23:53Z');
  expect((await player.get('/puzzles/mistakes')).text).toContain('comes back in 7 minutes');

  for (const day of [2, 5, 12, 33]) {
    onDay(day - 1);
    expect(await next()).toBeUndefined();
    onDay(day);
    expect(await next()).toBe(missed);
    await solve(missed);
    await solve(missed);
  }
  onDay(400);
  expect(await next()).toBeUndefined();
});

test('mistakes are private, are downloaded, and go with their game', async () => {
  const { player, visitor, rows, next, send } = await reviewed();
  setClock('2027-01-01T12:00Z');
  const { id } = player.board;
  const path = await next();
  await send(path, { show: 'solution' });
  expect(JSON.parse((await player.get('/you/data')).body).puzzles.mistakes).toEqual([
    { game: id, ply: Number(path.split('/').at(-1)), streak: 0, due: '2027-01-02' },
  ]);
  expect((await visitor().get(path)).status).toBe(404);
  expect((await visitor().get('/puzzles/mistakes')).text).toContain('nothing to practise');
  expect((await player.submit(`/puzzles/mistakes/${id}/999`, { pit: 1 })).status).toBe(404);
  expect((await player.submit(path, { pit: 7 })).status).toBe(400);
  await player.submit(`/games/${id}/delete`);
  expect(rows('practice')).toEqual([]);
});
