import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openSite } from '../support/site.ts';
import { fixture, jsonLines, vectors } from '../support/vectors.js';

const bytesOf = (name) => readFileSync(fixture(`records/${name}`));
const listed = (body) => [...body.matchAll(/\/games\/([\w-]+)\/replay/g)].map((found) => found[1]);

describe('import', () => {
  test('each sample file gives its game, or a 400 and nothing else', async () => {
    const { player, rows } = await openSite();
    for (const { file, game = '', error, ...expected } of jsonLines('records/expected.jsonl')) {
      const before = rows('games').length;
      const { status, board, text } = await player.upload('/import', {
        file: bytesOf(file),
        record: '',
        game,
      });
      expect([status, rows('games').length - before]).toEqual(error ? [400, 0] : [200, 1]);
      if (error) expect(text).toContain(error.slice(0, 6));
      else expect(board).toMatchObject({ ...expected, record: [0, 0, 0] });
    }
  });

  test('a fault in a later game imports nothing, and leaves the text in the form', async () => {
    const { player, dump } = await openSite();
    const record = '[Variant "Oware"]\nA a *\n[Variant "Oware"]\nA a A </textarea>';
    const { status, body } = await player.submit('/import', { record, game: 'kalah' });
    expect(status).toBe(400);
    expect(body).toContain('line 4, move 2: South plays A, which is empty');
    expect(body).toContain('A a A &lt;/textarea&gt;</textarea>');
    expect(body).toContain('value="kalah" selected');
    expect(dump().flat()).toEqual([]);
  });

  test('what is too large, missing, doubled or not text is named', async () => {
    const { player } = await openSite();
    const large = ' '.repeat(2 ** 20 + 1);
    for (const [answer, status, message] of [
      [player.post('/import', { record: large }), 413, '1 MB'],
      [player.post('/import', { record: 'é'.repeat(2 ** 20) }), 413, '1 MB'],
      [player.upload('/import', { record: large }), 413, '1 MB'],
      [player.upload('/import', { file: Buffer.from(large) }), 413, '1 MB'],
      [player.post('/import', {}), 400, 'record is missing'],
      [player.post('/import', 'record=A&record=B'), 400, 'record is given more than once'],
      [player.post('/import', { record: 'A', game: 'chess' }), 400, 'game must be one of'],
      [player.upload('/import', { record: 'A', file: Buffer.from('B') }), 400, 'both given'],
      [
        player.upload('/import', {
          file: Buffer.from('PK\x03\x04\0\0\0\0 and so on, for a while longer'),
        }),
        400,
        'not text',
      ],
      [
        player.request(
          'POST',
          '/import',
          { 'content-type': 'multipart/form-data; boundary=x' },
          '--x\r\nbroken',
        ),
        400,
        'Send it again',
      ],
    ]) {
      expect(await answer).toMatchObject({ status, text: expect.stringContaining(message) });
    }
    expect(
      (await player.post('/import', { record: 'A'.padEnd(2 ** 20), game: 'oware' })).status,
    ).toBe(200);
  });

  test('the page says how many later moves were left out', async () => {
    const { player } = await openSite();
    const { headers } = await player.submit('/import', {
      game: 'oware',
      record: `${bytesOf('oware-letters.txt')}EaF`,
    });
    expect((await player.get(headers.location)).board.note).toContain(
      '3 later moves were left out',
    );
  });

  test('names and comments stay text in pages, tags and headers', async () => {
    const { player } = await openSite();
    const record =
      '[Variant "Kalah"]\n[South "<img src=x> \\"]\\\\"]\n[North "\'><script>"]\nC { <script>x</script> }';
    const { id } = (await player.post('/import', { record })).board;
    await player.post(`/games/${id}/review`);
    await expect
      .poll(async () => (await player.get(`/games/${id}/review`)).body)
      .toContain('turning-point');
    for (const page of ['/', '/games', `/games/${id}/replay?ply=1`, `/games/${id}/review`]) {
      const { body } = await player.get(page);
      expect(body).toContain('&lt;img src=x&gt;');
      expect(body).not.toMatch(/<img src=x|<script>/);
    }
    const { body, headers } = await player.get(`/games/${id}/export`);
    expect(body).toContain('[South "<img src=x> \\"]\\\\"]\n');
    expect(headers['content-disposition']).toMatch(/^attachment; filename="kalah-[\d-]+\.ogn"$/);
  });
});

