import { expect, test } from 'vitest';
import { expectAccessible, follow, state, visit } from '../support/browser.ts';
import { SEVEN_SEEDS, setClock, solutionOf } from '../support/puzzles.ts';

const PAGE = `/puzzles/${SEVEN_SEEDS}`;
const pitAt = (pit) => `#pit-${'ABCDEFGHI'[pit - 1]}`;
const after = (page, moves) => page.waitForSelector(`#board[data-moves="${moves}"]`);
const click = (page, selector) => page.click(selector);

const WAYS = {
  touch: {
    options: { hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } },
    press: (page, selector) => page.tap(selector),
  },
  keyboard: { options: {}, press: (page, selector) => page.press(selector, 'Enter') },
  'no JavaScript': { options: { javaScriptEnabled: false }, press: click },
};

test.each(Object.entries(WAYS))(
  'a puzzle is failed, tried again and solved with %s',
  async (_, { options, press }) => {
    const { page } = await visit(options);
    await page.goto(PAGE);
    const notes = [];
    for (const [selector, moves] of [
      [pitAt(1), 'AbEFB'],
      ['#again', ''],
      [pitAt(5), 'E'],
      [pitAt(6), 'EF'],
      [pitAt(2), 'EFBc'],
      [pitAt(3), 'EFBcC'],
    ]) {
      await press(page, selector);
      await after(page, moves);
      notes.push(await page.textContent('#note'));
    }
    expect(notes[0]).toContain('Rating −8 for your first try');
    expect(notes.at(-1)).toMatch(/^Solved!(?!.*Rating)/);
    const { height } = page.viewportSize();
    const box = await page.locator('#next').boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(height);
    await press(page, '#next');
    await after(page, '');
    expect(await state(page, 'puzzle')).not.toBe(SEVEN_SEEDS);
    expect(await state(page, 'rating')).toBe('592');
  },
);

test('number keys play, a double click is one move, and a reload or Back keeps the place', async () => {
  const { page } = await visit();
  await page.goto(PAGE);
  await page.keyboard.press('5');
  await after(page, 'E');
  await page.dblclick(pitAt(6));
  await after(page, 'EF');
  await page.reload();
  await page.click(pitAt(2));
  await after(page, 'EFBc');
  await page.click(pitAt(3));
  await follow(page, '#next');
  await page.goBack();
  await after(page, 'EFBcC');
  expect(await state(page, 'rating')).toBe('752');
});

test('a streak is carried over midnight', async () => {
  const { page } = await visit();
  const solveDaily = async () => {
    await page.click('#show-more');
    await follow(page, '#daily');
    for (const pit of solutionOf(await state(page, 'puzzle'))) {
      const moves = await state(page, 'moves');
      await page.click(pitAt(pit));
      await page.waitForSelector(`#board:not([data-moves="${moves}"])`);
    }
    return [await state(page, 'puzzle'), await page.textContent('#board .rules')];
  };
  setClock('2027-03-01T23:58Z');
  await page.goto('/puzzles');
  const [first, before] = await solveDaily();
  setClock('2027-03-02T00:02Z');
  const [second, later] = await solveDaily();
  expect(second).not.toBe(first);
  expect([before, later]).toEqual([
    'Kalah · Daily puzzle solved · Streak: 1 day',
    'Kalah · Daily puzzle solved · Streak: 2 days',
  ]);
});

test('axe finds nothing', async () => {
  const { page } = await visit();
  for (const path of [
    '/puzzles/mistakes',
    `${PAGE}?show=hint`,
    `${PAGE}?pit=1`,
    `${PAGE}?pits=562&pit=3`,
  ]) {
    await page.goto(path);
    await expectAccessible(page);
  }
  await page.click('#show-more');
  await expectAccessible(page);
});
