import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';

const importing = async (record, fields) =>
  (await openSite()).player.post('/import', { record, ...fields });

test('Kalah’s house rules last through a reload, the rules page, an export and an import', async () => {
  const { player, visitor } = await openSite();
  const rules = { pits: 5, seeds: 2, ends: 'own-turn', capture: 'opposite' };
  expect((await player.start({ game: 'kalah', ...rules })).board.position).toBe(
    '2-2-2-2-2-2-2-2-2-2-0-0-S',
  );
  expect((await player.move(6)).status).toBe(400);
  expect((await player.act('hint')).status).toBe(200);
  const { id, position, moves } = await player.finish();
  const page = await player.get(`/games/${id}`);
  const help = await player.get(
    /id="rules"[^>]*href="([^"]*)"/.exec(page.body)[1].replaceAll('&amp;', '&'),
  );
  for (const words of [
    'Of the 20 seeds',
    'you take the seeds opposite, and it stays',
    'side to move has no move',
  ])
    expect(help.text).toContain(words);
  const { body: record } = await player.get(`/games/${id}/export`);
  for (const tag of ['[Pits "5"]', '[Ends "own-turn"]', '[Capture "opposite"]', '[Seeds "2"]'])
    expect(record).toContain(tag);
  expect((await visitor().post('/import', { record })).board).toMatchObject({ position, moves });
  for (const path of [
    '/learn',
    '/puzzles',
    '/ladder',
    '/learn/teachers',
    '/games',
    `/games/${id}/study?explore=on`,
  ])
    expect((await player.follow(player.get(path))).status, path).toBe(200);
});

test('a position carries its own number of pits, whatever was saved or asked', async () => {
  const { player } = await openSite();
  await player.start({ game: 'kalah', pits: 7 });
  for (const position of ['1-2-3-4-4-3-2-1-0-0-S', '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S']) {
    expect((await player.start({ game: 'kalah', position, pits: 5 })).board.position).toBe(
      position,
    );
    expect((await player.get(`/analysis?game=kalah&position=${position}`)).board.position).toBe(
      position,
    );
  }
  expect((await player.start({ game: 'mangala', pits: 5 })).status).toBe(400);
  expect((await player.start({ game: 'kalah', pits: 8 })).text).toContain('pits must be one of');
});

test('the editor changes the number of pits and keeps the counts', async () => {
  const { player } = await openSite();
  const { body } = await player.get('/analysis?game=kalah&turn=S&c0=3&c6=2&size=4');
  expect([...body.matchAll(/name="c\d+" value="(\d+)"/g)].map(([, count]) => count).join('')).toBe(
    '3000020000',
  );
  const { headers } = await player.get('/analysis?game=kalah&pits=4&turn=S&c0=3&c4=2');
  expect((await player.get(headers.location)).board.position).toBe('3-0-0-0-2-0-0-0-0-0-S');
});

test('each house rule has a picture, and the quick game no more seeds than before', async () => {
  const { player } = await openSite();
  const [quick, folded] = (await player.get('/new?game=kalah')).body.split('<details');
  expect(quick.match(/name="seeds"/g)).toHaveLength(4);
  const pictures = [...folded.matchAll(/<img src="([^"]*)"/g)].map(([, path]) =>
    path.replaceAll('&amp;', '&'),
  );
  expect(pictures).toHaveLength(
    folded.match(/type="radio" name="(?!speed|preview|shortcuts)/g).length,
  );
  for (const path of pictures)
    expect((await player.get(path)).headers['content-type']).toContain('image/svg+xml');
  expect((await player.get('/new/picture.svg?game=oware&field=pits&value=5')).status).toBe(400);
});

