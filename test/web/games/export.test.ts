import { expect, test } from 'vitest';
import { RECORD_LIMITS } from '../../../server/records/record.ts';
import { MOST_MOVES } from '../../../server/rules/line.ts';
import { measure, TREE_LIMITS, treeOf } from '../../../server/rules/tree.ts';
import { longGame } from '../../support/long-game.js';
import { openSite } from '../../support/site.ts';
import { bytesOf, collection } from './samples.ts';

test('an imported Aualé file comes back byte for byte', async () => {
  const { player } = await openSite();
  const { id } = (await player.upload('/import', { file: bytesOf('oware.ogn') })).board;
  expect((await player.get(`/games/${id}/export`)).body).toBe(bytesOf('oware.ogn').toString());
});

test('a resigned game with house rules reaches another player whole', async () => {
  const { player, visitor } = await openSite();
  await player.start({ seeds: 5, first: 'north', leftovers: 'play-on', opponent: 'hard' });
  await player.move();
  const { id, position, moves, status } = (await player.act('resign')).board;
  const record = (await player.get(`/games/${id}/export`)).body;
  const friend = visitor();
  expect((await friend.upload('/import', { record })).board).toMatchObject({
    position,
    moves,
    status,
  });
  expect((await friend.get(`/games/${friend.board.id}/export`)).body).toBe(record);
});

test('all games come in files that each fit the import limits', async () => {
  const { player, visitor, rows } = await openSite();
  await player.post('/import', { game: 'oware', record: collection(5000) });
  for (const letter of 'BCD') {
    await player.upload('/import', {
      game: 'oware',
      record: `${letter} {${'é '.repeat(200_000)}}`,
    });
  }
  const friend = visitor();
  const links = (await player.get('/export')).body.match(/\/export\/\d+/g);
  for (const link of links) {
    expect((await friend.upload('/import', { record: (await player.get(link)).body })).status).toBe(
      200,
    );
  }
  expect(links.length).toBe(2);
  expect(rows('games')).toHaveLength(2 * 5003);
});

test('files are also cut by size', async () => {
  const { player, visitor } = await openSite();
  const comment = `{${'語'.repeat(1_000_000)}}`;
  for (const move of 'ABC')
    await player.upload('/import', { game: 'oware', record: move + comment });
  const links = (await player.get('/export')).body.match(/\/export\/\d+/g);
  expect(links).toHaveLength(2);
  const { body, bytes } = await player.get(links[0]);
  expect(bytes).toBeLessThan(RECORD_LIMITS.bytes);
  expect((await visitor().upload('/import', { file: Buffer.from(body) })).status).toBe(200);
});

test('the longest game, with a study at every limit, reads back', async () => {
  const { player, visitor, app } = await openSite();
  const moves = longGame(MOST_MOVES, 1);
  const other = longGame(MOST_MOVES, 5);
  expect(other[0]).not.toBe(moves[0]);
  await player.start({ game: 'cross-wari', opponent: 'human' });
  const { store } = app.services;
  const game = store.games.bySerial(1);
  const played = store.games.advance(game, { ...game, moves });
  const tree = treeOf([
    { from: 0, moves, comments: { 1: '"'.repeat(TREE_LIMITS.text) } },
    { from: 0, moves: other, comments: {} },
  ]);
  expect(measure(tree)).toMatchObject({ moves: TREE_LIMITS.moves, text: TREE_LIMITS.text });
  store.notes.save(played, { tags: [], tree });

  const record = (await player.get(`/games/${game.id}/export`)).body;
  const friend = visitor();
  const { id } = (await friend.upload('/import', { record })).board;
  expect((await friend.get(`/games/${id}/export`)).body === record).toBe(true);
  expect((await friend.move()).text).toContain('at most 10,000 moves');
});

/** Aualé's reading: a comment needs a move before it, and a variation ends at the first `)`. */
function movesForAuale(record) {
  const text = record.slice(record.indexOf('\n\n')).replace(/\{[^}]*|\([^)]*/g, ([sign]) => sign);
  return /^[^A-Fa-f]*\{/.test(text) ? undefined : text.replace(/[^A-Fa-f]/g, '');
}

test.each([
  ['{Club night} 1. D {bold} d', 'Dd', '1. D { bold Club night } d *'],
  ['{Club night}', '', '[OpeningComment "Club night"]'],
  ['1. D (1. A a (1... b) 2. B) d', 'Dd', '1. D ( 1. A a 2. B ) 1... d *'],
  ['1. D (1. A {safe (I hope)} a) d', 'Dd', '( 1. A { safe [I hope] } a )'],
  ['1. D d (1... d 2. E a (2... b) 3. A)', 'Dd', 'd ( 1... d 2. E a 3. A ) *'],
])('Aualé can open %j as a plain export', async (moves, letters, kept) => {
  const { player } = await openSite();
  const { id } = (await player.upload('/import', { record: `[Variant "Oware"] ${moves}` })).board;
  const get = async (path) => (await player.get(`/games/${id}/${path}`)).body;
  expect(movesForAuale(await get('export'))).not.toBe(letters);
  expect(await get('share')).toContain('name="plain" value="on"');
  expect(movesForAuale(await get('export?plain=on'))).toBe(letters);
  expect(await get('export?plain=on')).toContain(kept);
});

test.each([
  '[Variant "Oware"] 1. D {bold (very)} (1. A a) d',
  '[Variant "Kalah"] {Club night} 1. C',
])('%j is offered no plain export', async (record) => {
  const { player } = await openSite();
  const { id } = (await player.upload('/import', { record })).board;
  expect((await player.get(`/games/${id}/study`)).body).not.toContain('plain=on');
});
