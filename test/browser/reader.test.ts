import { expect, test } from 'vitest';
import { holdNext, state, stopClock, visit } from '../support/browser.ts';

const MOVING = { reducedMotion: 'no-preference' };

/** All that a screen reader can be told of the board. */
const told = (page) =>
  page.$$eval('[data-slot], #summary, #note', (parts) =>
    parts.map((part) => part.ariaLabel ?? part.textContent),
  );

test('from the moment a move is announced, labels and B give the new board', async () => {
  const { page } = await visit({ ...MOVING, game: {} });
  await stopClock(page);
  await page.keyboard.press('1');
  await page.waitForSelector('.sowing');
  expect(await page.textContent('#announcer')).toContain('Your turn');
  const whileSowing = await told(page);
  await page.keyboard.press('b');
  const read = await page.textContent('#announcer');
  await page.waitForSelector('#board[data-version="1"]');
  expect([whileSowing, read]).toEqual([await told(page), await page.textContent('#summary')]);
});

test("a pit's key is played once the turn is announced, and is answered before that", async () => {
  const { page } = await visit({
    ...MOVING,
    game: { opponent: 'human' },
    options: { speed: 'slow' },
  });
  const release = await holdNext(page, '**/moves');
  await page.keyboard.press('6');
  await page.keyboard.press('3');
  expect(await page.textContent('#announcer')).toContain('One moment');
  await release();
  await page.waitForSelector('#announcer:has-text("Player 2")');
  await page.keyboard.press('2');
  await expect.poll(() => state(page, 'moves')).toBe('Fb');
});

test("the computer's opening move is announced", async () => {
  const { page } = await visit({ game: { first: 'north' } });
  expect(await page.textContent('#announcer p')).toMatch(/Medium played pit.*Your turn/s);
});

test("the study board's moves name their side", async () => {
  const { page } = await visit();
  await page.goto('/analysis?game=oware&moves=Ab&analyse=1');
  const names = (selector) => page.$$eval(selector, (all) => all.map((each) => each.ariaLabel));
  expect(await names('#tree button')).toEqual(['South: 1', 'North: 2']);
  expect((await names('#engine a'))[0]).toMatch(/^South: \d/);
});
