import { expect, test } from 'vitest';
import { advancing, expectAccessible, follow, playOut, state, visit } from '../support/browser.ts';
import { ONE_OF_EACH_LAYOUT } from '../support/layouts.ts';

const focused = (page) => page.evaluate(() => document.activeElement.id);

test.each(ONE_OF_EACH_LAYOUT.map(({ id }) => id))(
  'a whole game of %s by mouse, over plain HTTP, with axe clean',
  async (game) => {
    const { page } = await visit({ game: { game, opponent: 'hard' } });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await expectAccessible(page);
    await playOut(page);
    expect(await page.textContent('.result strong')).toMatch(/^Hard wins \d+–\d+$/);
    expect(await page.getAttribute('#record', 'data-losses')).toBe('1');
    await expectAccessible(page);
    for (const width of [1280, 320]) {
      await page.setViewportSize({ width, height: 568 });
      const card = await page.locator('.result').boundingBox();
      const tops = await page.$$eval('.wood b', (all) =>
        all.map((b) => b.getBoundingClientRect().top),
      );
      expect(Math.min(...tops), 'the result hides no count').toBeGreaterThan(card.y + card.height);
    }
    expect(await page.textContent('.result .primary')).toBe('Play again');
    await follow(page, 'text=Play again');
    await page.waitForSelector('#board[data-moves=""][data-status="playing"]');
    expect(await page.title()).toMatch(new RegExp(`^${game.replaceAll('-', '.')}`, 'i'));
  },
);

test('a whole game by keyboard alone, with the focus kept through each swap', async () => {
  const { page } = await visit();
  while ((await focused(page)) !== 'pit-C') await page.keyboard.press('Tab');
  await advancing(page, () => page.keyboard.press('Enter'));
  expect(await focused(page)).toBe('pit-C');
  await page.keyboard.press('Tab');
  await advancing(page, () => page.keyboard.press('Space'));
  expect([await focused(page), await state(page, 'moves')]).toEqual([
    'pit-D',
    expect.stringMatching(/^CD/),
  ]);
  await playOut(page, async () =>
    page.keyboard.press(await page.locator('.playable').first().getAttribute('value')),
  );
  await advancing(page, () => page.keyboard.press('u'));
  expect(await state(page, 'status')).toBe('playing');
  await page.keyboard.press('h');
  expect(await page.locator('.pit.best').getAttribute('aria-label')).toContain('best');
});

test('a whole game with JavaScript off, from the options to the review', async () => {
  const { page } = await visit({ javaScriptEnabled: false });
  await page.click('#new');
  await page.click('summary:visible');
  await page.check('[name=seeds][value="3"]:visible');
  await follow(page, 'text=Start Kalah');
  await page.waitForSelector('#board[data-position^="3-3"]');
  await page.click('#pit-a', { force: true });
  expect(await page.textContent('#note strong')).toContain('in the other row');
  page.logged.length = 0;
  await advancing(page, () => page.click('#pit-A'));
  await advancing(page, () => page.click('#undo'));
  await page.click('#hint');
  await page.waitForSelector('#note:has-text("Hint")');
  if (!(await page.isVisible('.pit.best'))) await page.click('#hint');
  await page.waitForSelector('.pit.best');
  await playOut(page);
  await page.click('.result >> text=Review');
  expect(await page.textContent('#accuracy')).toMatch(/You: \d+%/);
});

test('shortcuts leave modified keys and forms alone, and can be switched off at once', async () => {
  const { page, rows } = await visit({ game: { opponent: 'human' } });
  await page.keyboard.press('Alt+1');
  await page.click('#show-options');
  await page.click('[name=shortcuts][value=off]');
  await page.keyboard.press('2');
  await page.keyboard.press('Escape');
  await page.keyboard.press('4');
  await expect.poll(() => rows('players')[0].settings).toContain('"shortcuts":"off"');
  await advancing(page, () => page.click('#pit-E'));
  expect(await state(page, 'moves')).toBe('E');
  expect(await page.getAttribute('.row.lit', 'class')).toContain('far');
});

