/**
 * Whatever a player stored is in their lists and exports until they delete it, nobody else sees it,
 * and the export imports to the same. SEED and RUNS give other and longer runs.
 */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pagesOf, routesOf } from '../support/routes.ts';
import { openSite } from '../support/site.ts';
import { importFile, ACTIONS as USUAL_ACTIONS } from './actions.ts';
import { agree, setResult } from './endings-by-hand.ts';
import { LEARNING } from './learning.ts';
import { TOURNAMENTS } from './tournaments.ts';
import { World } from './world.ts';

const { SEED = '1', RUNS = '6' } = process.env;

const ACTIONS = { ...USUAL_ACTIONS, ...LEARNING, ...TOURNAMENTS, 'POST /games/:id/agree': agree };

/** The routes that write and are not in the sequences, each with the reason. */
const EXEMPT = {
  'GET /healthz': 'It tries a write that changes nothing, and touches no player',
  'GET /import':
    'It only gives a browser its cookie, and each import in the sequences begins with it',
  'GET /games/:id/review': 'It is GET /games/:id/study at another move',
};

function fillDisk(world, pick) {
  const { db } = world.site;
  // A disk may have room for a few pages more, or not even for the log.
  if (pick % 2) db.pragma('query_only = ON');
  else db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true }) + (pick % 5)}`);
  world.full = true;
}

const duringImport = (act) => (world, browser, tab, pick) =>
  importFile(world, browser, tab, pick, () => act(world, browser, tab, pick));

const EVENTS = {
  restart: (world) => world.start(),
  'the disk fills': (world, _browser, _tab, pick) => fillDisk(world, pick),
  'the disk fills during an import': duringImport((world, _browser, _tab, pick) =>
    fillDisk(world, pick),
  ),
  'recover during an import': duringImport(ACTIONS['POST /you/recover']),
  'forget during an import': duringImport(ACTIONS['POST /you/forget']),
  'delete during an import': duringImport(ACTIONS['POST /you/delete']),
  'the cleaner runs': ({ site }) => site.app.services.cleaner.scrub().catch(() => {}),
};

/** How much more often than the rest these happen, so that games grow long enough to lose something. */
const WEIGHTS = {
  'POST /games': 3,
  'POST /games/:id/moves': 14,
  'POST /games/:id/undo': 6,
  'POST /games/:id/study': 7,
  'POST /games/:id/hint': 2,
  'POST /games/:id/resign': 2,
  'POST /games/:id/details': 2,
  'POST /games/:id/agree': 2,
  'POST /games/:id/share': 2,
  'Edit sets a result': 2,
  'POST /games/:id/review': 2,
  'POST /games/:id/side': 2,
  'POST /puzzles/mistakes/:id/:ply': 3,
  'POST /import': 3,
  'POST /imports/:id/delete': 2,
  'POST /tournaments/:id/rounds': 2,
  'POST /tournaments/:id/results': 4,
  'POST /tournaments/:id/games': 3,
  'POST /you/code': 3,
  'POST /you/recover': 3,
  'POST /you/merge': 3,
};

const PRESSES = { ...ACTIONS, 'Edit sets a result': setResult };
const STEPS = { ...PRESSES, ...EVENTS };
const names = Object.keys(STEPS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));
const step = fc.tuple(fc.nat(names.length - 1), fc.nat(2), fc.nat(1), fc.nat(9999));
const sequences = fc.noBias(fc.array(step, { minLength: 110, maxLength: 110 }));

test(
  'no order of presses, restarts and full disks loses or shows what a player stored',
  async () => {
    const worked = new Set();
    const holds = fc.asyncProperty(sequences, async (sequence) => {
      const world = await new World().start();
      for (const [count, [index, who, tab, pick]] of sequence.entries()) {
        const [name, browser] = [names[index], world.browsers[who]];
        if (world.full && pick % 3 === 0) await world.start();
        try {
          if (await STEPS[name](world, browser, browser.tabs[tab], pick)) worked.add(name);
          for (const each of count % 10 === 9 ? world.browsers : [browser]) await world.check(each);
        } catch (error) {
          error.message = `Step ${count}, ${name} in browser ${who}: ${error.message}`;
          throw error;
        }
      }
      await world.start();
      for (const browser of world.browsers) await world.check(browser);
      for (const browser of world.browsers) await world.checkExport(browser);
      await world.site.app.close();
    });
    await fc.assert(holds, { seed: Number(SEED), numRuns: Number(RUNS), endOnFailure: true });
    expect(
      Object.keys(PRESSES).filter((name) => !worked.has(name)),
      'never done',
    ).toEqual([]);
  },
  100_000 * Number(RUNS),
);

test('every route that writes is in the sequences, or exempt for a reason', async () => {
  const { app, player, visitor, db } = await openSite();
  await player.start({});
  const { id } = (await player.move(1)).board;
  const routes = routesOf(app).filter(({ url }) => !url.includes('*'));
  const writing = routes.filter(({ method }) => !['GET', 'HEAD'].includes(method));
  const changes = () => db.prepare('SELECT total_changes()').pluck().get();
  const pages = routes.filter(({ method }) => method === 'GET');
  for (const [index, page] of pagesOf(app, id).entries()) {
    db.exec('UPDATE games SET hinted = 0');
    const before = changes();
    for (const browser of [player, visitor()])
      await browser.get(`${page}?engine=on&game=oware&step=2`);
    if (changes() > before) writing.push(pages[index]);
  }
  expect(writing.map(({ method, url }) => `${method} ${url}`).sort()).toEqual(
    [...Object.keys(ACTIONS), ...Object.keys(EXEMPT)].sort(),
  );
});
