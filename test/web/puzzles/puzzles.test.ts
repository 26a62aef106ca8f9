import { expect, test } from 'vitest';
import { GAMES, gameById } from '../../../server/games/games.ts';
import { puzzleById, puzzlesOf } from '../../../server/services/puzzles/shipped.ts';
import { SEVEN_SEEDS, setClock, solutionOf } from '../../support/puzzles.ts';
import { openSite } from '../../support/site.ts';
import { codeFor, fieldsOf, press } from '../../support/you.ts';

const PAGE = `/puzzles/${SEVEN_SEEDS}`;
const data = ({ body }, name) => new RegExp(`data-${name}="([^"]*)"`).exec(body)?.[1];
const ratingOf = async (player, game = 'kalah') =>
  Number(data(await player.get(`/puzzles?game=${game}`), 'rating'));
const send = (player, id, fields) => player.follow(player.submit(`/puzzles/${id}`, fields));
const progressOf = async (player) => JSON.parse((await player.get('/you/data')).body).puzzles;

async function solve(player, id) {
  const pits = solutionOf(id);
  return send(player, id, { pits: pits.slice(0, -1).join(''), pit: pits.at(-1) });
}

async function solveDaily(player, game = 'kalah') {
  return solve(player, data(await player.get(`/puzzles/daily?game=${game}`), 'puzzle'));
}