describe('export', () => {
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
    expect((await friend.post('/import', { record })).board).toMatchObject({
      position,
      moves,
      status,
    });
    expect((await friend.get(`/games/${friend.board.id}/export`)).body).toBe(record);
  });

  test('all games come in files that each fit the import limits', async () => {
    const { player, visitor, rows } = await openSite();
    await player.post('/import', { game: 'oware', record: '1. A a *\n'.repeat(500) });
    for (const letter of 'BCD') {
      await player.post('/import', {
        game: 'oware',
        record: `${letter} {${'é '.repeat(200_000)}}`,
      });
    }
    const friend = visitor();
    const links = (await player.get('/export')).body.match(/\/export\/\d+/g);
    for (const link of links) {
      expect((await friend.post('/import', { record: (await player.get(link)).body })).status).toBe(
        200,
      );
    }
    expect(links.length).toBeGreaterThan(2);
    expect(rows('games')).toHaveLength(2 * 503);
  });
});

describe('the Games page', () => {
  test('pages and filters the games that have moves, newest first', async () => {
    const { player } = await openSite();
    await player.post('/import', { game: 'oware', record: '1. A a *\n'.repeat(24) });
    await player.start({ game: 'kalah', opponent: 'easy' });
    const lost = (await player.act('resign')).board.id;
    await player.start({ opponent: 'hard' });
    const open = (await player.move(1)).board.id;
    await player.start({});
    const ids = async (query) => listed((await player.get(`/games?${query}`)).body);
    expect((await ids('')).slice(0, 2)).toEqual([open, lost]);
    expect([(await ids('')).length, (await ids('page=2')).length]).toEqual([20, 6]);
    expect(await ids('game=kalah&opponent=&result=')).toEqual([open, lost]);
    expect(await ids('opponent=hard')).toEqual([open]);
    expect(await ids('result=loss')).toEqual([lost]);
    expect((await player.get('/games')).text).toContain('KalahEasy010');

    await player.post(`/games/${open}/resume`);
    expect((await player.get('/')).board.id).toBe(open);
    await player.post(`/games/${lost}/delete`);
    expect(await ids('game=kalah')).toEqual([open]);
    expect((await player.start({ opponent: 'easy' })).board.record).toEqual([0, 0, 0]);
  });

  test('a game won with hints or undo is marked', async () => {
    const { player } = await openSite();
    await player.start({ position: '0-0-0-0-1-1-1-0-0-0-0-0-30-0-S' });
    await player.act('hint');
    await player.move(6);
    await player.act('undo');
    await player.finish();
    expect((await player.get('/games')).text).toMatch(/You win \d+–\d+ with hints and undo/);
  });
});

test('a replay shows any position, and sows only when stepping forward', async () => {
  const { player } = await openSite();
  const { id } = (await player.post('/import', { game: 'kalah', record: 'C { first } F b' })).board;
  const step = async (query) =>
    (await player.get(`/games/${id}/replay?${query}`, { 'hx-request': 'true' })).board;
  expect(await step('ply=1&from=0')).toMatchObject({
    position: '4-4-0-5-5-5-4-4-4-4-4-4-1-0-S',
    note: expect.stringContaining('first'),
    steps: expect.stringContaining('"sow"'),
  });
  expect(await step('ply=1&from=2')).toMatchObject({ moves: 'C', steps: '[]' });
  expect((await step('ply=99')).moves).toBe('CFb');
});

test('a position can be typed in, linked to and analysed by anyone, and makes no player', async () => {
  const { player, dump } = await openSite({ thinkMs: 5000 });
  const { position, margins } = vectors('kalah-values')[0];
  const counts = position
    .split('-')
    .slice(0, -1)
    .map((count, slot) => `c${slot}=${count}`)
    .join('&');
  const { headers } = await player.get(`/position?game=kalah&${counts}&turn=${position.at(-1)}`);
  expect(headers.location).toBe(`/position?game=kalah&position=${position}`);
  expect((await player.get(`${headers.location}&analyse=1`)).text).toContain(
    `Pit 1: loses by ${-margins[0]} with best play`,
  );
  const bad = await player.get('/position?game=kalah&c0=-3&c7=9&turn=S');
  expect(bad).toMatchObject({ status: 400, text: expect.stringContaining('negative count') });
  expect(bad.body).toContain('name="c7" value="9"');
  expect([player.cookie, dump().flat()]).toEqual(['', []]);
});
