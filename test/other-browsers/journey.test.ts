import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../support/folders.ts';
import { SEVEN_SEEDS } from '../support/puzzles.ts';
import { openSite } from '../support/site.ts';
import { BROWSERS } from './browsers.ts';

/** A press sooner than this after a change of page may be taken for the end of a double tap. */
const PAUSE_MS = 800;

/** What a person does. Each step names what it must lead to, and waits for that. */
function personAt(page, address) {
  const shows = (selector) =>
    document.readyState === 'complete' &&
    !document.querySelector('.sowing') &&
    !!document.querySelector(selector);
  const see = (selector) =>
    expect.poll(() => page.evaluate(shows, selector), { message: selector }).toBe(true);
  return {
    read: (selector) => page.evaluate((part) => document.querySelector(part).textContent, selector),
    async open(path, outcome) {
      await page.goto(address + path);
      await see(outcome);
    },
    async press(selector, outcome) {
      await sleep(PAUSE_MS);
      await page.click(selector);
      await see(outcome);
    },
  };
}

/** In the page: keeps each text that a part shows, where the next page can still read it. */
function watch(selector) {
  const shown = new Set();
  sessionStorage.shown = '[]';
  new MutationObserver(() => {
    shown.add([...document.querySelectorAll(selector)].map((part) => part.textContent).join(' '));
    sessionStorage.shown = JSON.stringify([...shown]);
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
}

/** An import waits until the page has asked twice how far it is, and so has had an answer. */
function holdImportsUntilPolled(app) {
  let polls = 0;
  app.addHook('preHandler', async ({ method, url }) => {
    if (url.startsWith('/import/progress')) polls++;
    if (method === 'POST' && url === '/import') await vi.waitUntil(() => polls > 1, 20_000);
  });
}

const after = (moves) => `#board[data-moves="${moves}"]`;

test.each(Object.keys(BROWSERS))('a journey in %s', async (name) => {
  const { app, player } = await openSite();
  holdImportsUntilPolled(app);
  const page = await BROWSERS[name]();
  const { open, press, read } = personAt(page, await app.listen({ port: 0, host: '127.0.0.1' }));
  const watched = async () => JSON.parse(await page.evaluate(() => sessionStorage.shown));

  // The seeds of Kalah's third pit drop one at a time, and the last lands in the store.
  await open('/', after(''));
  await page.evaluate(watch, '#pit-D b, #pit-E b, #pit-F b');
  await press('#pit-C', after('C'));
  expect(await watched()).toEqual(expect.arrayContaining(['5 4 4', '5 5 4', '5 5 5']));

  await press('#new', '#new-game:popover-open');
  await press('#other-games', '#card-oware');
  await press('#card-oware', '[name=game][value=oware] ~ .start');
  await press('form:has([name=game][value=oware]) .start button', after(''));
  await press('#pit-F', '#board[data-moves^="F"]');
  expect(await page.evaluate(() => document.title)).toContain('Oware');

  await open('/tutorial/kalah', '#pit-A.playable');
  await press('#pit-A', '#next');

  await open(`/puzzles/${SEVEN_SEEDS}`, after(''));
  for (const moves of ['E', 'EF', 'EFBc', 'EFBcC']) {
    await press(`#pit-${moves.match(/[A-F]/g).at(-1)}`, after(moves));
  }
  expect(await read('#note')).toContain('Solved!');

  await player.start({ game: 'kalah', seeds: 3, opponent: 'hard' });
  const { id } = await player.finish();
  const file = join(scratchFolder(), 'lost.ogn');
  writeFileSync(file, (await player.get(`/games/${id}/export`)).body);
  await open('/import', '#import');
  await page.choose('[name=file]', file);
  await page.evaluate(watch, '#progress label:has(progress)');
  await press('#import', '#review');
  expect(await watched()).toContainEqual(expect.stringMatching(/\w/));

  await press('#review', '#next');
  await press('#next', '#answer');
  expect(await read('#note')).toMatch(/Inaccuracy|Mistake|Blunder/);
});
