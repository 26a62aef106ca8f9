import { expect, test } from 'vitest';
import { advancing, interceptNext, state, stopClock, visit } from '../support/browser.ts';

const MOVING = { reducedMotion: 'no-preference' };

/** Records each distinct thing that the board shows, as `counts|result`, in `window.shown`. */
const watch = (page) =>
  page.evaluate(() => {
    window.shown = [];
    const look = () => {
      const holes = [...document.querySelectorAll('[data-slot]')].sort(
        (a, b) => a.dataset.slot - b.dataset.slot,
      );
      const counts = holes.map((hole) => hole.querySelector('b').textContent).join(' ');
      const now = `${counts}|${document.querySelector('.result strong')?.textContent ?? ''}`;
      if (window.shown.at(-1) !== now) window.shown.push(now);
    };
    look();
    new MutationObserver(look).observe(document.querySelector('main'), {
      childList: true,
      subtree: true,
    });
  });

const ENDING = { position: '0-0-0-0-0-3-0-0-0-0-0-1-20-20-S', opponent: 'hard' };

test('seeds drop one at a time, and the result waits for the last of them', async () => {
  const { page } = await visit({ ...MOVING, game: ENDING, options: { speed: 'fast' } });
  await watch(page);
  await advancing(page, () => page.click('#pit-F'));
  expect(await page.evaluate('shown')).toEqual([
    '0 0 0 0 0 3 0 0 0 0 0 1 20 20|',
    '0 0 0 0 0 0 0 0 0 0 0 1 20 20|',
    '0 0 0 0 0 0 0 0 0 0 0 1 21 20|',
    '0 0 0 0 0 0 1 0 0 0 0 1 21 20|',
    '0 0 0 0 0 0 1 1 0 0 0 1 21 20|',
    '0 0 0 0 0 0 0 0 0 0 0 0 21 20|',
    '0 0 0 0 0 0 0 0 0 0 0 0 21 23|',
    '0 0 0 0 0 0 0 0 0 0 0 0 21 23|Hard wins 23–21',
  ]);
  expect(await page.getAttribute('.last', 'data-pit')).toBe('b');
});

test("the computer's sowing follows the player's, and its opening move is sown too", async () => {
  const game = { position: '1-0-0-0-0-1-2-0-0-0-0-0-0-0-S', opponent: 'hard' };
  const { page, player } = await visit({ ...MOVING, game });
  await watch(page);
  await advancing(page, () => page.click('#pit-A'));
  expect((await page.evaluate('shown')).slice(2, 6)).toEqual([
    '0 1 0 0 0 1 2 0 0 0 0 0 0 0|',
    '0 1 0 0 0 1 0 0 0 0 0 0 0 0|',
    '0 1 0 0 0 1 0 1 0 0 0 0 0 0|',
    '0 1 0 0 0 1 0 1 1 0 0 0 0 0|',
  ]);
  const { id, position } = (await player.start({ first: 'north' })).board;
  await page.goto(`/games/${id}`);
  await page.click('.sowing #pit-A', { force: true });
  await page.waitForSelector('#board:not(.sowing)');
  expect(await page.locator('.near .pit b').allTextContents()).toEqual(
    position.split('-').slice(0, 6),
  );
  expect([await state(page, 'version'), await page.textContent('#turn')]).toEqual([
    '0',
    'Your turn',
  ]);
});

test('the seeds that were lifted are the ones that land, each in its colour', async () => {
  const game = { position: '2-0-0-0-9-1-1-1-1-4-1-1-0-0-S', opponent: 'human' };
  const { page } = await visit({ ...MOVING, game, options: { speed: 'fast' } });
  await page.evaluate(() => {
    const wood = document.querySelector('.wood');
    window.seeds = new Set(wood.querySelectorAll('i'));
    window.colours = (board) => [...board.querySelectorAll('.bowl')].map((bowl) => bowl.innerHTML);
    window.old = wood;
  });
  await advancing(page, () => page.click('#pit-E'));
  const { same, sown, served } = await page.evaluate(`({
    same: [...old.querySelectorAll('i')].filter((seed) => seeds.has(seed)).length,
    sown: colours(old),
    served: colours(document),
  })`);
  expect([same, sown]).toEqual([21, served]);
});

