import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';
import { seedsInPits, vectors } from '../../support/vectors.js';

async function reviewed(player, id) {
  expect((await player.post(`/games/${id}/review`)).headers.location).toBe(`/games/${id}/review`);
  await expect
    .poll(async () => (await player.get(`/games/${id}/review`)).body)
    .toContain('data-state="complete"');
  return player.get(`/games/${id}/review`);
}

const linkOf = ({ body }, id) =>
  new RegExp(`href="([^"]+)"[^>]*id="${id}"`).exec(body)[1].replaceAll('&amp;', '&');

test('a losing move is a key moment, is set up again, and is forgotten when the moves change', async () => {
  const { player, rows } = await openSite({ thinkMs: 5000 });
  const { position, margins } = vectors('kalah-values').find(
    (row) =>
      seedsInPits(row.position) < 14 &&
      row.margins.some((m) => m > 0) &&
      row.margins.some((m) => m < 0),
  );
  const [best, worst] = [Math.max(...margins), Math.min(...margins)].map(
    (margin) => margins.indexOf(margin) + 1,
  );
  const { id } = (await player.start({ position, opponent: 'human' })).board;
  await player.move(worst);
  const { board, body } = await reviewed(player, id);
  expect(board).toMatchObject({
    position,
    note: expect.stringMatching(
      `^(Blunder|Mistake)\\. .*(better to play pit ${best}|missed .* pits? ${best})`,
    ),
  });
  expect(body.match(/class="pit[^"]* (wrong|best)"/g)).toHaveLength(2);
  expect(body).toMatch(/<path class="proven" d="M[^"]*L/);
  expect((await player.get(`/games/${id}/study?at=0&engine=on`)).text).toContain(
    `wins by ${margins[best - 1]} with best play`,
  );

  const retry = async (pit) => (await player.get(`/games/${id}/retry?ply=0&pit=${pit}`)).board.note;
  expect(await retry(worst)).toMatch(/^Not that one\./);
  expect(await retry(best)).toMatch(`Yes! Pit ${best} is best.`);
  await player.act('resign');
  expect(rows('reviews')).toHaveLength(1);
  await player.act('undo');
  await player.act('undo');
  expect([rows('reviews'), rows('analyses')]).toEqual([[], []]);
});

test('a gift is named in a sentence, and its refutation can be played out', async () => {
  const { player } = await openSite({ thinkMs: 2000 });
  const record = '[FEN "1-0-0-6-0-1-0-1-0-0-0-1-19-19-S"]\nA b';
  const { id } = (await player.post('/import', { game: 'kalah', record })).board;
  const review = await reviewed(player, id);
  expect(review.board.note).toMatch(
    /^Mistake\. Pit 1 let Player 2 capture 7 seeds with pit 2\. It was better to play pit \d/,
  );
  const shown = await player.get(linkOf(review, 'show-why'));
  expect(shown.board).toMatchObject({
    moves: 'Ab',
    note: review.board.note,
    steps: expect.stringContaining('"+7"'),
  });
  expect(review.text).toMatch(/Accuracy Player 1: \d+% Player 2: 100%/);
});

test('a review opens with at most three of the player’s moments, and the Games page shows the trend', async () => {
  const { player } = await openSite({ thinkMs: 10 });
  await player.start({ game: 'oware', opponent: 'hard' });
  const { id, moves } = await player.finish();
  const review = await reviewed(player, id);
  const moments = review.body
    .match(/id="moment-\d"/g)
    .map((_, index) => linkOf(review, `moment-${index + 1}`));
  expect(moments.length).toBeLessThanOrEqual(3);
  for (const moment of moments) {
    expect(moves[(await player.get(moment)).board.moves.length]).toMatch(/[A-F]/);
  }
  const [, figure] = /Accuracy You: (\d+)%/.exec(review.text);
  expect((await player.get('/games')).text).toContain(
    `Your accuracy in your reviewed game: ${figure}%`,
  );
});

test('a review of an unfinished game counts as a hint, and looking at its page starts nothing', async () => {
  const { player, rows } = await openSite();
  await player.start({});
  const { id } = (await player.move(1)).board;
  expect((await player.get(`/games/${id}/review`)).text).toContain('counts as a hint');
  expect([rows('reviews'), rows('games')[0].hinted]).toEqual([[], 0]);
  await player.post(`/games/${id}/review`);
  expect(rows('games')[0].hinted).toBe(1);
});