test.each(GAMES)(
  'a first visit gets an easy $name puzzle, stores nothing and gives nothing away',
  async (game) => {
    const { player, dump } = await openSite();
    const page = await player.get(`/puzzles?game=${game.id}`);
    const puzzle = puzzleById(data(page, 'puzzle'));
    expect(puzzle.game).toBe(game);
    expect(puzzle.rating).toBeLessThan(750);
    expect(page.board).toMatchObject({ position: puzzle.position, moves: '', steps: '[]' });
    expect(page.body).not.toMatch(/moves=[A-I]|pits=|data-lands|data-mark="[★✗]/);
    expect(page.board.note).not.toMatch(/Theme|pit \d/);
    expect([player.cookie, dump().flat()]).toEqual(['', []]);
  },
);

test('the defence answers a right move, and only the end of the line is rated', async () => {
  const { player, rows } = await openSite();
  const midway = await send(player, SEVEN_SEEDS, { pits: '56', pit: 2 });
  expect(midway.board.moves).toBe('EFBc');
  expect(midway.board.note).toContain('So far +5, with 1 turn to go.');
  expect(midway.body).toContain('name="pits" value="562"');
  expect(rows('players')).toEqual([]);
  const end = await send(player, SEVEN_SEEDS, { pits: '562', pit: 3 });
  expect(end.board.note).toMatch(
    /^Solved! You gain 7 seeds in all. Playing pits 5, 6 and 2 captures 4 seeds. Rating \+152 for your first try/,
  );
  expect([await ratingOf(player), await ratingOf(player, 'oware')]).toEqual([752, 600]);
  const study = /href="(\/analysis[^"]*moves=[^"]*)"/.exec(end.body)[1].replaceAll('&amp;', '&');
  expect((await player.get(study)).board.position).toBe(end.board.position);
});

test('a wrong move is refuted, and neither a replay nor a second try changes the rating', async () => {
  const { player } = await openSite();
  const wrong = await send(player, SEVEN_SEEDS, { pit: 1 });
  expect(wrong.board.moves).toBe('AbEFB');
  expect(wrong.board.note).toMatch(/Pit 1 (passes up|wastes|spoils) /);
  expect(wrong.board.note).toContain('That comes to +4, and you need +7. Rating −8');
  await Promise.all([1, 2].map((pit) => send(player, SEVEN_SEEDS, { pit })));
  expect((await player.get(PAGE)).board.note).toContain('it is not rated');
  expect((await solve(player, SEVEN_SEEDS)).board.note).toContain('Solved!');
  expect(await ratingOf(player)).toBe(592);
});

test('a hint makes a try unrated, the solution fails it, and an empty pit is no try', async () => {
  const { player, visitor } = await openSite();
  expect((await send(player, SEVEN_SEEDS, { pit: 6 })).board.note).toMatch(/empty/);
  expect((await send(player, SEVEN_SEEDS, { pits: '5', show: 'hint' })).board.note).toContain(
    'Look at pit 6.',
  );
  expect((await solve(player, SEVEN_SEEDS)).board.note).toContain('Not rated');
  expect(await ratingOf(player)).toBe(600);
  const other = visitor();
  expect((await send(other, SEVEN_SEEDS, { show: 'solution' })).board.moves).toBe('EFBcC');
  expect(await ratingOf(other)).toBe(592);
});

test('puzzles follow the rating up and down, and never repeat', async () => {
  const { player } = await openSite();
  const seen = [];
  for (let round = 0; round < 30; round++) {
    const page = await player.get(round ? '/puzzles' : '/puzzles?game=oware');
    const puzzle = puzzleById(data(page, 'puzzle'));
    expect(Math.abs(puzzle.rating - Number(data(page, 'rating')))).toBeLessThan(200);
    seen.push(puzzle);
    await (round < 15 ? solve(player, puzzle.id) : send(player, puzzle.id, { show: 'solution' }));
  }
  expect(new Set(seen).size).toBe(30);
  expect(new Set(seen.map(({ game }) => game.id))).toEqual(new Set(['oware']));
  expect(seen[15].rating).toBeGreaterThan(1200);
  expect(seen[29].rating).toBeLessThan(seen[15].rating);
});

test('a theme is kept from puzzle to puzzle, until none is left', async () => {
  const { player } = await openSite();
  const path = '/puzzles?game=cross-wari&theme=starving';
  const left = new Set(
    puzzlesOf(gameById('cross-wari')).filter(({ themes }) => themes.includes('starving')),
  );
  expect(left.size).toBeGreaterThan(0);
  while (left.size > 0) {
    const id = data(await player.get(path), 'puzzle');
    expect(left.delete(puzzleById(id))).toBe(true);
    const { body } = await send(player, id, { show: 'solution', theme: 'starving' });
    expect(body).toContain(`class="button primary" href="${path.replace('&', '&amp;')}"`);
  }
  expect((await player.get(path)).text).toContain('You have tried every one');
  expect(puzzleById(data(await player.get('/puzzles?theme=tuzdyk'), 'puzzle')).game.id).toBe(
    'toguz-kumalak',
  );
});

test('a streak counts each day once, survives midnight, and ends with a missed day', async () => {
  const { player, visitor } = await openSite();
  const streak = async () => data(await player.get('/puzzles'), 'streak');
  setClock('2027-03-01T12:00Z');
  const first = data(await visitor().get('/puzzles/daily'), 'puzzle');
  expect(data(await solveDaily(player), 'puzzle')).toBe(first);
  await solveDaily(player, 'oware');
  expect(await streak()).toBe('1');

  setClock('2027-03-02T23:59Z');
  await solve(player, first);
  expect(await streak()).toBe('1');
  const second = data(await player.get('/puzzles/daily'), 'puzzle');
  setClock('2027-03-03T00:01Z');
  await solve(player, second);
  expect(await streak()).toBe('2');
  await solveDaily(player);
  expect(await streak()).toBe('3');

  setClock('2027-03-05T09:00Z');
  expect(await streak()).toBe('0');
  await send(player, data(await player.get('/puzzles/daily'), 'puzzle'), { show: 'solution' });
  expect(await streak()).toBe('0');
});

test('using a code leaves its ratings as they are, and keeps what was tried in that browser', async () => {
  const { player, visitor } = await openSite();
  await solve(player, SEVEN_SEEDS);
  const shared = visitor();
  await send(shared, SEVEN_SEEDS, { pit: 1 });
  await send(shared, data(await shared.get('/puzzles?game=kalah'), 'puzzle'), { show: 'solution' });
  await solveDaily(shared, 'oware');
  const [own, theirs] = [await progressOf(player), await progressOf(shared)];
  expect((await shared.get('/you')).text).toContain('The 3 puzzles tried here will be kept');
  await shared.submit('/you/recover', { code: await codeFor(player) });
  const { ratings, tries } = await progressOf(player);
  expect(ratings).toEqual({ kalah: own.ratings.kalah, oware: theirs.ratings.oware });
  expect(tries.map(({ result }) => result)).toEqual(['solved', 'failed', 'solved']);
});

test('progress is downloaded, merged and deleted with the rest', async () => {
  const { player, visitor, dump } = await openSite();
  const other = visitor();
  setClock('2027-03-01T12:00Z');
  await solve(other, SEVEN_SEEDS);
  await solveDaily(other, 'oware');
  setClock('2027-03-02T12:00Z');
  await send(player, SEVEN_SEEDS, { pit: 1 });
  await solveDaily(player, 'oware');
  const [code] = /\w{4}(-\w{4}){4}/.exec((await player.follow(player.submit('/you/code'))).text);
  await other.submit('/you/code');
  const offer = await press(other, '/you/recover', { code });
  expect(offer.text).toMatch(
    /puzzle ratings are worked out again.*will get all of these games.*ends both/,
  );
  await other.submit('/you/merge', fieldsOf(offer, '/you/merge'));

  const progress = await progressOf(player);
  expect(progress).toMatchObject({
    ratings: { kalah: 752 },
    dailies: ['2027-03-02', '2027-03-01'],
  });
  expect(progress.tries).toHaveLength(3);
  expect(progress.tries[0]).toEqual({
    game: 'kalah',
    puzzle: SEVEN_SEEDS,
    rating: 1120,
    rated: true,
    result: 'solved',
    time: '2027-03-01T12:00:00.000Z',
  });
  await player.submit('/you/delete');
  expect(dump().flat()).toEqual([]);
});

const BAD_ADDRESSES = [
  ['/puzzles/nothing', 404, 'There is no such puzzle.'],
  ['/puzzles?theme=forks', 400, 'theme'],
  ['/puzzles?game=chess', 400, 'game'],
  ['/puzzles/daily?game=chess', 400, 'game'],
  ['/puzzles?game=kalah&theme=tuzdyk', 404, 'Kalah has no puzzles with that theme.'],
  [`${PAGE}?pits=1`, 400, 'not the start of a solution'],
  [`${PAGE}?pits=9`, 400, 'not the start of a solution'],
  [`${PAGE}?pits=5623`, 400, 'not the start of a solution'],
  [`${PAGE}?pits=x`, 400, 'pits is malformed'],
  [`${PAGE}?pit=7`, 400, 'pit'],
  [`${PAGE}?show=all`, 400, 'show'],
];

test('a bad address gets a 400 or a 404 that names the cause', async () => {
  const { player } = await openSite();
  for (const [path, status, cause] of BAD_ADDRESSES) {
    expect(await player.get(path), path).toMatchObject({
      status,
      text: expect.stringContaining(cause),
    });
  }
});

test('a bad answer is refused, and counts for nothing', async () => {
  const { player, dump } = await openSite();
  for (const fields of [
    {},
    { pit: 0 },
    { pit: '1e0' },
    { pits: '1', pit: 1 },
    { pits: '1', show: 'hint' },
  ]) {
    expect((await player.submit(PAGE, fields)).status).toBe(400);
  }
  expect(dump().flat()).toEqual([]);
});

test('a daily puzzle says that it is solved, on any try, and another game’s does not', async () => {
  const { player } = await openSite();
  setClock('2027-03-01T19:00Z');
  await send(player, data(await player.get('/puzzles/daily'), 'puzzle'), { show: 'solution' });
  expect((await player.get('/puzzles/daily')).text).not.toContain('solved');
  await solveDaily(player);
  const { text, board } = await player.get('/puzzles/daily');
  expect(text).toContain('Daily puzzle solved · Streak: 1 day');
  expect(board.note).toBe('You have solved this one. A new one comes in 5 hours.');
  expect((await player.get('/puzzles/daily?game=oware')).text).not.toContain('solved');
});

test('a goal that is met ends the puzzle, unless a wrong move could still lose it', async () => {
  const { player, rows } = await openSite();
  expect((await send(player, 'a4525b9b', { pits: '4', pit: 6 })).board.note).toMatch(/^Solved!/);
  expect(rows('tries')).toMatchObject([{ puzzle: 'a4525b9b', result: 'solved' }]);
  expect((await send(player, '59d46863', { pits: '3', pit: 4 })).board.note).toContain(
    'That is enough, but a wrong move can still lose it.',
  );
});

test('every third puzzle is a defence, which is solved by losing no more than it says', async () => {
  const { player } = await openSite();
  const kinds = [];
  for (let tried = 0; tried < 6; tried++) {
    const page = await player.get('/puzzles');
    const { id, goal } = puzzleById(data(page, 'puzzle'));
    kinds.push(goal.kind === 'hold');
    const solved = await solve(player, id);
    if (goal.kind !== 'hold') continue;
    expect(page.board.note).toContain('You are under attack');
    expect(solved.board.note).toMatch(
      /^Solved!.*(gained nothing on you|You have lost only \d seeds?)\./,
    );
    const pit = page.board.playable.find((each) => each !== solutionOf(id)[0]);
    const [, lost] = /gains (\d+) seeds on you/.exec((await send(player, id, { pit })).board.note);
    expect(Number(lost)).toBeGreaterThanOrEqual(goal.seeds + 2);
  }
  expect(kinds).toEqual([false, false, true, false, false, true]);
});
