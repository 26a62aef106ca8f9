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
  new RegExp(`<a(?=[^>]*\\sid="${id}")[^>]*href="([^"]+)"`).exec(body)[1].replaceAll('&amp;', '&');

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
  const question = await player.get(linkOf(await reviewed(player, id), 'next'));
  expect([question.board.position, question.board.note]).toEqual([
    position,
    expect.stringMatching(`^(Blunder|Mistake)\\. .* played pit ${worst} here. What is better`),
  ]);
  expect(question.body).not.toMatch(/class="pit[^"]* best"/);
  const { body } = await player.get(linkOf(question, 'answer'));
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

async function gift() {
  const site = await openSite({ thinkMs: 2000 });
  const record = '[FEN "1-0-0-6-0-1-0-1-0-0-0-1-19-19-S"]\nA b';
  const { id } = (await site.player.post('/import', { game: 'kalah', record })).board;
  return { ...site, id, story: await reviewed(site.player, id) };
}

test('a review tells the story, asks, names the idea, and plays each line to where it pays', async () => {
  const { player, story } = await gift();
  expect(story.board.note).toBe(
    'The move to learn from is Player 1’s pit 1, at move 1. Captures made most of the difference (Player 2: 7, Player 1: 0). ' +
      'To work on: Before you move, look at what the other side could capture next.',
  );
  expect(story.text).toMatch(/Player 1: \d+%.*Accuracy/);
  const answer = await player.get(linkOf(await player.get(linkOf(story, 'next')), 'answer'));
  expect(answer.board.note).toMatch(
    /^Mistake\. After pit 1, Player 2 can capture 7 seeds with pit 2\. Playing pits? \d/,
  );
  expect(answer.body).toMatch(/id="note"[^>]* data-idea="guard"/);
  expect(answer.body).toMatch(/class="pit[^"]* (stake|best)" data-slot="3"/);
  const shown = await player.get(linkOf(answer, 'show-why'));
  expect([shown.board.moves, shown.board.note]).toEqual(['Ab', answer.board.note]);
  expect(shown.text).toContain('· After pit 1');
  expect(shown.board.steps).toContain('"+7"');
  expect((await player.get(linkOf(shown, 'show-why'))).board.moves).toMatch(/^[DF]/);
});

test('the report counts each side’s moves, and the review ends with its lesson and a game', async () => {
  const { player, story, id } = await gift();
  expect(story.body).not.toContain('class="wood');
  expect(story.text).toMatch(/0Good moves1 0Inaccuracies0 1Mistakes0 0Blunders0/);
  const moment = await player.get(linkOf(story, 'next'));
  const closing = await player.get(linkOf(moment, 'done'));
  expect(closing.board.note).toMatch(/^To work on: Before you move/);
  expect([linkOf(closing, 'lesson'), linkOf(closing, 'again')]).toEqual([
    `/learn/kalah/course/guard?from=${id}.0`,
    '/?game=kalah',
  ]);
});

test('after a right answer, one press of Show why plays the line', async () => {
  const { player, story, id } = await gift();
  const answer = await player.get(linkOf(await player.get(linkOf(story, 'next')), 'answer'));
  const [, pit] = /name="pit" value="(\d)"[^>]*class="[^"]* best/.exec(answer.body);
  const right = await player.get(`/games/${id}/retry?ply=0&pit=${pit}`);
  const shown = await player.get(linkOf(right, 'to-review'));
  expect([shown.board.moves, shown.board.note]).toEqual(['Ab', answer.board.note]);
  expect(shown.board.steps).toContain('"+7"');
});

test('a comment written at a moment belongs to the move that it is about', async () => {
  const { player, story, id } = await gift();
  const { body } = await player.get(linkOf(story, 'next'));
  const form = /<form id="comment".*?<\/form>/s.exec(body)[0];
  const fields = [...form.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)];
  const sent = Object.fromEntries(fields.map(([, name, value]) => [name, value]));
  await player.submit(`/games/${id}/study`, { ...sent, comment: 'Too hasty' });
  expect((await player.get(`/games/${id}/export`)).body).toContain('A { Too hasty }');
});

test('the export with the review imports again, and the plain export is as it was', async () => {
  const { player, id } = await gift();
  const { body } = await player.get(`/games/${id}/export?review=on`);
  expect(body.replaceAll('\n', ' ')).toMatch(/1\. A\? \{ After pit 1, [^}]*\} \( 1\. [DF]/);
  expect((await player.get(`/games/${id}/export`)).body).not.toContain('{');
  const again = await player.post('/import', { record: body });
  expect([again.status, again.board.moves]).toEqual([200, 'Ab']);
  await player.start({});
  await player.move(1);
  const early = await player.get(`/games/${player.board.id}/export?review=on`);
  expect([early.status, early.text]).toEqual([400, expect.stringContaining('no finished review')]);
});

test('a game between people counts towards what to work on once a side is claimed', async () => {
  const { player, id } = await gift();
  const workOn = async () => /To work on: .*? game/.exec((await player.get('/games')).text)?.[0];
  const claim = (fields) => player.submit(`/games/${id}/side`, fields);
  expect(await workOn()).toBeUndefined();
  await claim({ side: 'south' });
  expect((await player.get(`/games/${id}/study?at=0&why=0`)).board.note).toContain(
    'You played pit 1',
  );
  expect(await workOn()).toBe(
    'To work on: Guarding your pits. It was the lesson of your reviewed game',
  );
  await claim({ side: 'north' });
  expect(await workOn()).toBeUndefined();
});

test('a review that was stored without reasons opens, and gains them when it is asked for again', async () => {
  const { player, id, db, rows } = await gift();
  db.exec("UPDATE analyses SET analysis = json_remove(analysis, '$.reason')");
  const moment = await player.get(`/games/${id}/study?at=0&why=0&answer=on`);
  expect(moment.board.note).toContain('Player 2 can capture 7 seeds');
  await reviewed(player, id);
  expect(JSON.parse(rows('analyses').find(({ ply }) => ply === 0).analysis).reason.idea).toBe(
    'guard',
  );
});

test('a first move that is wrong only in theory is no fault and no key moment', async () => {
  const { player } = await openSite();
  const { id } = (await player.post('/import', { game: 'kalah', record: 'F' })).board;
  expect((await reviewed(player, id)).body).not.toContain('id="moment-1"');
  expect((await player.get(`/games/${id}/study?at=1`)).board.note).toBe(
    'Imported. As an opening move, strong players choose pit 3 instead.',
  );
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
  const plies = [];
  for (const moment of moments) plies.push((await player.get(moment)).board.moves.length);
  expect(plies).toEqual(plies.toSorted((a, b) => a - b));
  expect(plies.map((ply) => moves[ply]).join('')).toMatch(/^[A-F]+$/);
  const [, figure] = /You: (\d+)%/.exec(review.text);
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