test('two friends play Mangala as a match of five sets, and then another', async () => {
  const { player } = await openSite();
  const scores = [];
  for (const how of ['resign', 'agree', 'resign', 'resign', 'resign', 'agree']) {
    await player.start({ game: 'mangala', opponent: 'human', after: player.board?.id ?? '' });
    await player.move(1);
    const { text } = await player.act(how, how === 'agree' ? { how: 'draw' } : {});
    scores.push(
      /(Set \d of 5|Player \d wins the match): Player 1 \S+ · Player 2 [\d½]+/.exec(text)?.[0],
    );
  }
  expect([scores[1], scores[4], scores[5]]).toEqual([
    'Set 2 of 5: Player 1 1½ · Player 2 ½',
    'Player 1 wins the match: Player 1 4½ · Player 2 ½',
    'Set 1 of 5: Player 1 ½ · Player 2 ½',
  ]);
});

test('Ouri says why a single seed must wait', async () => {
  const { player } = await openSite();
  const position = '1-3-0-0-0-0-4-4-4-4-4-4-10-10-S';
  expect((await player.start({ game: 'ouri', position })).board.note).toContain(
    'Single seeds must wait',
  );
  expect(await player.move(1)).toMatchObject({
    status: 422,
    text: expect.stringContaining('must wait'),
  });
});

test('Congkak has no calculator or drills, and no page offers them', async () => {
  const { player } = await openSite();
  for (const part of ['', '/drill', '/worksheet'])
    expect((await player.get(`/learn/congkak${part}`)).status).toBe(404);
  for (const path of [
    '/?game=congkak',
    '/help/congkak',
    '/learn',
    '/learn?places=12',
    '/learn/teachers',
    '/learn/oware',
  ])
    expect((await player.get(path)).body, path).not.toMatch(
      /\/learn\/congkak(\/drill|\/worksheet|["?])/,
    );
});

test.each([
  ['[Variant "Ouril"] 1. A a *', {}, 'Ouri', ''],
  [
    '[Variant "Ayo"] 1. A a *',
    {},
    'Oware',
    'names Ayo, whose rules may differ. It was played as Oware',
  ],
  ['Awari\n1. A a', {}, 'Oware', 'names Awari'],
  ['Mangala cup\n1. A a', { game: 'kalah' }, 'Kalah', 'names Mangala, but it was played as Kalah'],
  [
    '[Variant "Mangala"] 1. A a *',
    { game: 'kalah' },
    'Mangala',
    'played as that, and not as Kalah',
  ],
  ['[Variant "Sungka"] 1. A *', {}, 'Congkak', ''],
])(
  '%j with %j is played as %s, and says so if that is news',
  async (record, fields, game, notice) => {
    const { text, board } = await importing(record, fields);
    expect(text).toContain(`${game}`);
    expect(/The record (names|says)/.test(board.note)).toBe(notice !== '');
    expect(board.note).toContain(notice);
  },
);

test.each([
  '1. 43 22 2. 11 55',
  '1. d1c2 d2b1 2. a1e2 a2e1',
  '5S,5S,5S,5S,5S/5S,5S,5S,5S,5S 0 0 S 1\n1. d1c2 d2b1 2. a1e2 a2e1',
])('Bestemshe reads %s', async (record) => {
  expect((await importing(record, { game: 'bestemshe' })).board.moves).toBe('DbAe');
});

test('Kalah’s card keeps a family’s rules, and leaves only an avalanche behind', async () => {
  const { player } = await openSite();
  const cardAfter = async (capture) => {
    await player.start({ game: 'kalah', capture });
    return /href="(\/new\?game=kalah[^"]*)"/.exec((await player.get('/new')).body)[1];
  };
  expect(await cardAfter('none')).toBe('/new?game=kalah');
  expect(await cardAfter('avalanche')).toBe('/new?game=kalah&amp;capture=standard');
});

test('the rules under a house rule offer no tutorial in the usual ones', async () => {
  const { player } = await openSite();
  const offers = async (path) => (await player.get(path)).body.includes('href="/tutorial/kalah"');
  expect([await offers('/help/kalah'), await offers('/help/kalah?capture=none')]).toEqual([
    true,
    false,
  ]);
});
