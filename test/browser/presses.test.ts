import { expect, test } from 'vitest';
import {
  advancing,
  centreOf,
  fingerOn,
  follow,
  holdNext,
  interceptNext,
  playOut,
  runToLeave,
  state,
  visit,
} from '../support/browser.ts';
import { SEVEN_SEEDS } from '../support/puzzles.ts';

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

const closed = (page) => page.waitForSelector(':popover-open', { state: 'detached' });
const loading = (page, act) => Promise.all([page.waitForEvent('load'), act()]);

test.each([true, false])(
  'a tap on the dimmed page closes a panel and presses nothing (JavaScript: %s)',
  async (javaScriptEnabled) => {
    const { page, dump } = await visit({
      ...PHONE,
      javaScriptEnabled,
      game: { opponent: 'ladder' },
    });
    const finger = await fingerOn(page);
    const before = dump();
    for (const [opener, beneath] of [
      ['#show-more', '#pit-A b'],
      ['.menu', '#hint'],
      ['.menu', '#pit-F b'],
    ]) {
      const point = await centreOf(page, beneath);
      await finger.tap(opener);
      const panel = await page.locator(':popover-open').boundingBox();
      // The corner of what lies beneath, where the panel is wide.
      const x = beneath === '#hint' ? point.x : Math.min(point.x, panel.x - 1);
      await finger.tap({ x, y: beneath === '#hint' ? point.y + 18 : point.y });
      await closed(page);
    }
    await finger.tap('.menu');
    await page.waitForSelector('#site:popover-open');
    await finger.tap('#site .close');
    await closed(page);
    await page.reload();
    expect(dump()).toEqual(before);
  },
);

test('a panel scrolls from a gap between its parts', async () => {
  const { page } = await visit({ viewport: { width: 320, height: 300 } });
  await page.press('.menu', 'Enter');
  await page.press('#show-options', 'Enter');
  const { x, y, height } = await page.locator('#options-panel-title').boundingBox();
  await page.mouse.move(x + 40, y + height + 4);
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.$eval('#options-panel', ({ scrollTop }) => scrollTop)).toBe(60);
});

test('a double tap opens a panel, or closes one, and does no more', async () => {
  const { page, dump } = await visit({ ...PHONE, game: {} });
  const finger = await fingerOn(page);
  const before = dump();
  for (const opener of ['#new', '#show-more', '.menu']) {
    await finger.tap(opener);
    await page.waitForSelector(':popover-open');
    await finger.again();
    await finger.tap(':popover-open > .close');
    await closed(page);
    await finger.again();
  }
  await page.reload();
  expect(dump()).toEqual(before);
});

test('the second half of a double tap presses nothing on the next page, but a new tap does', async () => {
  const { page, rows } = await visit(PHONE);
  const finger = await fingerOn(page);
  await page.goto(`/puzzles/${SEVEN_SEEDS}?pit=1`);
  const { x, y } = await page.locator('#next').boundingBox();
  const point = { x: x + 4, y: y + 20 };
  await loading(page, () => finger.tap(point));
  await page.locator('#solution').scrollIntoViewIfNeeded();
  const beneath = ({ x, y }) => document.elementFromPoint(x, y).id;
  expect(await page.evaluate(beneath, point)).toBe('solution');
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.postData()));
  await finger.again();
  await finger.tap('#hint');
  await page.waitForSelector('.pit.source');
  expect(posts).toEqual([expect.stringContaining('show=hint')]);
  expect(rows('games')).toHaveLength(1);
});

test('Start makes one game, however often it is pressed while the link is slow', async () => {
  const { page, app, rows } = await visit({ game: {} });
  await page.click('#new');
  let posts = 0;
  app.server.on('request', ({ method }) => (posts += Number(method === 'POST')));
  await loading(page, () =>
    runToLeave(page, () => {
      const sent = [];
      addEventListener('submit', ({ defaultPrevented }) => sent.push(!defaultPrevented));
      for (let press = 0; press < 3; press++) document.querySelector('#new-game .primary').click();
      sessionStorage.sent = sent;
    }),
  );
  const sent = await page.evaluate('sessionStorage.sent');
  expect([sent, posts, rows('games').length]).toEqual(['true,false,false', 1, 2]);
});

test('a double tap on a link follows it once', async () => {
  const { page } = await visit(PHONE);
  const finger = await fingerOn(page);
  await page.evaluate(() => {
    window.followed = 0;
    addEventListener('click', (event) => {
      window.followed++;
      event.preventDefault();
    });
  });
  await finger.tap('.brand');
  await finger.again();
  // A key is handled after the taps before it.
  await page.keyboard.press('Control');
  expect(await page.evaluate('followed')).toBe(1);
});