test('a game under way is not dropped by arrowing through options, or without asking', async () => {
  const { page } = await visit();
  await page.click('#new');
  expect(await page.isVisible('.if-under-way:visible')).toBe(false);
  await page.keyboard.press('Escape');
  await advancing(page, () => page.click('#pit-A'));
  const id = await state(page, 'gameId');
  await page.click('#new');
  await page.focus('[name=opponent]:checked');
  await page.keyboard.press('ArrowRight');
  expect(await page.isChecked('[name=opponent][value=hard]')).toBe(true);
  expect(await page.isVisible('.if-under-way:visible')).toBe(true);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.click('#show-more');
  await expectAccessible(page);
  await page.reload();
  expect(await state(page, 'gameId')).toBe(id);
});

test('a pit that cannot be played says why, and a screen reader hears each note and the board', async () => {
  const { page } = await visit();
  await advancing(page, () => page.click('#pit-C'));
  expect((await page.textContent('#announcer')).replace(/\s+/g, ' ')).toBe(
    'You played pit 3. Last seed in the store: go again. Your pits 1 to 6: 4, 4, 0, 5, 5, 5. Store: 1. Medium’s pits 1 to 6: 4, 4, 4, 4, 4, 4. Store: 0. Your turn.',
  );
  await page.click('#pit-C', { force: true });
  expect(await page.textContent('#tip')).toContain('Pit 3 is empty');
  await page.keyboard.press('b');
  expect(await page.textContent('#announcer')).toContain('Seeds are sown anticlockwise.');
});

test('back, forward and reload show a whole, current page', async () => {
  const { page } = await visit();
  await advancing(page, () => page.click('#pit-A'));
  const note = await page.textContent('#note');
  await follow(page, 'text=Help');
  await page.goBack();
  expect(await page.textContent('#note')).toBe(note);
  await page.goForward();
  expect(await page.textContent('h1')).toBe('How to play Kalah');
  await page.goBack();
  await page.reload();
  expect(await page.textContent('#note')).toBe(note);
});

test('the preview shows on pointing, focus and hold, and letting go of a hold plays nothing', async () => {
  const { page } = await visit();
  await page.click('#show-options');
  await page.click('#options [name=preview][value=on]');
  await page.waitForSelector('#note:has-text("Hold a pit")');
  await page.keyboard.press('Escape');
  const shown = async () => [
    await page.getAttribute('.lands', 'data-slot'),
    (await page.textContent('#tip')).replace(/\s/g, ' '),
  ];
  await page.focus('#pit-E');
  await page.keyboard.press('Tab');
  expect(await shown()).toEqual(['8', 'Their pit 3 (6 + 4 = 10, then 10 − 7 on your side = 3).']);
  await page.hover('#pit-C');
  expect(await shown()).toEqual(['12', 'Your store (3 + 4 = 7). Go again.']);
  await page.click('#pit-C', { delay: 800 });
  await advancing(page, () => page.click('#pit-A'));
  expect(await state(page, 'moves')).toMatch(/^A/);
});

test('arrow keys move between the pits of both rows, and holding U takes back one move', async () => {
  const { page } = await visit({ game: { opponent: 'human' } });
  const visited = [];
  for (const key of ['Up', 'Right', 'Up', 'Left', 'Down']) {
    await page.keyboard.press(`Arrow${key}`);
    visited.push(await focused(page));
  }
  expect(visited).toEqual(['pit-A', 'pit-B', 'pit-e', 'pit-f', 'pit-A']);
  for (const key of '112') await advancing(page, () => page.keyboard.press(key));
  await advancing(page, () => page.keyboard.down('u'));
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('u');
  await page.keyboard.up('u');
  await advancing(page, () => page.keyboard.press('4'));
  expect(await state(page, 'moves')).toBe('AaD');
});

test('a win looks like one, and reloading a game opened at /?game= keeps its result', async () => {
  const { page, player } = await visit({
    game: { game: 'oware', position: '0-0-0-0-0-1-1-1-0-0-0-0-23-22-S' },
  });
  await page.goto('/?game=oware');
  await advancing(page, () => page.click('#pit-F'));
  await page.reload();
  expect(await state(page, 'gameId')).toBe(player.board.id);
  expect(await page.textContent('.win .result strong')).toBe('You win 25–22');
  expect(await page.textContent('.result .primary')).toBe('Play again');
  await expectAccessible(page);
});
