import { expect, test } from 'vitest';
import { SIDES } from '../../server/rules/position.ts';
import { reviewAtOnce } from '../../server/services/reviews/at-once.ts';
import { matchOf } from '../support/matches.ts';
import { openSite } from '../support/site.ts';

const THINK_MS = 40;
const OPTIONS = { thinkMs: THINK_MS, endgameSeeds: 0 };
const CROWDED = '5-5-0-5-5-4-4-4-4-4-4-4-0-0-N';

async function asked({ player }, form) {
  const { id } = (await player.post('/import', form)).board;
  await player.post(`/games/${id}/review`);
  return id;
}

async function finished({ player }, id) {
  const page = async () => (await player.get(`/games/${id}/review`)).body;
  await expect.poll(page, { interval: 50, timeout: 60_000 }).toContain('data-state="complete"');
  return JSON.parse((await player.get('/you/data')).body).games.find((game) => game.id === id)
    .review;
}

test.each([
  ['oware', 'EfAbFdDbAaCdBfBeFcEaBcAbFfAbBaFcCaFbEdCeCaDeEaAdDb'],
  ['kalah', 'EaCEcAeAdDbEBedfEFfefbDFEFCd'],
])(
  '%s: a review is the same on one worker, on two, under load and across restarts',
  async (game, record) => {
    const expected = JSON.parse(
      JSON.stringify(
        reviewAtOnce(matchOf({ game, moves: record }), SIDES, undefined, THINK_MS / 5),
      ),
    );
    const alone = await openSite(OPTIONS);
    expect(await finished(alone, await asked(alone, { game, record }))).toEqual(expected);

    // Expert's moves fill the workers' tables, and interrupt the review's steps.
    const crowded = await openSite({ ...OPTIONS, workers: 2 });
    let reviewing = true;
    const crowd = Array.from({ length: 3 }, crowded.visitor).map(async (pupil) => {
      while (reviewing) await pupil.start({ game, opponent: 'expert', position: CROWDED });
    });
    const review = finished(crowded, await asked(crowded, { game, record }));
    await review.finally(() => {
      reviewing = false;
    });
    await Promise.all(crowd);
    expect(await review).toEqual(expected);

    // Each server takes a few steps and is stopped, so that every stage is taken up half done.
    let [id, dataDir, cookie] = [];
    for (let done = false; !done; ) {
      const site = await openSite({ ...OPTIONS, dataDir });
      const { pool } = site.app.services;
      let steps = 0;
      pool.background = (...task) =>
        ++steps > 7
          ? new Promise(() => {})
          : Object.getPrototypeOf(pool).background.apply(pool, task);
      site.player.cookie = cookie;
      id ??= await asked(site, { game, record });
      [dataDir, cookie] = [site.dataDir, site.player.cookie];
      const isDone = () => site.rows('reviews')[0].waiting_since === null;
      await expect.poll(() => steps > 7 || isDone(), { interval: 10, timeout: 60_000 }).toBe(true);
      done = isDone();
      if (done) expect(await finished(site, id)).toEqual(expected);
      await site.app.close();
    }
  },
  180_000,
);

test('a hint that a crowd hurried is searched again at the next press, and then kept', async () => {
  const { player, app, rows } = await openSite(OPTIONS);
  const { pool } = app.services;
  const jobs = [];
  let hurried = true;
  pool.live = async (...task) => {
    jobs.push(task[1]);
    return { ...(await Object.getPrototypeOf(pool).live.apply(pool, task)), hurried };
  };
  await player.start({ position: '1-0-0-6-0-0-0-1-0-0-0-1-20-19-S' });
  await player.act('hint', { gently: 'on' });
  hurried = false;
  await player.act('hint');
  await player.act('hint');
  expect(jobs).toEqual(['advise', 'playOut', 'advise', 'playOut']);
  expect(JSON.parse(rows('games')[0].hint)).toMatchObject({ full: true });
});