test('with reduced motion the seeds appear at once', async () => {
  const { page } = await visit({ game: ENDING });
  await watch(page);
  await advancing(page, () => page.click('#pit-F'));
  expect((await page.evaluate('shown')).slice(1)).toEqual([
    '0 0 0 0 0 0 0 0 0 0 0 0 21 23|Hard wins 23–21',
  ]);
});

test.each([
  ['tap', (page) => page.click('#pit-A', { force: true })],
  ['key', (page) => page.keyboard.press('x')],
  ['space bar', (page) => page.press('#pit-A', 'Space', { delay: 100 })],
])(
  'a %s skips to the end without playing, and the note is announced before that',
  async (_, skip) => {
    const { page, rows } = await visit({ ...MOVING, game: { opponent: 'human' } });
    await stopClock(page);
    await page.click('#pit-C');
    await page.waitForSelector('.sowing');
    expect(await page.textContent('#announcer')).toContain('Player 1 played pit 3');
    await advancing(page, () => skip(page));
    await page.reload();
    expect(rows('games')[0].moves).toBe('C');
  },
);

/** Pit 6 sows a full lap into itself and ends in the store, so it can be played again at once. */
const REFILLED = { position: '1-1-1-1-1-14-1-1-1-1-1-1-0-0-S' };

test.each([0, 150])(
  'a double click %i ms apart plays one move, even if the pit is playable again',
  async (gap) => {
    const { page, rows } = await visit({ game: REFILLED });
    const { x, y } = await page.locator('#pit-F').boundingBox();
    await page.mouse.move(x + 20, y + 40);
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await page.waitForTimeout(gap);
    }
    await page.waitForSelector('#board[data-version="1"] #pit-F.playable');
    await page.reload();
    expect(rows('games')[0].moves).toBe('F');
  },
);

test('while Expert thinks the pit is pressed, and Undo waits for the reply', async () => {
  const { page } = await visit({
    game: { game: 'cross-wari', opponent: 'expert' },
    site: { thinkMs: 2000 },
  });
  await page.click('#pit-A');
  await page.waitForSelector('#turn:text("Expert is thinking")');
  expect(await page.isVisible('#pit-A.pressed')).toBe(true);
  await page.click('#undo');
  await page.waitForSelector('#board[data-version="2"]');
  expect(await state(page, 'moves')).toBe('');
});

test.each([
  ['a lost connection', (route) => route.abort(), 'cannot be reached'],
  [
    "a proxy's error",
    (route) => route.fulfill({ status: 502, body: '<h1 style="color:red">Bad Gateway</h1>' }),
    '(502)',
  ],
  [
    "a proxy's sign-in page",
    (route) => route.fulfill({ status: 200, body: '<h1>Sign in</h1>' }),
    '(200)',
  ],
])('after %s the board stays, says so, and works again', async (_, answer, message) => {
  const { page } = await visit();
  await interceptNext(page, '**/moves', answer);
  await page.click('#pit-A');
  expect(await page.textContent('#alert:not(:empty)')).toContain(message);
  expect(await state(page, 'moves')).toBe('');
  const [alert, menu] = await Promise.all(
    ['#alert', '.masthead'].map((part) => page.locator(part).boundingBox()),
  );
  expect(alert.y).toBeGreaterThanOrEqual(menu.y + menu.height);
  await advancing(page, () => page.click('#pit-A'));
  expect(await page.textContent('#alert')).toBe('');
  page.logged = page.logged.filter((line) => !line.startsWith('Failed to load resource'));
});

test('a second tab is shown the current board, and a browser with no cookie is told why', async () => {
  const { page, player } = await visit({ game: { opponent: 'human' } });
  await player.move(1);
  await advancing(page, () => page.click('#pit-B'));
  expect([await state(page, 'moves'), await page.textContent('#note strong')]).toEqual([
    'A',
    expect.stringContaining('moved on'),
  ]);
  await page.context().clearCookies();
  await page.click('#pit-a');
  expect(await page.textContent('#alert:not(:empty)')).toContain('Cookies are needed');
  page.logged = page.logged.filter((line) => !line.startsWith('Failed to load resource'));
});
