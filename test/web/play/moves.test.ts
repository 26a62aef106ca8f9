import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../../server/games/games.ts';
import { formatPosition } from '../../../server/rules/notation.ts';
import { matchOf } from '../../support/matches.ts';
import { openSite } from '../../support/site.ts';

const START = '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S';

test('a first visit is a playable game of Kalah against Medium', async () => {
  const { player } = await openSite();
  const { status, board, text } = await player.get('/');
  expect(status).toBe(200);
  expect(board).toMatchObject({
    position: START,
    status: 'playing',
    moves: '',
    playable: [1, 2, 3, 4, 5, 6],
  });
  expect(board.note).toBe(
    'Gather the most seeds in your store to win. Pick a pit with a dashed ring to sow its seeds. New to Kalah? Try the tutorial.',
  );
  expect(text).toContain('vs Medium');
  expect((await player.get('/')).board.id).toBe(board.id);
});

test('a move comes back with the reply and a note, which outlast a restart', async () => {
  const { player, app, dataDir } = await openSite();
  await player.start({ opponent: 'hard' });
  const { board, body } = await player.move(1);
  expect(body.trim()).toMatch(/^<div id="board"/);
  expect(board.moves).toMatch(/^A[a-f]+$/);
  expect(board.position).toBe(formatPosition(matchOf({ moves: board.moves }).position));
  expect(board.note).toMatch(/^You played pit 1\. Hard played pit \d/);
  expect(JSON.parse(board.steps)[2]).toEqual(['sow', 0, [1, 2, 3, 4]]);
  await app.close();
  const again = Object.assign((await openSite({ dataDir })).player, { cookie: player.cookie });
  expect((await again.get('/')).board).toEqual({ ...board, steps: '[]' });
});

test('without htmx, a post leads to the game page, and a refusal is a whole page', async () => {
  const { player } = await openSite();
  const { status, headers } = await player.submit('/games', { opponent: 'human' });
  expect(status).toBe(303);
  expect((await player.get(headers.location)).board.position).toBe(START);
  const move = () => player.submit(`${headers.location}/moves`, { pit: 1, version: 0 });
  expect(await move()).toMatchObject({ status: 303, headers: { location: headers.location } });
  expect(await move()).toMatchObject({
    status: 409,
    body: expect.stringContaining('<!doctype html>'),
  });
});

test.each(GAME_IDS)('%s can be played out at every level, and is counted once', async (game) => {
  const { player } = await openSite({ thinkMs: 5 });
  for (const opponent of ['ladder', 'easy', 'medium', 'hard', 'expert', 'human']) {
    await player.start({ game, opponent, first: 'north' });
    const { status, moves, record } = await player.finish();
    expect(status).toBe(matchOf({ game, first: 1, moves }).status());
    expect(record).toEqual(
      ['south', 'north', 'draw'].map((end) => +(end === status && opponent !== 'human')),
    );
  }
});

