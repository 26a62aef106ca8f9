import { expect, test } from 'vitest';
import { has, playOn, pressOn } from '../../support/course.ts';
import { openSite } from '../../support/site.ts';
import { hiddenField } from '../games/samples.ts';

const RECORD = `[Variant "Oware"][South "Ama <b>"][North "Kofi"][Event "Club night"]
1. E d 2. A {the secret plan} (2. B {a side idea}) b 3. B d *`;

async function withStudy() {
  const site = await openSite();
  await site.player.submit('/import', { record: RECORD });
  const [{ id }] = JSON.parse((await site.player.get('/you/data')).body).games;
  return { ...site, game: `/games/${id}` };
}

const linkOn = ({ body }) => /id="shared-link" href="([^"]*)"/.exec(body)?.[1];

test('on a projector, the next move and its comments wait until they are asked for', async () => {
  const { player, game, dump } = await withStudy();
  const before = dump();
  const asked = await player.get(`${game}/show`);
  expect(asked.board.moves).toBe('Ed');
  expect(asked.body).not.toMatch(/secret plan|side idea|id="tree"/);
  const answered = await pressOn(player, asked, 'answer');
  expect(answered.board.note).toBe(
    'Ama <b> played pit 1. “the secret plan” Or pit 2. “a side idea”',
  );
  const onward = await pressOn(player, answered, 'forward');
  expect([onward.board.moves, onward.body.includes('secret plan')]).toEqual(['EdA', false]);
  expect((await playOn(player, asked, 3)).board.moves).toBe('EdC');
  expect(dump()).toEqual(before);
});

test('a review’s grades are hidden there too, and its moments are the questions and the sheet', async () => {
  const { player } = await openSite();
  await player.start({ opponent: 'hard', seeds: 3 });
  const game = `/games/${(await player.finish()).id}`;
  await player.post(`${game}/review`);
  await expect
    .poll(async () => (await player.get(`${game}/review`)).body)
    .toContain('data-state="complete"');
  const moments = (await player.get(`${game}/review`)).body.match(/id="moment-\d"/g).length;
  const GRADE = /Blunder|Mistake|Inaccuracy/;
  let page = await player.get(`${game}/show`);
  for (let shown = 1; shown <= moments; shown++) {
    expect(page.body).not.toMatch(GRADE);
    expect((await pressOn(player, page, 'answer')).board.note).toMatch(
      new RegExp(`^Best: pit \\d\\. South played pit \\d\\. (${GRADE.source})`),
    );
    expect(has(page, 'next')).toBe(shown < moments);
    if (shown < moments) page = await pressOn(player, page, 'next');
  }
  const [questions, answers] = (await player.get(`${game}/sheet`)).body.split('class="answers"');
  expect([
    questions.match(/class="outline"/g).length,
    GRADE.test(questions),
    GRADE.test(answers),
  ]).toEqual([moments, false, true]);
});

test('chosen positions print, side lines too, up to a limit', async () => {
  const { player, game, visitor } = await withStudy();
  const { body } = await player.get(`${game}/sheet?at=0&at=2B&at=0`);
  expect([
    body.match(/class="outline"/g).length,
    body.match(/name="at"[^>]* checked/g).length,
  ]).toEqual([2, 2]);
  expect(body).not.toContain('Ama <b>');
  const many = Array.from({ length: 21 }, (_, at) => `at=${at}`).join('&');
  expect((await player.get(`${game}/sheet?${many}`)).text).toContain('at most 20 positions');
  for (const query of ['at=x', 'at=0&at=x']) {
    expect((await player.get(`${game}/sheet?${query}`)).text).toContain('at is malformed');
  }
  for (const page of ['sheet', 'show', 'share'])
    expect((await visitor().get(`${game}/${page}`)).status).toBe(404);
});

test('a link shows the whole study to anyone, changes nothing, and is kept from search engines', async () => {
  const { player, game, visitor, dump } = await withStudy();
  const link = linkOn(await pressOn(player, await player.get(`${game}/share`), 'make-link'));
  expect(link).toMatch(/^\/shared\/[\w-]{22}$/);
  expect(linkOn(await player.follow(player.submit(`${game}/share`)))).toBe(link);
  const [reader, before] = [visitor(), dump()];
  const page = await reader.get(link);
  expect(page.text).toMatch(/Ama <b> – Kofi · Oware · Club night.*the secret plan.*a side idea/);
  expect(page.body).not.toContain(game.slice(7));
  expect(page.headers['x-robots-tag']).toContain('noindex');
  expect((await reader.get('/robots.txt')).body).toContain('Disallow: /shared');
  expect((await playOn(reader, page, 1)).board.moves).toBe('A');
  expect((await reader.submit(link, { comment: 'mine' })).status).toBe(404);
  expect((await reader.submit(`${game}/share`, { act: 'withdraw' })).status).toBe(404);
  expect([reader.cookie, dump()]).toEqual(['', before]);
});

