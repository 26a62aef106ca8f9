/** The presses of the course and of shared links, and what the explorer must show. See actions.ts. */
import { expect } from 'vitest';
import { bestPitOf } from '../../server/exercises/course/exercise.ts';
import { oware } from '../../server/games/oware.ts';
import { endingsOf, exercisesOf } from '../../server/services/course/shipped.ts';
import { rowsOn } from '../web/explorer/rows.ts';

async function posted(client, path, fields) {
  const { status } = await client.submit(path, fields);
  expect(status, 'a fault of the server').not.toBe(500);
  return status < 400;
}

/** A full disk may or may not have room for a bookmark, and the page opens either way. */
async function bookmark(world, browser, step, page = 1) {
  const { player } = browser;
  if (world.full) {
    const [latest] = (await world.dataOf(browser)).bookmarks;
    if (latest?.step !== step || latest.page !== page) return true;
  }
  player?.bookmarks.set(step, { page, when: ++world.bookmarks });
  return true;
}

const read = (step, path) => async (world, browser, _tab, pick) => {
  const page = 2 + (pick % 4);
  expect((await browser.client.get(`${path}?step=${page}`)).status).toBe(200);
  return bookmark(world, browser, step, page);
};

export const LEARNING = {
  'GET /tutorial/:game': read('tutorial', '/tutorial/oware'),
  'GET /learn/:game/course/:idea': read('guard', '/learn/oware/course/guard'),

  async 'POST /learn/:game/course'(world, browser, _tab, pick) {
    const done = ['tutorial', 'counting'][pick % 2];
    return (
      (await posted(browser.client, '/learn/oware/course', { done })) &&
      world.enrol(browser).ticks.add(done) &&
      bookmark(world, browser, done)
    );
  },

  async 'POST /learn/:game/course/:idea'(world, browser, _tab, pick) {
    const lesson = ['capture', 'guard', 'kroo'][pick % 3];
    const asked = exercisesOf(oware).filter(
      (each) => each.lesson === lesson && ['exercise', 'exception'].includes(each.role),
    );
    // Three lessons, of which one is only ever shown, so that merged players agree on what was right.
    for (const [index, exercise] of asked.entries()) {
      const answer = lesson === 'guard' ? { show: 'solution' } : { pit: bestPitOf(exercise) };
      if (
        !(await posted(browser.client, `/learn/oware/course/${lesson}`, {
          step: index + 4,
          ...answer,
        }))
      )
        return false;
      const { answers, ticks } = world.enrol(browser);
      answers.add(exercise.id);
      if (lesson !== 'guard' && answers.has(asked[5].id)) ticks.add(lesson);
    }
    return true;
  },

  async 'POST /learn/:game/endings'(world, browser, _tab, pick) {
    const fields = { number: 1 + (pick % 3), show: 'solution' };
    if (!(await posted(browser.client, '/learn/oware/endings', fields))) return false;
    world.enrol(browser).answers.add(endingsOf(oware)[pick % 3].id);
    return bookmark(world, browser, 'endings');
  },

  async 'POST /games/:id/share'(world, { client, player }, _tab, pick) {
    const games = player?.games.filter(({ listed }) => listed).slice(-2) ?? [];
    const game = games[pick % games.length];
    const withdraws = pick % 5 === 0;
    if (
      !game ||
      !(await posted(client, `/games/${game.id}/share`, withdraws ? { act: 'withdraw' } : {}))
    )
      return false;
    const link = /\/shared\/[\w-]+/.exec((await client.get(`/games/${game.id}/share`)).body)?.[0];
    expect(link, 'the link').toEqual(withdraws ? undefined : (game.link ?? expect.any(String)));
    game.link = link;
    if (link) world.links.set(link, game);
    return true;
  },
};

/** The player's ticks, bookmarks and answers are there, and a link works exactly while its game is kept and shared. */
export async function checkLearning(world, player, data) {
  expect(new Set(data.ticks.map(({ step }) => step)), 'the ticks').toEqual(player.ticks);
  expect(new Map(data.bookmarks.map(({ step, page }) => [step, page])), 'the bookmarks').toEqual(
    new Map([...player.bookmarks].map(([step, { page }]) => [step, page])),
  );
  const answered = new Set([...player.answers, ...player.puzzles]);
  expect(new Set(data.puzzles.answers.map(({ id }) => id)), 'the answers').toEqual(answered);
  const players = [...world.browsers.map((browser) => browser.player), ...world.codes.values()];
  for (const [link, game] of world.links) {
    const live = game.link === link && players.some((each) => each?.games.includes(game));
    expect((await world.stranger().get(link)).status, 'a shared link').toBe(live ? 200 : 404);
  }
}

/** At Oware's start, the explorer counts the first moves of the player's games, and nobody else's. */
export async function checkExplorer(client, { games }) {
  const counted = games.filter(
    (game) => game.game === 'oware' && game.listed && !game.analysis && game.moves,
  );
  const expected = {};
  for (const { moves } of counted) expected[moves[0]] = (expected[moves[0]] ?? 0) + 1;
  const rows = Object.entries(rowsOn(await client.get('/analysis?game=oware&explore=on')));
  expect(Object.fromEntries(rows.map(([move, [count]]) => [move, count])), 'the explorer').toEqual(
    expected,
  );
}
