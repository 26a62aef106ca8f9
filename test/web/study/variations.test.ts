import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';

/** An unfinished two-player game of Oware, and ways to edit and read its study. */
async function studying(moves = 'AaBb', options = {}) {
  const site = await openSite(options);
  const { player } = site;
  const { id } = (await player.start({ game: 'oware', opponent: 'human' })).board;
  for (const letter of moves) await player.move('abcdef'.indexOf(letter.toLowerCase()) + 1);
  const page = `/games/${id}/study`;
  const edit = (fields) => player.follow(player.submit(page, fields));
  const movetext = async () =>
    (await player.get(`/games/${id}/export`)).body.split('\n\n')[1].replace(/\s+/g, ' ').trim();
  return { ...site, id, page, edit, movetext };
}

test('any move becomes a variation, which nests, and can be promoted, commented on and deleted', async () => {
  const { edit, movetext, player, visitor, id } = await studying();
  expect((await edit({ at: '2', pit: 3 })).board).toMatchObject({
    moves: 'AaC',
    steps: expect.stringContaining('"sow"'),
  });
  await edit({ at: '2C', pit: 3 });
  await edit({ at: '2C', pit: 4 });
  await edit({ at: '2Cd', act: 'promote' });
  const { board, body } = await edit({ at: '2Cd', act: 'comment', comment: 'a {<b>}\r\nidea' });
  expect(board.note).toContain('“a (<b>) idea”');
  expect(body).not.toContain('(<b>)');
  const written = await movetext();
  expect(written).toMatch(/B \( ?2\. C d \{ a \(<b>\) idea \} \( ?2\.\.\. c ?\) ?\)/);

  const friend = visitor();
  const copy = (
    await friend.post('/import', { record: (await player.get(`/games/${id}/export`)).body })
  ).board;
  expect((await friend.get(`/games/${copy.id}/study?at=2Cd`)).board.note).toContain('idea');

  expect((await edit({ at: '2Cd', act: 'delete' })).board.moves).toBe('AaC');
  expect(await movetext()).toMatch(/B \( ?2\. C c ?\)/);
});

test('studying changes neither the game, nor the record, nor which game is current', async () => {
  const { edit, player, rows, page } = await studying();
  const current = (await player.start({ game: 'kalah', opponent: 'easy' })).board.id;
  const before = [rows('games'), rows('results')];
  await edit({ at: '4', pit: 3 });
  await edit({ at: '1', pit: 3 });
  await edit({ at: '1c', act: 'promote' });
  await player.get(`${page}?at=2&flip=on`);
  expect([rows('games'), rows('results')]).toEqual(before);
  expect((await player.get('/')).board.id).toBe(current);
  expect(await edit({ at: '3', act: 'delete' })).toMatchObject({
    status: 400,
    text: expect.stringContaining('played in the game'),
  });
});

test('a move with a comment stays as a side line when Undo takes it back', async () => {
  const { edit, player, movetext } = await studying();
  await edit({ at: '4', act: 'comment', comment: 'kept' });
  await player.act('undo');
  await player.move(3);
  expect(await movetext()).toMatch(/B c \( ?2\.\.\. b \{ kept \} ?\)/);
});

test('of two tabs, the later edit is refused with its text kept, and a move from either is added', async () => {
  const { edit, movetext } = await studying();
  await edit({ at: '1', act: 'comment', comment: 'first', edits: 0 });
  const late = await edit({ at: '1', act: 'comment', comment: 'second', edits: 0 });
  expect(late).toMatchObject({
    status: 409,
    board: { note: expect.stringMatching(/another tab.*first/) },
  });
  expect(late.body).toMatch(/name="edits" value="1".*>second<\/textarea>/s);
  expect((await edit({ at: '1', pit: 3, edits: 0 })).status).toBe(200);
  expect((await edit({ at: '1c', act: 'delete', edits: 1 })).status).toBe(409);
  expect(await movetext()).toMatch(/first.*1\.\.\. c/);
});

test.each([
  [{ at: '2A' }, 'at move 3: South plays A, which is empty'],
  [{ at: '2', pit: 1 }, 'Pit 1 is empty'],
  [{ at: '2', pit: 7 }, 'pit must be from 1 to 6'],
  [{ at: '9C' }, 'at follows the game for 9 moves, but it has only 4'],
  [{ at: '-1' }, 'at is malformed'],
  [{ at: '1', act: 'comment', comment: 'x'.repeat(1001) }, 'at most 1,000 characters, not 1,001'],
])('%j is refused with its cause', async (fields, cause) => {
  const { edit, rows } = await studying();
  expect(await edit(fields)).toMatchObject({ status: 400, text: expect.stringContaining(cause) });
  expect(rows('notes')).toEqual([]);
});

test('nesting has a limit, and a comment past the quota is refused', async () => {
  const { edit, player, id } = await studying('', { quota: { bytes: 20_000 } });
  let path = '';
  let answer = await player.get(`/games/${id}/study`);
  let depth = -1;
  while (answer.status === 200 && depth < 60) {
    const pits = answer.board.playable.toSorted(
      (a, b) => answer.board.position.split('-')[a - 1] - answer.board.position.split('-')[b - 1],
    );
    path = answer.board.moves;
    answer = await edit({ at: `0${path}`, pit: pits.at(-1) });
    if (pits.length > 1) {
      answer = await edit({ at: `0${path}`, pit: pits[0] });
      depth++;
    }
  }
  expect([depth, answer.text]).toEqual([50, expect.stringContaining('nest at most 50 deep')]);
  const statuses = [];
  for (let ply = 1; ply <= 20; ply++) {
    statuses.push(
      (await edit({ at: `0${path.slice(0, ply)}`, act: 'comment', comment: 'x'.repeat(1000) }))
        .status,
    );
  }
  expect([statuses[0], statuses.at(-1)]).toEqual([200, 400]);
});

test('the replay’s address shows any position, and sows only when asked', async () => {
  const { player } = await openSite();
  const { id } = (await player.post('/import', { game: 'kalah', record: 'C { first } F b' })).board;
  const step = async (query) =>
    (await player.get(`/games/${id}/study?${query}`, { 'hx-request': 'true' })).board;
  expect(await step('ply=1&sow=1')).toMatchObject({
    position: '4-4-0-5-5-5-4-4-4-4-4-4-1-0-S',
    note: expect.stringContaining('first'),
    steps: expect.stringContaining('"sow"'),
  });
  expect(await step('ply=1')).toMatchObject({ moves: 'C', steps: '[]' });
  expect([(await step('')).moves, (await step('ply=99')).moves]).toEqual(['', 'CFb']);
});
