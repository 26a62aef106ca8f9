import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';
import { fieldsOf } from '../../support/you.ts';
import { bytesOf, collection, hiddenField } from './samples.ts';

const exportOf = async (player, id) => (await player.get(`/games/${id}/export`)).body;

test('the page’s form leads to the study board, and leaves the current game alone', async () => {
  const { player } = await openSite();
  const current = (await player.get('/')).board.id;
  const form = fieldsOf(await player.get('/import'), '/import');
  const answer = await player.submit('/import', {
    ...form,
    record: '[Event "Final"] D d',
    game: 'oware',
  });
  expect(answer.headers.location).toMatch(/\/study\?at=2$/);
  expect((await player.follow(answer)).board.note).toMatch(/^Imported\. Oware · Final/);
  expect((await player.get('/')).board.id).toBe(current);
  expect((await player.get('/games')).body).not.toContain('/resume');
});

test('Undo takes back no move or result of a record', async () => {
  const { player } = await openSite();
  for (const file of [
    bytesOf('oware-typed.txt'),
    Buffer.from('[Termination "South resigns"] D d'),
  ]) {
    const { id } = (await player.upload('/import', { file, game: 'oware' })).board;
    const before = await exportOf(player, id);
    expect(await player.act('undo')).toMatchObject({
      status: 422,
      text: expect.stringContaining('of a record'),
    });
    expect(await exportOf(player, id)).toBe(before);
  }
});

test('a script can play on in an unfinished import, and undo only its own moves', async () => {
  const { player } = await openSite();
  await player.post('/import', { record: 'D d', game: 'oware' });
  expect((await player.move(5)).board.moves).toBe('DdE');
  expect((await player.act('undo')).board.moves).toBe('Dd');
  expect((await player.act('undo')).status).toBe(422);
});

test('a tap on a record’s own page tries a side line', async () => {
  const { player } = await openSite();
  const { id } = (await player.post('/import', { record: 'D d', game: 'oware' })).board;
  const form = fieldsOf(await player.get(`/games/${id}`), `/games/${id}/study`);
  expect(
    (await player.follow(player.submit(`/games/${id}/study`, { ...form, pit: 5 }))).board.moves,
  ).toBe('DdE');
  expect((await player.get(`/games/${id}`)).board.moves).toBe('Dd');
});

test('an exported game against the computer offers to play on against that level', async () => {
  const { player, visitor } = await openSite();
  await player.start({ opponent: 'hard', seat: 'north' });
  const record = await exportOf(player, (await player.move()).board.id);
  const other = visitor();
  const { body } = await other.follow(other.submit('/import', { record, view: 'study' }));
  expect(body).toMatch(/value="hard" checked.*value="north" checked/s);
});

test('an import is labelled with its file’s name, as plain text, even after a refusal', async () => {
  const { player } = await openSite();
  const form = new FormData();
  form.set('file', new Blob([`${collection(2)}\n[Variant "Oware"] Z`]), '<b>Клуб\u202e.ogn');
  const request = new Response(form);
  const headers = { 'content-type': request.headers.get('content-type') };
  const { body } = await player.request(
    'POST',
    '/import',
    headers,
    Buffer.from(await request.arrayBuffer()),
  );
  await player.post('/import', { rest: hiddenField(body, 'rest') });
  expect((await player.get('/games')).body).toContain('&lt;b&gt;Клуб.ogn');
});

test('clock times are exported, and shown on no page', async () => {
  const { player } = await openSite();
  const record = '[Variant "Oware"] 1. D {[%clk 0:04:59]} d {[%clk 0:04:58] bold}';
  const { id } = (await player.upload('/import', { record })).board;
  for (const path of ['', '/study?at=2']) {
    const { body } = await player.get(`/games/${id}${path}`);
    const shown = body.replace(/<textarea.*?<\/textarea>/s, '');
    expect([shown.includes('bold'), shown.includes('%clk')]).toEqual([true, false]);
  }
  expect((await player.get(`/games/${id}/export`)).body).toContain('{ [%clk 0:04:59] }');
});
