import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';

/** Resolves once Expert has been asked for a reply. */
function thinking({ services: { pool } }) {
  const live = pool.live.bind(pool);
  return new Promise((resolve) => {
    pool.live = (...task) => {
      resolve(undefined);
      return live(...task);
    };
  });
}

test.each(['/', '/?game=cross-wari', '/games/:id'])('%s waits for Expert’s reply', async (path) => {
  const { app, player } = await openSite({ thinkMs: 200 });
  const { id } = (await player.start({ game: 'cross-wari', opponent: 'expert' })).board;
  const asked = thinking(app);
  const moved = player.move(1);
  await asked;
  const { board } = await player.get(path.replace(':id', id));
  expect([board.version, board.moves]).toEqual([1, (await moved).board.moves]);
});

test('a reload while Expert opens a new game shows that game', async () => {
  const { app, player } = await openSite({ thinkMs: 200 });
  await player.get('/');
  const asked = thinking(app);
  const started = player.start({ game: 'cross-wari', opponent: 'expert', first: 'north' });
  await asked;
  expect((await player.get('/')).board.id).toBe((await started).board.id);
});

test('a second Resign is told that the game has ended, and blames no tab', async () => {
  const { player } = await openSite();
  const { version } = (await player.start({})).board;
  await player.act('resign');
  const { status, board } = await player.act('resign', { version });
  expect([status, board.note]).toEqual([409, expect.stringMatching(/^The game had already ended/)]);
});
