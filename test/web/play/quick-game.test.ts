import { describe, expect, test } from 'vitest';
import { textOf } from '../../support/client.js';
import { openSite } from '../../support/site.ts';

const part = ({ body }, pattern) => textOf(pattern.exec(body)[0]);
const headingOf = (page) => part(page, /<button id="heading".*?<\/button>/s);
const resultOf = (page) => part(page, /<div class="result card">.*?<\/div>/s);
const rulesOf = ({ body }) => textOf(/id="rules"[^>]* href="([^"]*)"/.exec(body)[1]);

/** What New game would send for a game, if Start were pressed at once. */
function offered({ body }, game) {
  const [form] = new RegExp(`name="game" value="${game}">.*?</form>`, 's').exec(body);
  const checked = form.matchAll(/name="(\w+)" value="([^"]*)" checked/g);
  return Object.fromEntries([...checked].map((found) => found.slice(1)));
}

test('New game opens on the settings of the game in hand, and other games on their saved ones', async () => {
  const { player } = await openSite();
  await player.start({ game: 'cross-wari', opponent: 'hard', seeds: 3 });
  await player.start({ game: 'kalah', opponent: 'hard', capture: 'empty' });
  const settings = {
    opponent: 'easy',
    seeds: '5',
    first: 'north',
    capture: 'standard',
    board: 'random',
  };
  await player.start({ ...settings, save: 'no' });
  const page = await player.get('/');
  expect(offered(page, 'kalah')).toMatchObject(settings);
  expect(offered(await player.get('/new?game=cross-wari'), 'cross-wari')).toEqual({
    opponent: 'hard',
    seeds: '3',
    first: 'south',
  });
  expect(headingOf(page)).toBe('Kalah vs Easy · 5 seeds');
  expect(headingOf(await player.start({ seeds: 4 }))).toBe('Kalah vs Hard');
});

test('a loss shows the record, and offers Play again first', async () => {
  const { player } = await openSite();
  await player.start({});
  await player.move(1);
  const lost = await player.act('resign');
  expect(resultOf(lost)).toMatch(/Won 0 · lost 1 · drawn 0 Play again Review$/);
  expect(lost.body).toMatch(/class="primary"\s+id="again"/);
});

test.each(['easy', 'human'])(
  'the tutorial is offered until a game (%s) is finished',
  async (opponent) => {
    const { player } = await openSite();
    expect((await player.start({ opponent })).board.note).toContain('New to Kalah?');
    expect((await player.move(1)).board.note).toContain('Where will it land?');
    await player.act('resign');
    const { note } = (await player.start({ opponent: 'hard', capture: 'empty' })).board;
    expect(note).toBe('Pick a pit with a dashed ring to sow its seeds. Where will it land?');
    expect((await player.start({ game: 'oware' })).board.note).toContain('New to Oware?');
  },
);

test('an undo names no move, since it would read as the one taken back', async () => {
  const { player } = await openSite();
  await player.start({});
  await player.move(3);
  await player.move(1);
  expect((await player.act('undo')).board.note).toMatch(/^Move taken back\.(?!.*played)/);
});

test('a screen reader is told each move’s side, and a climb', async () => {
  const { player, db } = await openSite();
  await player.start({ opponent: 'easy' });
  expect((await player.move(1)).body).toMatch(/aria-label="You: 1".*aria-label="Easy: \d/s);
  await player.start({ opponent: 'ladder' });
  db.exec("UPDATE games SET start = '0-0-0-0-0-1-1-0-0-0-0-0-30-16-S' WHERE moves = ''");
  expect((await player.move(6)).board.note).toMatch(/You win 31–17\. You climb to rung 2\.$/);
});

test('an avalanche’s hint gives the whole turn, and what it stores', async () => {
  const { player } = await openSite();
  await player.start({ capture: 'avalanche', opponent: 'human' });
  const { note } = (await player.act('hint')).board;
  const [, pits, moves, seeds] = /^Hint: pits ([\d ]+)\. .* (\d+) moves and stores (\d+)/.exec(
    note,
  );
  expect([pits.split(' ').length, moves > 8]).toEqual([Number(moves), true]);
  for (const pit of pits.split(' ')) await player.move(pit);
  expect(player.board.moves).toMatch(new RegExp(`^[A-F]{${moves}}$`));
  expect(player.board.position).toMatch(new RegExp(`-${seeds}-\\d+-N$`));
});

describe('Rules fits the game in hand, with no cookie', () => {
  test.each([
    [
      {},
      /25 win\. With 24 each, it is a draw.*Exactly 13 seeds.*captured 5 seeds.*You win 25–23/,
      /In this game/,
    ],
    [
      { seeds: 6 },
      /72 seeds, 37 win\. With 36 each.*with 6 seeds.*go again.*You win 37–35/,
      /25 win/,
    ],
    [{ seeds: 3, board: 'random' }, /36 seeds, 19 win.*In this game: Random board/, /starts with/],
    [{ capture: 'empty' }, /yours even with nothing opposite.*captured 1 seed\./, /it stays/],
    [
      { capture: 'avalanche' },
      /You played pit 5\. Go again.*Nothing is captured/,
      /you take it|13 seeds/,
    ],
    [{ leftovers: 'emptied' }, /whose row is empty takes.*You took 6/, /that row’s store/],
    [{ leftovers: 'play-on' }, /passed over.*had to pass/, /either row is empty/],
    [{ position: '1-1-1-1-1-1-1-1-1-1-1-1-1-0-N' }, /13 seeds, 7 win/, /draw/],
    [{ game: 'cross-wari', seeds: 4 }, /48 seeds, 25 win.*You win 25–18/, /37/],
  ])('%j', async (form, said, unsaid) => {
    const { player, visitor } = await openSite();
    const game = await player.start({ opponent: 'human', ...form });
    const { text, body } = await visitor().get(rulesOf(game));
    const rules = text.slice(0, text.indexOf('Learn to count ahead'));
    expect(rules).toMatch(said);
    expect(rules).not.toMatch(unsaid);
    expect(body).toContain(`id="to-board" href="/games/${game.board.id}"`);
  });

  test.each(['seeds=9', 'capture=all', 'back=../you', 'repetition=any'])(
    '%s is refused',
    async (query) => {
      const { player } = await openSite();
      const text = expect.stringContaining(query.split('=')[0]);
      expect(await player.get(`/help/kalah?${query}`)).toMatchObject({ status: 400, text });
    },
  );
});
