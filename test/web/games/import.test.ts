import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { examplesOf } from '../../../server/web/games/import-model.ts';
import { LANGUAGES } from '../../../server/words/languages.ts';
import { REFUSALS, readAll } from '../../records/reading.ts';
import { openSite } from '../../support/site.ts';
import { jsonLines } from '../../support/vectors.js';
import { bytesOf, collection, hiddenField, listed } from './samples.ts';

test('each sample file gives its game, or a 400 and nothing else', async () => {
  const { visitor, rows } = await openSite();
  for (const { file, game = '', encoding = '', error, ...expected } of jsonLines(
    'records/expected.jsonl',
  )) {
    const before = rows('games').length;
    const { status, board, text } = await visitor().upload('/import', {
      file: bytesOf(file),
      record: '',
      game,
      encoding,
    });
    expect([status, rows('games').length - before]).toEqual(error ? [400, 0] : [200, 1]);
    if (error) expect(text).toContain(REFUSALS[file]);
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
  const large = ' '.repeat(2 ** 23 + 1);
  for (const [answer, status, message] of [
    [player.post('/import', { record: 'é'.repeat(2 ** 18) }), 413, 'as multipart/form-data'],
    [player.upload('/import', { record: large }), 413, '8 MB'],
    [player.upload('/import', { file: Buffer.from(large) }), 413, '8 MB'],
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
    (await player.upload('/import', { record: 'A'.padEnd(2 ** 23), game: 'oware' })).status,
  ).toBe(200);
});

test('the page says how many later moves were left out', async () => {
  const { player } = await openSite();
  const { headers } = await player.submit('/import', {
    game: 'oware',
    record: `${bytesOf('oware-letters.txt')}EaF`,
  });
  expect((await player.get(headers.location)).board.note).toContain('3 later moves were left out');
});

test('names and comments stay text in pages, tags and headers', async () => {
  const { player } = await openSite();
  const record =
    '[Variant "Kalah"]\n[South "<img src=x> \\"]\\\\"]\n[North "\'><script>"]\nC { <script>x</script> }';
  const { id } = (await player.post('/import', { record })).board;
  await player.post(`/games/${id}/review`);
  await expect
    .poll(async () => (await player.follow(player.get(`/games/${id}/review`))).body)
    .toContain('id="accuracy"');
  for (const page of [
    '/',
    '/games',
    `/games/${id}/study?at=1`,
    `/games/${id}/review`,
    `/games/${id}/details`,
  ]) {
    const { body } = await player.follow(player.get(page));
    expect(body).toContain('&lt;img src=x&gt;');
    expect(body).not.toMatch(/<img src=x|<script>/);
  }
  const { body, headers } = await player.get(`/games/${id}/export`);
  expect(body).toContain('[South "<img src=x> \\"\\]\\\\"]\n');
  expect(headers['content-disposition']).toMatch(/^attachment; filename="kalah-[\d-]+\.ogn"$/);
});

test('each file of the clubs gives its games, result and names', async () => {
  const { visitor } = await openSite();
  for (const row of jsonLines('records/expected-clubs.jsonl')) {
    const {
      file,
      game = '',
      encoding = '',
      error,
      games = 1,
      names = [],
      keeps = [],
      ...expected
    } = row;
    const player = visitor();
    const answer = await player.upload('/import', { file: bytesOf(file), game, encoding });
    expect(answer.status).toBe(error ? 400 : 200);
    expect(listed((await player.get('/games')).body)).toHaveLength(error ? 0 : games);
    if (error) expect(answer.text).toContain(REFUSALS[file]);
    if (error) continue;
    expect(answer.board).toMatchObject(expected);
    for (const name of names) expect(answer.text).toContain(name);
    const exported = (await player.get(`/games/${answer.board.id}/export`)).body;
    for (const words of keeps) expect(exported).toContain(words);
  }
});

test.each(Object.keys(LANGUAGES))(
  'every example on the page can be imported, in %s',
  (language) => {
    for (const { text } of examplesOf(LANGUAGES[language])) {
      expect(readAll(text, text.includes('1.76') ? undefined : 'oware')[0].match.letters).toMatch(
        /^.{4,6}$/,
      );
    }
  },
);

test('a long paste keeps its characters', async () => {
  const { player } = await openSite();
  const words = 'ү+😀%41é'.repeat(30_000);
  const { id } = (await player.upload('/import', { game: 'oware', record: `A {${words}}` })).board;
  expect((await player.get(`/games/${id}/export`)).body.includes(words)).toBe(true);
});

describe('a refusal', () => {
  const record = `${collection(2)}\n[Variant "Oware"]\n1. A A <b>\n\n[Variant "Go"]\n1. A *\n`;

  test('names each bad game, shows its line, and offers the rest', async () => {
    const { player, dump } = await openSite();
    const { status, text, body } = await player.upload('/import', { file: Buffer.from(record) });
    expect([status, dump().flat()]).toEqual([400, []]);
    expect(text).toMatch(
      /2 games cannot be read.*line 10, move 1: .*1\. A A <b>.*line 12: .*other 2 games/,
    );
    expect(body).toMatch(
      /1\. A <mark>A<\/mark>.*<textarea[^>]*>\s*\[Variant.*1\. A \*\s*<\/textarea>/s,
    );

    const { board } = await player.post('/import', { rest: hiddenField(body, 'rest') });
    expect(board.note).toMatch(/first of 2 games.*2 games that cannot be read were left out/);
    expect(listed((await player.get('/games')).body)).toHaveLength(2);
    expect((await player.post('/import', { rest: 'gone' })).text).toContain('no longer held');
    expect((await player.post('/import', { record, skip: 'bad' })).board.id).toBe(board.id);
  });

  test('of pasted text gives way to a file that is chosen next', async () => {
    const { player } = await openSite();
    const { body } = await player.submit('/import', { record });
    const fields = {
      record,
      prefer: hiddenField(body, 'prefer'),
      file: Buffer.from(collection(1)),
    };
    expect((await player.upload('/import', fields)).board.moves).toBe('Aa');
  });

  test.each([
    [{ games: 4 }, collection(6), /past 4 games, by 2/],
    [{ bytes: 2048 }, `[Variant "Oware"] A {${'x'.repeat(4000)}}`, /2 KB/],
  ])('past a quota of %j says by how much', async (quota, large, message) => {
    const { player, dump } = await openSite({ quota });
    const { status, text } = await player.post('/import', { record: large });
    expect([status, dump().flat()]).toEqual([400, []]);
    expect(text).toMatch(message);
  });
});

describe('a collection', () => {
  test('is saved once, however often and however quickly it is sent', async () => {
    const { player, rows } = await openSite();
    await player.start({});
    const record = collection(250);
    const answers = await Promise.all([1, 2].map(() => player.post('/import', { record })));
    expect(answers[1].board.id).toBe(answers[0].board.id);
    expect(answers.map(({ board }) => board.note).join()).toContain('already have these 250 games');
    const more = await player.submit('/import', { record: collection(253) });
    expect((await player.follow(more)).board).toMatchObject({
      id: answers[0].board.id,
      note: expect.stringContaining('You had 250 of them already'),
    });
    expect([rows('games').length, rows('players').length]).toEqual([254, 1]);
  });

  test('is deleted in one step, by its owner alone', async () => {
    const { player, visitor, rows } = await openSite();
    const kept = (await player.post('/import', { game: 'oware', record: 'B' })).board.id;
    await player.post('/import', { record: collection(150) });
    const [path] = /\/imports\/\d+\/delete/.exec((await player.get('/games')).body);
    const stranger = visitor();
    await stranger.post('/import', { game: 'oware', record: 'B' });
    await stranger.submit(path);
    expect(rows('games')).toHaveLength(152);
    expect(listed((await player.follow(player.submit(path))).body)).toEqual([kept]);
    expect(rows('imports')).toHaveLength(2);
  });

  test('leaves the game being played in its place', async () => {
    const { player } = await openSite();
    await player.start({ game: 'oware' });
    const own = (await player.move()).board.id;
    await player.post('/import', { record: collection(2) });
    for (const path of ['/', '/?game=oware']) expect((await player.get(path)).board.id).toBe(own);
  });

  test('leaves nothing behind if saving fails part of the way', async () => {
    const { player, db, rows } = await openSite();
    db.exec(`CREATE TRIGGER fail BEFORE INSERT ON games WHEN (SELECT count(*) FROM games) = 120
      BEGIN SELECT raise(ABORT, 'failed'); END`);
    expect((await player.post('/import', { record: collection(150) })).status).toBe(500);
    expect(['games', 'notes', 'imports'].flatMap(rows)).toEqual([]);
  });

  test('shows its progress', async () => {
    const { player, visitor } = await openSite();
    const poll = (polls) => visitor().get(`/import/progress?ticket=t&polls=${polls}`);
    const seen = new Set();
    let over = false;
    const sent = player.post('/import', { ticket: 't', record: collection(1000) });
    sent.finally(() => {
      over = true;
    });
    for (; !over; await sleep(1)) seen.add((await poll(0)).text.split(' ')[0]);
    expect([...seen]).toEqual(expect.arrayContaining(['Sending', 'Saved']));
    expect((await poll(90)).body).toBe('');
  });
});

test('a written result shows everywhere, and playing on starts another game', async () => {
  const { player } = await openSite();
  const { board, body } = await player.upload('/import', { file: bytesOf('result-early.pgn') });
  const { id, position } = board;
  expect(board.note).toContain('South player won, as recorded');
  expect((await player.get('/games?result=decided')).text).toContain('South player won');
  expect(listed((await player.get('/games?result=playing')).body)).toEqual([]);
  expect((await player.get(`/games/${id}/study?at=999`)).board.status).toBe('south');
  expect((await player.get(`/games/${id}/export`)).body).toContain('[Result "1-0"]');
  for (const action of ['moves', 'undo', 'resign']) {
    const refused = await player.act(action, { pit: 1 });
    expect([refused.status, refused.board.status, refused.board.version]).toEqual([
      422,
      'south',
      0,
    ]);
  }
  expect(hiddenField(body, 'position')).toBe(position);
  const next = (await player.start({ game: 'toguz-kumalak', opponent: 'human', position })).board;
  expect([next.status, next.id === id]).toEqual(['playing', false]);
});