describe('a refused request changes nothing', () => {
  test.each(
    [
      ['moves', 'version=1', 400, 'pit is missing'],
      ['moves', 'pit=&version=1', 400, 'pit is missing'],
      ['moves', 'pit=1', 400, 'version is missing'],
      ['moves', 'pit=1&pit=2&version=1', 400, 'pit is given more than once'],
      ['moves', 'pit=0x1&version=1', 400, 'pit must be a whole number'],
      ['moves', 'pit=1&version=-1', 400, 'version must be a whole number'],
      ['moves', 'pit=7&version=1', 400, 'pit must be from 1 to 6'],
      ['moves', 'pit=0&version=1', 400, 'pit must be from 1 to 6'],
      ['moves', 'pit=1&version=0', 409, 'moved on'],
      ['undo', 'version=5', 409, 'moved on'],
      ['hint', 'version=0', 409, 'moved on'],
      ['resign', 'version=0', 409, 'moved on'],
      ['flip', 'version=0', 409, 'moved on'],
      ['delete', 'version=0', 409, 'moved on'],
      ['moves', 'pit=3&version=1', 422, 'Pit 3 is empty'],
      ['moves?side=north', 'pit=1&version=1', 422, 'in the other row'],
      ['moves', `pit=1&version=1&x=${'x'.repeat(20_000)}`, 413, 'too large'],
    ].map(([action, form, status, message]) => ({ action, form, status, message })),
  )('$action: $status $message', async (row) => {
    const { player, dump } = await openSite();
    await player.get('/');
    const { board } = await player.move(3);
    const before = dump();
    const answer = await player.post(`/games/${board.id}/${row.action}`, row.form);
    expect(answer).toMatchObject({
      status: row.status,
      text: expect.stringContaining(row.message),
    });
    expect({ ...answer.board }.position).toBe(
      [409, 422].includes(row.status) ? board.position : undefined,
    );
    expect(dump()).toEqual(before);
  });

  test.each([
    ['game=chess', 'game must be one of kalah'],
    ['opponent=easy&opponent=hard', 'opponent is given more than once'],
    ['seeds=8', 'seeds must be'],
    ['first=east', 'first must be one of south, north'],
    ['game=oware&leftovers=emptied', 'leftovers is not a rule'],
    ['position=1-2-S', 'position has the wrong number of pits'],
  ])('a new game with %s', async (form, message) => {
    const { player, dump } = await openSite();
    expect(await player.start(form)).toMatchObject({
      status: 400,
      text: expect.stringContaining(message),
    });
    expect(dump().flat()).toEqual([]);
  });

  test('the same move sent many times at once is played once', async () => {
    const { player } = await openSite();
    await player.start({ opponent: 'human' });
    const answers = await Promise.all([1, 2, 3, 4].map(() => player.move(1)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect(player.board.moves).toBe('A');
  });
});

describe('settings', () => {
  test('a field left out takes what was saved for that game, but never position or seat', async () => {
    const { player } = await openSite();
    await player.start({ seeds: 5, opponent: 'human', first: 'north', capture: 'empty' });
    await player.start({ position: START, seeds: 3, seat: 'north' });
    expect((await player.start({ game: 'oware', seeds: 4 })).text).toContain('vs Medium');
    expect((await player.start({})).board.position).toBe(START);
    const { board, text } = await player.start({ game: 'kalah', seeds: '' });
    expect(board.position).toBe('5-5-5-5-5-5-5-5-5-5-5-5-0-0-N');
    expect(text).toContain('Capture even with nothing opposite');
  });

  test('a shared position, a rematch and a link change no setting', async () => {
    const { player, rows } = await openSite();
    await player.start({ seeds: 5, opponent: 'easy', capture: 'empty' });
    const saved = rows('players')[0].settings;
    await player.start({
      position: START,
      opponent: 'hard',
      capture: 'standard',
      leftovers: 'emptied',
    });
    await player.start({ seeds: 3, opponent: 'human', save: 'no' });
    await player.get('/?game=oware&lang=en');
    expect(saved).toContain('"capture":"empty"');
    expect(rows('players')[0].settings).toBe(saved);
  });

  test('a random board is mirrored, is saved as a setting, and gives way to a position', async () => {
    const { player } = await openSite();
    const rowsOf = ({ board }) => board.position.split('-').slice(0, 12).map(Number);
    const first = rowsOf(await player.start({ board: 'random' }));
    expect(first.slice(0, 6)).toEqual(first.slice(6));
    expect([first.reduce((a, b) => a + b), Math.min(...first) > 0]).toEqual([48, true]);
    expect(rowsOf(await player.start({}))).not.toEqual(first);
    expect((await player.start({ position: START })).board.position).toBe(START);
  });

  test('a flip stays with its game, and with the rematch of two friends', async () => {
    const { player } = await openSite();
    const nearest = ({ body }) => /class="row near[ "].*?data-pit="(.)"/s.exec(body)[1];
    const { id } = (await player.start({ opponent: 'human' })).board;
    await player.act('flip');
    expect(nearest(await player.start({ game: 'oware' }))).toBe('A');
    expect(nearest(await player.start({ game: 'kalah' }))).toBe('A');
    expect(nearest(await player.get(`/games/${id}`))).toBe('a');
    expect(nearest(await player.start({ after: id }))).toBe('a');
  });

  test('the computer moves at once when it starts', async () => {
    const { player } = await openSite();
    const { board } = await player.start({ seat: 'north' });
    expect(board.moves).toMatch(/^[A-F]+$/);
    expect(board.position).toMatch(/N$/);
    expect(await player.act('undo')).toMatchObject({ status: 422 });
  });

  test('switching game loses nothing', async () => {
    const { player } = await openSite();
    await player.get('/');
    const kalah = (await player.move(1)).board;
    await player.get('/?game=oware');
    const oware = (await player.move(2)).board;
    expect((await player.get('/?game=kalah')).board).toMatchObject({
      id: kalah.id,
      moves: kalah.moves,
    });
    expect((await player.get('/')).board.id).toBe(kalah.id);
    expect((await player.get('/?game=oware')).board.id).toBe(oware.id);
    await player.act('resign');
    expect((await player.get('/?game=oware')).board).toMatchObject({
      moves: '',
      status: 'playing',
    });
  });
});

describe('undo and the record', () => {
  test.each(['medium', 'human'])(
    'against %s, undo goes back through every position to the start',
    async (opponent) => {
      const { player } = await openSite();
      const positions = [];
      await player.start({ opponent });
      while (player.board.status === 'playing') {
        positions.push(player.board.position);
        await player.move();
      }
      expect((await player.move(1)).status).toBe(422);
      for (const position of positions.reverse()) {
        const { version } = player.board;
        expect((await player.act('undo')).board).toMatchObject({
          position,
          version: version + 1,
          record: [0, 0, 0],
        });
      }
      expect(await player.act('undo')).toMatchObject({
        status: 422,
        text: expect.stringContaining('no move to undo'),
      });
    },
  );

  test('a resignation is a loss, in the record of its own game, level and rules', async () => {
    const { player } = await openSite();
    await player.start({ opponent: 'easy' });
    await player.move(1);
    const resigned = (await player.act('resign')).board;
    expect(resigned).toMatchObject({
      status: 'north',
      record: [0, 1, 0],
      note: expect.stringContaining('You resigned'),
    });
    expect((await player.act('undo')).board).toMatchObject({
      moves: resigned.moves,
      record: [0, 0, 0],
    });
    await player.act('resign');
    const recordFor = async (form) =>
      (await player.start({ game: 'kalah', opponent: 'easy', capture: 'standard', ...form })).board
        .record;
    expect(await recordFor({ seeds: 6 })).toEqual([0, 1, 0]);
    expect(await recordFor({ opponent: 'hard' })).toEqual([0, 0, 0]);
    expect(await recordFor({ capture: 'empty' })).toEqual([0, 0, 0]);
    expect(await recordFor({ game: 'oware', capture: '' })).toEqual([0, 0, 0]);
  });

  test('Resign says who gives up, sends its version, and claims a loss only where there is one', async () => {
    const { player } = await openSite();
    expect((await player.start({ opponent: 'easy' })).text).not.toContain('it counts as a loss');
    expect((await player.move(1)).text).toContain('it counts as a loss');
    expect((await player.start({ position: START })).text).toContain('You give up, and Easy wins.');
    await player.start({ opponent: 'human' });
    const { text, body } = await player.move(1);
    expect(text).toContain('Player 2 gives up, and Player 1 wins.');
    expect(body).toMatch(/<form id="more"(?:(?!<\/form>).)*name="version" value="1"/s);
  });

  test('abandoned games and set positions count as nothing', async () => {
    const { player } = await openSite();
    await player.start({});
    await player.move(1);
    await player.start({ position: START });
    expect((await player.finish()).record).toEqual([0, 0, 0]);
  });

  test('a game in which the player never moved is not in the record', async () => {
    const { player, app } = await openSite();
    await player.start({ first: 'north' });
    expect((await player.act('resign')).board.record).toEqual([0, 0, 0]);
    await player.act('undo');
    await player.move();
    expect((await player.act('resign')).board.record).toEqual([0, 1, 0]);
    /** The pits of a turn that ends the game. */
    const toTheEnd = (match) => {
      for (const pit of match.legalPits()) {
        const rest = match.trying(pit, ({ end, side, after }) =>
          end ? [] : after.turn === side && toTheEnd(match),
        );
        if (rest) return [pit, ...rest];
      }
    };
    app.services.pool.live = async (_owner, _job, match) => ({ outcome: toTheEnd(match) });
    const { board } = await player.start({
      capture: 'avalanche',
      opponent: 'expert',
      first: 'north',
    });
    expect([board.status === 'playing', board.record]).toEqual([false, [0, 0, 0]]);
  });

  test('a reset clears finished games for good, and the game under way still counts', async () => {
    const { player } = await openSite();
    await player.start({});
    await player.move(1);
    const finished = (await player.act('resign')).board;
    await player.start({});
    const current = (await player.move(1)).board;
    await player.post('/record/reset');
    player.board = finished;
    expect((await player.act('undo')).board.record).toEqual([0, 0, 0]);
    player.board = current;
    expect((await player.act('resign')).board.record).toEqual([0, 1, 0]);
  });
});

test.each(['ladder', 'easy', 'hard', 'expert'])(
  'an avalanche turn by %s is answered in a few kilobytes',
  async (opponent) => {
    const { player } = await openSite();
    await player.post('/options', { preview: 'on' });
    const form = { capture: 'avalanche', seeds: 6, opponent, first: 'north' };
    const { bytes } = await player.post('/games', form, { 'accept-encoding': 'gzip' });
    expect(bytes).toBeLessThanOrEqual(4_000);
    expect((await player.get('/')).board.moves).toMatch(/^[a-f]+$/);
    expect((await player.finish()).status).not.toBe('playing');
  },
);