test.each([
  ['withdrawing it', (game) => [`${game}/share`, { act: 'withdraw' }]],
  ['deleting the game', (game) => [`${game}/delete`]],
  ['deleting its import', () => ['/imports/1/delete']],
  ['deleting the player', () => ['/you/delete']],
])('%s ends a link', async (_, request) => {
  const { player, game, visitor } = await withStudy();
  const link = linkOn(await player.follow(player.submit(`${game}/share`)));
  expect((await player.submit(...request(game))).status).toBe(303);
  expect(await visitor().get(link)).toMatchObject({
    status: 404,
    text: expect.stringContaining('withdrawn'),
  });
});

test('a sheet’s QR code opens the moves alone, even of a shared study', async () => {
  const { player, game } = await withStudy();
  await player.submit(`${game}/share`);
  const [code] = /\/qr\.svg\?[^"]*/.exec((await player.get(`${game}/sheet`)).body);
  expect(decodeURIComponent(code)).toContain('path=/analysis?');
});

test('a game with nothing in it is not shared', async () => {
  const { player } = await openSite();
  const { id } = (await player.start({})).board;
  expect((await player.submit(`/games/${id}/share`)).text).toContain('no moves or comments');
});

test.each([
  ['localhost:3000', true],
  ['127.0.0.1', true],
  ['[::1]:3000', true],
  ['192.168.1.20:3000', false],
  ['localhost.example.org', false],
])('at %s, a sheet says whether other devices cannot reach it', async (host, warns) => {
  const { player } = await openSite();
  const { text } = await player.get('/learn/oware/scoresheet', { host });
  expect(text.includes('works only on this computer')).toBe(warns);
});

test('the projector ends on an agreed result, with the names that the players saw', async () => {
  const { player } = await openSite();
  await player.start({ game: 'oware', opponent: 'human' });
  await player.move(6);
  const { id } = (await player.act('agree', { how: 'count' })).board;
  expect((await player.get(`/games/${id}/show?at=0`)).text).not.toContain('wins');
  expect((await player.get(`/games/${id}/show?at=1`)).text).toContain(
    'Player 2 wins 28–20, counted by agreement',
  );
});

test('a sheet leads back to the teachers’ page of its own game', async () => {
  const { game, player } = await withStudy();
  for (const path of [
    `${game}/sheet`,
    '/puzzles/set?game=oware&level=1&set=1&print=on',
    '/learn/oware/course/guard?print=on',
    '/learn/oware/worksheet?set=1',
    '/learn/oware/scoresheet',
    '/help/oware?print=on',
  ]) {
    expect((await player.get(path)).body, path).toContain('href="/learn/teachers?game=oware"');
  }
});

test.each([
  ['a pit that the study lacks', [3]],
  ['two such moves', [3, 1]],
  ['the end of a variation', [2]],
])(
  'after %s, the answer is that of the question, and the next question follows it',
  async (_, pits) => {
    const { player } = await openSite();
    const record =
      '[Variant "Oware"]\n1. E {first} d 2. A {second} (2. B {a side idea}) b 3. B {third} d *';
    await player.submit('/import', { record });
    const [{ id }] = JSON.parse((await player.get('/you/data')).body).games;
    let page = await pressOn(player, await player.get(`/games/${id}/show`), 'next');
    for (const pit of pits) page = await playOn(player, page, pit);
    const { moves, note } = (await pressOn(player, page, 'answer')).board;
    expect([moves, note]).toEqual([
      'Ed',
      'Player 1 played pit 1. “second” Or pit 2. “a side idea”',
    ]);
    expect((await pressOn(player, page, 'next')).board.moves).toBe('EdAb');
  },
);

test.each([
  ['1. D d 2. E a 3. E b 4. A c', 0],
  ['1. D d 2. E a 3. E b {Dad then won the game quite easily}', 0],
  ['4 4 5 1 5 2 1 3', 0],
  ['1. D d 2. E a 3. E b 4. A c', 2],
])(
  'what is left of the scoresheet %s is no question or answer, after %i undos',
  async (record, undos) => {
    const { player } = await openSite();
    await player.get('/import');
    const refused = await player.upload('/import', { record, game: 'oware' });
    await player.follow(
      player.submit('/import', { held: hiddenField(refused.body, 'held'), slip: 1 }),
    );
    expect(player.board.moves).toBe('DdEa');
    for (let undo = 0; undo < undos; undo++) await player.act('undo');
    for (const pit of [6, 2, 1]) await player.move(pit);
    const game = `/games/${player.board.id}`;
    await player.post(`${game}/study`, { act: 'comment', at: 5, comment: 'Pit 2 is safe' });
    const page = await player.get(`${game}/show`);
    expect([page.board.moves.length, has(page, 'next')]).toEqual([4, false]);
    expect((await player.get(`${game}/show?at=3&answer=on`)).board.note).toMatch(
      /^Player 2 played pit \d\.$/,
    );
    expect((await player.get(`${game}/sheet`)).body.match(/class="outline"/g)).toHaveLength(1);
  },
);