test('quick taps on a step of the study board all count', async () => {
  const { page } = await visit(PHONE);
  const finger = await fingerOn(page);
  await page.goto('/analysis?game=oware&moves=AaBb&at=0');
  await finger.tap('#forward');
  await finger.again();
  await finger.again();
  await expect.poll(() => state(page, 'moves')).toBe('AaB');
});

test('Back after Play again shows the finished game, and Back to /?game= starts none', async () => {
  const { page, rows } = await visit({ game: { seeds: 3, opponent: 'hard' } });
  const id = await state(page, 'gameId');
  await playOut(page);
  await follow(page, 'text=Play again');
  await page.goBack();
  expect([await state(page, 'gameId'), await state(page, 'status')]).toEqual([id, 'north']);

  await page.goto('/?game=oware&lang=fr');
  const oware = await state(page, 'gameId');
  expect(page.url()).toMatch(new RegExp(`/games/${oware}\\?lang=fr$`));
  await page.goto('/help');
  await page.evaluate((id) => fetch(`/games/${id}/resign`, { method: 'POST' }), oware);
  await page.goBack();
  expect([await state(page, 'gameId'), rows('games').length]).toEqual([oware, 3]);
});

test('Back closes an open panel, and otherwise leaves the page in one press', async () => {
  const { page } = await visit();
  const back = () => runToLeave(page, () => history.back());
  await page.goto('/help');
  await page.goto('/analysis?moves=C');
  await page.click('#show-more');
  await page.click('#flip');
  await page.waitForURL(/flip=on/);
  await page.click('#show-more');
  await back();
  await closed(page);
  expect(page.url()).toContain('flip=on');

  await page.click('#show-more');
  await follow(page, '#edit');
  await loading(page, back);
  expect(page.url()).toContain('flip=on');
  await loading(page, back);
  expect(page.url()).toMatch(/help$/);
});

test('Preview On, from More, applies at once, and the later of two changes stays', async () => {
  const { page, player } = await visit({ game: {} });
  const board = `**/games/${player.board.id}`;
  const choose = (value) =>
    Promise.all([
      page.waitForRequest(board),
      page.click(`#options [name=preview][value=${value}]`),
    ]);
  const open = async () => {
    await page.press('#show-more', 'Enter');
    await page.press('#more [popovertarget=options-panel]', 'Enter');
  };
  await open();
  const release = await holdNext(page, board);
  await choose('on');
  await page.mouse.click(2, 300);
  await page.click('#pit-A', { delay: 1000 });
  await release();
  await page.waitForSelector('[data-lands]');
  expect(await state(page, 'moves')).toBe('');

  await open();
  await holdNext(page, board);
  await Promise.all([page.waitForEvent('requestfailed'), choose('off').then(() => choose('on'))]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.waitForSelector('[data-lands]');
  expect(await page.textContent('#alert')).toBe('');
});

test("a board is known whatever its attributes' order, and its text is left as it is", async () => {
  const { page } = await visit();
  await interceptNext(page, '**/moves', async (route) => {
    const body =
      '<div class="x" data-version="1" id="board"><p id="turn"></p><p id="note">My Style</p></div>';
    await route.fulfill({ body });
  });
  await advancing(page, () => page.click('#pit-A'));
  expect(await page.textContent('#announcer')).toContain('My Style');
});

test.each([
  ['offline', (route) => route.abort(), 'cannot be reached'],
  [
    'refused',
    (route) => route.continue({ url: route.request().url().replace('count=', 'count=x') }),
    'count',
  ],
  ["answered by a proxy's page", (route) => route.fulfill({ body: '<h1>Sign in</h1>' }), '(200)'],
])("a lesson's ring that is %s says so, and keeps its form", async (_, answer, message) => {
  const { page } = await visit();
  await page.goto('/learn/kalah');
  await interceptNext(page, /count=/, answer);
  await page.click('#go');
  expect(await page.textContent('#alert:not(:empty)')).toContain(message);
  expect(page.url()).not.toContain('count=');
  await page.fill('#count', '5');
  await page.press('#go', 'Enter');
  await page.waitForURL(/count=5/);
  expect(await page.textContent('#alert')).toBe('');
  page.logged = page.logged.filter((line) => !line.startsWith('Failed to load resource'));
});
