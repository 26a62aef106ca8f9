import { describe, expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';
import { hiddenField, listed } from '../games/samples.ts';

/** Two people, after South has played pit 1. */
async function underWay(fields = {}) {
  const site = await openSite();
  await site.player.start({ opponent: 'human', ...fields });
  const page = await site.player.move(1);
  const path = `/games/${page.board.id}`;
  const exported = async () => (await site.player.get(`${path}/export`)).body;
  return { ...site, page, path, exported };
}

/** South leads in the stores, and North once the rows are added. */
const SIX = '1-1-1-0-0-0-4-4-4-4-0-0-10-5-S';
const NINE = '1-1-1-0-0-0-0-0-0-4-4-4-4-0-0-0-0-0-10-5-S';
const [ROWS, STORES] = [
  ['north', 'Player 2 wins 21–13', '13-21', 'adds its own row'],
  ['south', 'Player 1 wins 10–5', '10-5', 'only the stores'],
];

describe('an agreement', () => {
  test.each([
    [{ game: 'kalah', position: SIX }, ...ROWS],
    [{ game: 'kalah', position: SIX, leftovers: 'emptied' }, ...STORES],
    [{ game: 'kalah', position: SIX, leftovers: 'play-on' }, ...STORES],
    [{ game: 'oware', position: SIX }, ...ROWS],
    [{ game: 'cross-wari', position: SIX.replace(/^1-1/, '2-0') }, ...STORES],
    [{ game: 'vai-lung-thlan', position: SIX }, ...STORES],
    [{ game: 'toguz-kumalak', position: NINE.replace(/^1-1-1/, '1-2-0') }, ...ROWS],
    [{ game: 'oware' }, 'draw', 'A draw, 24–24', '24-24', 'adds its own row'],
    [{ game: 'cross-wari' }, 'draw', 'A draw, 0–0', '1/2-1/2', 'only the stores'],
  ])('to count %o gives what it offers, everywhere', async (fields, status, told, tag, rule) => {
    const { player, visitor, page, exported } = await underWay(fields);
    expect(page.text).toMatch(new RegExp(`${rule}.*Count the seeds ${told}`));
    const ended = await player.act('agree', { how: 'count' });
    const record = await exported();
    expect(record).toContain(`[Result "${tag}"]`);
    expect(record).toContain('[Termination "Counted by agreement"]');
    const stranger = visitor();
    const imported = await stranger.post('/import', { record });
    expect([ended.board.status, imported.board.status]).toEqual([status, status]);
    for (const { text } of [ended, await player.get('/games'), await stranger.get('/games')]) {
      expect(text).toContain(`${told}, counted by agreement`);
    }
    expect((await player.post('/import', { record })).text).toContain('You already have');
  });

  test('to draw ends the game, joins the series, and is taken back by Undo alone', async () => {
    const { player, page, exported } = await underWay();
    const before = await exported();
    const ended = await player.act('agree', { how: 'draw' });
    expect([ended.board.status, ended.text]).toEqual([
      'draw',
      expect.stringContaining('A draw, by agreement'),
    ]);
    expect(ended.body).toMatch(/id="again".*id="review"/s);
    expect(ended.body).not.toContain('/agree');
    expect(await exported()).toMatch(/Result "1\/2-1\/2".*Termination "Drawn by agreement"/s);
    expect(listed((await player.get('/games?result=draw')).body)).toEqual([page.board.id]);
    expect((await player.move(1)).status).toBe(422);
    expect((await player.act('agree', { how: 'count' })).status).toBe(422);

    const { board } = await player.act('undo');
    expect(board).toMatchObject({
      status: 'playing',
      moves: 'A',
      note: expect.stringContaining('Result taken back'),
    });
    expect(await exported()).toBe(before);
    await player.act('agree', { how: 'draw' });
    expect((await player.start({ after: board.id })).text).toContain('drawn 1');
  });

  test('is offered only to two people who have begun, and refused if stale or unclear', async () => {
    const { player, path } = await underWay();
    const refused = async (fields) => (await player.post(`${path}/agree`, fields)).status;
    expect(await refused({ how: 'count', version: 0 })).toBe(409);
    expect([await refused({}), await refused({ how: 'win' })]).toEqual([400, 400]);
    expect((await player.get(`${path}/agree`)).headers.location).toBe(path);
    expect((await player.start({})).body).not.toContain('/agree');
    await player.start({ opponent: 'easy' });
    expect((await player.move(1)).body).not.toContain('/agree');
    expect(await player.act('agree', { how: 'draw' })).toMatchObject({
      status: 400,
      text: expect.stringContaining('between two people'),
    });
  });

  test('in a record is not believed if the seeds give another score', async () => {
    const { player } = await openSite();
    const record = '[Result "30-18"][Termination "Counted by agreement"] A';
    const { text } = await player.post('/import', { game: 'oware', record });
    expect(text).toContain('Player 1 won, as recorded');
  });
});

describe('Edit', () => {
  test('sets a result, replaces a resignation or an agreement, and makes a game unfinished', async () => {
    const { player, path, exported } = await underWay();
    const set = async (result) => {
      const { board } = await player.follow(player.submit(`${path}/details`, { result }));
      return [board.status, ...(await exported()).match(/(?<=(Result|Termination) ")[^"]+/g)];
    };
    expect(await set('north')).toEqual(['north', '0-1']);
    expect((await player.act('undo')).board).toMatchObject({ status: 'playing', moves: 'A' });
    await player.act('resign');
    expect(await set('south')).toEqual(['south', '1-0', 'North resigns']);
    expect(await set('draw')).toEqual(['draw', '1/2-1/2']);
    expect(await set('playing')).toEqual(['playing', '*']);
    await player.act('agree', { how: 'draw' });
    expect(await set('south')).toEqual(['south', '1-0']);
    expect((await player.get('/games')).text).toContain('Player 1 won, as recorded');
    await set('playing');
    expect((await player.move(1)).board.moves).toBe('Aa');
  });

  test('leaves an import a record, whose result Undo does not touch', async () => {
    const { player } = await openSite();
    const { id } = (await player.post('/import', { game: 'oware', record: 'A a' })).board;
    const { headers } = await player.submit(`/games/${id}/details`, { result: 'north' });
    expect(headers.location).toContain('/study');
    expect(await player.act('undo')).toMatchObject({ status: 422, board: { status: 'north' } });
  });

  test('from a form that was left open undoes nothing that has happened since', async () => {
    const { player, path } = await underWay();
    const { body } = await player.get(`${path}/details`);
    expect(body).toContain('<option value="" selected>Unfinished');
    const form = { version: hiddenField(body, 'version'), south: 'Ann' };
    await player.act('resign');
    const stale = await player.submit(`${path}/details`, { ...form, result: 'draw' });
    expect([stale.status, stale.body.includes('value="draw" selected')]).toEqual([409, true]);
    const saved = await player.follow(player.submit(`${path}/details`, { ...form, result: '' }));
    expect(saved.text).toMatch(/Player 2 resigned at \d+–\d+, so Ann wins/);
  });

  test('has no result for a game that the rules ended, and refuses one', async () => {
    const { player, path, exported } = await underWay({ seeds: 3 });
    const { status } = await player.finish();
    const before = await exported();
    expect((await player.get(`${path}/details`)).body).not.toContain('name="result"');
    for (const [result, cause] of [
      [status === 'south' ? 'north' : 'south', 'played to its end'],
      ['1-0', 'result must be one of'],
    ]) {
      const refused = await player.submit(`${path}/details`, { result, south: 'Ann' });
      expect([refused.status, refused.text]).toEqual([400, expect.stringContaining(cause)]);
    }
    expect(await exported()).toBe(before);
  });
});

test('an unfinished game is reviewed from its study board, which says what that costs', async () => {
  const { player, path } = await underWay();
  expect((await player.get('/games')).body).toContain(`${path}/resume`);
  expect((await player.get(`${path}/study`)).body).toMatch(
    new RegExp(`action="${path}/review".*?Review \\(counts as a hint\\)`, 's'),
  );
  await player.submit(`${path}/review`);
  await expect
    .poll(async () => (await player.get(`${path}/review`)).body)
    .toContain('data-state="complete"');
});
