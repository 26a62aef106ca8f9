import { expect, test } from 'vitest';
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
