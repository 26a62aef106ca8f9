import { expect, test } from 'vitest';
import { Match } from '../../../server/rules/match.ts';
import { EMPTY_TREE, measure, withLine } from '../../../server/rules/tree.ts';
import { openSite } from '../../support/site.ts';
import { fieldsOf } from '../../support/you.ts';
import { listed } from '../games/samples.ts';

const dataOf = async (player) => JSON.parse((await player.get('/you/data')).body);
const stateOf = async (player, id) =>
  /data-state="(\w+)"/.exec((await player.get(`/games/${id}/review`)).body)[1];

async function review(player, id) {
  await player.post(`/games/${id}/review`);
  await expect.poll(() => stateOf(player, id)).toBe('complete');
}

test('the review and the practice of the moves that remain outlast an undo and a new move', async () => {
  const { player } = await openSite();
  await player.start({ opponent: 'hard', seeds: 3 });
  const { id } = await player.finish();
  await review(player, id);
  const [mistake] = /\/puzzles\/mistakes\/[\w-]+\/\d+/.exec(
    (await player.get('/puzzles/mistakes')).body,
  );
  await player.submit(mistake, { show: 'solution' });
  const before = await dataOf(player);

  await player.get(`/games/${id}`);
  const { moves } = (await player.act('undo')).board;
  const after = await dataOf(player);
  expect(after.games[0].review).toEqual(before.games[0].review.slice(0, moves.length));
  expect([after.puzzles.mistakes, await stateOf(player, id)]).toEqual([
    before.puzzles.mistakes,
    'complete',
  ]);

  await player.get(`/games/${id}`);
  await player.move();
  expect((await dataOf(player)).games[0].review.slice(0, moves.length)).toEqual(
    after.games[0].review,
  );
  expect((await player.get(mistake)).status).toBe(200);
  await review(player, id);
});

test('a review has no holes, whatever is undone and replayed while it runs', async () => {
  const { player } = await openSite();
  const { id } = (await player.start({ game: 'cross-wari', opponent: 'human' })).board;
  for (let move = 0; move < 8; move++) await player.move();
  await player.post(`/games/${id}/review`);
  await expect
    .poll(async () => (await dataOf(player)).games[0].review[6], { interval: 2 })
    .toBeTruthy();
  for (const act of ['undo', 'undo', 'move', 'move', 'move']) {
    await (act === 'move' ? player.move() : player.act(act));
  }
  await review(player, id);
  expect((await dataOf(player)).games[0].review.filter(Boolean)).toHaveLength(9);
});

test('a commented game is listed and exported with all of its moves undone', async () => {
  const { player } = await openSite();
  await player.start({});
  const { id } = (await player.move(1)).board;
  await player.act('study', { act: 'comment', at: 1, comment: 'keep me' });
  await player.act('undo');
  expect(listed((await player.get('/games')).body)).toEqual([id]);
  expect((await player.get('/export/1')).body).toContain('keep me');
});

test.each(['1', '2B'])(
  'a comment or move from a tab that is behind an undo is not saved, at %s',
  async (at) => {
    const { player } = await openSite();
    const { id } = (await player.start({ game: 'oware', opponent: 'human' })).board;
    await player.move(1);
    await player.move(1);
    const path = `/games/${id}/study`;
    const page = await player.get(`${path}?at=${at}`);
    const [edits] = /(?<=name="edits" value=")\d+/.exec(page.body);
    await player.act('undo');
    await player.act('undo');
    await player.move(2);
    const refused = await player.submit(path, { act: 'comment', at, comment: 'on pit 1', edits });
    expect([refused.status, refused.body]).toEqual([
      409,
      expect.stringContaining('on pit 1</textarea>'),
    ]);
    expect((await player.submit(path, { ...fieldsOf(page, path), pit: 3 })).status).toBe(409);
    expect((await dataOf(player)).games[0].notes).toBeNull();
  },
);

test('an undo is refused if the study could then not be read back', async () => {
  const { player, visitor, app } = await openSite();
  const { id } = (await player.start({ game: 'cross-wari', opponent: 'human' })).board;
  await player.move(1);
  // Each step leaves the line before it, so the variations nest 50 deep.
  const { games, notes } = app.services.store;
  const stored = games.bySerial(1);
  const match = new Match(stored.setup, 'A');
  let tree = EMPTY_TREE;
  while (measure(tree).nesting < 50) {
    const quiet = match
      .legalPits()
      .filter((pit) => match.trying(pit, (move) => !move.captured && !move.end));
    tree = match.trying(quiet[0], () => withLine(tree, match.letters));
    match.play(quiet.at(-1));
    tree = withLine(tree, match.letters);
  }
  notes.save(stored, { tags: [], tree });
  const moved = await player.move(3);
  const readsBack = async () =>
    (await visitor().post('/import', { record: (await player.get(`/games/${id}/export`)).body }))
      .status;
  expect([moved.status, await readsBack()]).toEqual([200, 200]);
  await player.act('undo');
  expect(await player.act('undo')).toMatchObject({
    status: 422,
    text: expect.stringContaining('50 deep'),
  });
  expect(await readsBack()).toBe(200);
});
