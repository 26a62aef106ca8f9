import { expect, test } from 'vitest';
import { DAY } from '../../../server/services/days.ts';
import { openSite } from '../../support/site.ts';
import { fieldsOf } from '../../support/you.ts';
import { listed } from '../games/samples.ts';

test('two friends who play again keep their names, take turns to start, and see their score', async () => {
  const { player } = await openSite();
  const { id } = (await player.start({ opponent: 'human' })).board;
  await player.submit(`/games/${id}/details`, { south: 'Ama', north: 'Kofi', event: 'Once' });
  const resignAndPlayAgain = async () =>
    player.start(fieldsOf(await player.act('resign'), '/games'));

  const second = await resignAndPlayAgain();
  expect(second.text).toMatch(/^Kofi’s turn.*Ama won 0 · Kofi won 1/);
  expect(second.text).not.toContain('Once');
  expect(listed((await player.get('/games')).body)).toEqual([id]);
  expect((await resignAndPlayAgain()).text).toMatch(/^Ama’s turn.*Ama won 1 · Kofi won 1/);
  expect((await player.act('resign')).text).toContain('Ama won 1 · Kofi won 2');
  expect((await player.start({ opponent: 'human' })).text).not.toMatch(/Ama|won/);
});

test('a series is its player’s own', async () => {
  const { player, visitor } = await openSite();
  const { id } = (await player.start({ opponent: 'human' })).board;
  await player.submit(`/games/${id}/details`, { south: 'Ama' });
  expect((await visitor().start({ opponent: 'human', after: id })).text).not.toContain('Ama');
});

test('an unmoved rematch waits while another game is played, and is not swept', async () => {
  const { app, player } = await openSite();
  const { id } = (await player.start({ game: 'kalah', opponent: 'human' })).board;
  await player.submit(`/games/${id}/details`, { south: 'Ama', north: 'Kofi' });
  const rematch = (await player.start(fieldsOf(await player.act('resign'), '/games'))).board.id;
  await player.get('/?game=oware');
  const { body } = await player.get('/new?game=kalah');
  expect((await player.get('/new')).body).toMatch(
    /id="card-waiting-kalah"[^>]*href="\/\?game=kalah"/,
  );
  expect(body.match(/name="after" value="[^"]*/g)).toEqual([`name="after" value="${rematch}`]);
  await app.services.cleaner.sweep(Date.now() + 30 * DAY);
  const back = await player.get('/?game=kalah');
  expect([back.board.id, back.text]).toEqual([
    rematch,
    expect.stringContaining('Ama won 0 · Kofi won 1'),
  ]);
});

test('there is no score until one of their games is finished', async () => {
  const { player } = await openSite();
  const { id } = (await player.start({ opponent: 'human' })).board;
  expect((await player.start({ opponent: 'human', after: id })).text).not.toContain('won 0');
});
