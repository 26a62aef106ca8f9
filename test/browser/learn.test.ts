import { describe, expect, test } from 'vitest';
import { drillQuestions } from '../../server/exercises/drills.ts';
import { GAMES } from '../../server/games/games.ts';
import { hasFormula } from '../../server/rules/landing.ts';
import {
  appears,
  expectAccessible,
  follow,
  openPage,
  pagesOf,
  press,
  state,
  visit,
} from '../support/browser.ts';
import { ONE_OF_EACH_LAYOUT } from '../support/layouts.ts';

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };

/** The pit to play at each step. */
const SOLUTIONS = {
  kalah: '1542352',
  oware: '13452555',
  'cross-wari': '14211511',
  'vai-lung-thlan': '1365446',
  'toguz-kumalak': '16486878',
  bestemshe: '123445',
  congkak: '551171',
};

/** A wrong pit at the second step, where that is not pit 2. */
const WRONG = { bestemshe: 1, congkak: 4 };

/** Neither the page nor its note needs scrolling. */
const fits = (page) =>
  page.evaluate(() =>
    [document.documentElement, document.getElementById('note')].every(
      (box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth,
    ),
  );

const WAYS = [
  {
    way: 'by touch',
    options: PHONE,
    pit: (page, pit) => press(page, `.pit[value="${pit}"]`, { finger: true }),
    next: (page) => press(page, '#next', { finger: true }),
  },
  {
    way: 'by keyboard',
    options: {},
    pit: (page, pit) => page.keyboard.press(String(pit)),
    next: (page) => appears(page, '#next:focus').then(() => page.keyboard.press('Enter')),
  },
  {
    way: 'with JavaScript off',
    options: { javaScriptEnabled: false },
    pit: (page, pit) => press(page, `.pit[value="${pit}"]`),
    next: (page) => press(page, '#next'),
  },
];

describe.each(WAYS)('$way', ({ options, pit, next }) => {
  test.each(ONE_OF_EACH_LAYOUT)('the $name tutorial leads to the ladder', async ({ id, name }) => {
    const { page } = await visit(options);
    const reach = async (tone) => {
      await appears(page, `#board.${tone}`);
      if (options === PHONE) expect(await fits(page), page.url()).toBe(true);
    };
    await page.goto(`/tutorial/${id}`);
    for (const [index, right] of [...SOLUTIONS[id]].entries()) {
      await reach('open');
      if (index === 1) {
        await pit(page, WRONG[id] ?? 2);
        await reach('wrong');
        await next(page);
        await reach('open');
      }
      await pit(page, right);
      await reach('right');
      await next(page);
    }
    expect(await page.getAttribute('#record', 'data-rung')).toBe('1');
    expect(await page.textContent('#board')).toContain(`${name} vs Rung 1`);
  });
});

test('each kind of page is accessible, and fits a small phone', async () => {
  const { page } = await visit(PHONE);
  const answers = drillQuestions(GAMES[0], 1, 7).map((question) => question[question.asks]);
  const drill = (done) =>
    `/learn/kalah/drill?level=1&set=7&answers=${answers.slice(0, done).join('-')}`;
  for (const path of [
    '/tutorial/kalah?step=3&pit=4',
    '/tutorial/oware?step=7',
    '/tutorial/cross-wari?step=3',
    '/tutorial/vai-lung-thlan?step=2&pit=1',
    '/tutorial/toguz-kumalak?step=6',
    '/help/oware',
    '/learn',
    '/learn/kalah',
    '/learn/toguz-kumalak/worksheet?set=7',
    ...[0, 5, 10].map(drill),
  ]) {
    await page.goto(path);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
  }
});

test.each([true, false])(
  'a ring counts round to what is pressed (JavaScript: %s)',
  async (javaScriptEnabled) => {
    const { page } = await visit({ javaScriptEnabled });
    const working = (text) =>
      expect
        .poll(async () => (await page.textContent('#try')).replace(/\s+/g, ' '))
        .toContain(text);
    await page.goto('/learn/kalah');
    await page.selectOption('[name=pit]', '2');
    await page.fill('[name=count]', '18');
    await page.click('#go');
    await working('Your store 2 + 18 = 20');
    await page.click('#place-9');
    await working('7 seeds go anticlockwise, and the last lands in their pit 2');
    await page.press('#place-9', 'Enter');
    await working('20 seeds go');
    await page.reload();
    await working('20 seeds go');
  },
);

test.each([true, false])(
  'a drill is finished, and Next never answers (JavaScript: %s)',
  async (javaScriptEnabled) => {
    const { page } = await visit({ ...PHONE, javaScriptEnabled });
    await page.goto('/learn/kalah/drill?level=3&set=7');
    for (const [index, question] of drillQuestions(GAMES[0], 3, 7).entries()) {
      const { asks, choices } = question;
      const answer = index === 5 ? choices.find((each) => each !== question[asks]) : question[asks];
      await page.waitForSelector(`#board.open:has-text("Question ${index + 1} of")`);
      const waiting = await page.locator('#next').boundingBox();
      await page.tap(asks === 'seeds' ? `#count-${answer}` : `[name=answer][value="${answer}"]`);
      await page.waitForSelector(index === 5 ? '#board.wrong' : '#board.right');
      expect(await fits(page)).toBe(true);
      // So the second half of a double click lands on Next again, however slow it is.
      expect(await page.locator('#next').boundingBox()).toEqual(waiting);
      await page.click('#next', { clickCount: javaScriptEnabled && index < 9 ? 2 : 1 });
    }
    expect(await page.textContent('#score')).toContain('9 out of 10');
  },
);

test.each([true, false])(
  'the clock starts anywhere, and counts back (JavaScript: %s)',
  async (javaScriptEnabled) => {
    const { page } = await visit({ ...PHONE, javaScriptEnabled });
    const endsAt = (place) => page.waitForSelector(`#answer[data-place="${place}"]`);
    await page.goto('/learn?from=4');
    await page.click('text=3 − 5');
    await endsAt(10);
    await page.selectOption('[name=from]', '9');
    await page.fill('[name=count]', '-2');
    await page.click('#go');
    await endsAt(7);
    await page.click('#place-5');
    await endsAt(5);
    expect(await page.inputValue('[name=count]')).toBe('-4');
  },
);

test.each([true, false])(
  'the unit leads from a clock to a drill (JavaScript: %s)',
  async (javaScriptEnabled) => {
    const { page } = await visit({ ...PHONE, javaScriptEnabled });
    const onBoard = [5, 3, 2, 5].map((value) => `[name=pit][value="${value}"]`);
    await page.context().clearCookies();
    await page.goto('/learn/arithmetic');
    await page.click('#place-4');
    await page.click('#again');
    for (const [index, right] of [
      '#place-3',
      '#place-2',
      '#count-19',
      '#count-3',
      ...onBoard,
    ].entries()) {
      await page.waitForSelector(`main:has(.open):has-text("${index + 1} of 8")`);
      if (index > 3) expect(await fits(page)).toBe(true);
      await page.click(right);
      await page.click('.right #next');
    }
    await page.click('#drill');
    await page.waitForSelector('#board:has-text("Question 1 of 10")');
    expect(
      await page
        .context()
        .cookies()
        .then((all) => all.filter(({ name }) => name !== 'mancala-zone')),
    ).toEqual([]);
  },
);

test('no figure of a ring is drawn under 12 px on a small phone', async () => {
  const { page } = await visit(PHONE);
  for (const path of [
    '?from=9&count=17',
    '/kalah',
    '/toguz-kumalak',
    '/arithmetic',
    '/arithmetic?print=on',
  ]) {
    await page.goto(`/learn${path}`);
    const sizes = await page.$$eval(':is(.ring, .outline) text', (texts) =>
      texts
        .filter((text) => text.getBoundingClientRect().width > 0)
        .map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
    );
    expect(Math.min(...sizes), path).toBeGreaterThanOrEqual(12);
  }
});

test('on a phone on its side, every control of a drill is on screen', async () => {
  const { page } = await visit({ viewport: { width: 568, height: 320 } });
  const answers = drillQuestions(GAMES[0], 1, 7).map((question) => question[question.asks]);
  await page.goto(`/learn/kalah/drill?level=1&set=7&answers=${answers.slice(0, 5).join('-')}`);
  const inside = await page.$$eval('.drill :is(a, button)', (controls) =>
    controls
      .map((control) => control.getBoundingClientRect())
      .filter(({ right, bottom, height }) => right <= 568 && bottom <= 320 && height >= 44),
  );
  expect(inside).toHaveLength(5);
});

test('Back offers no second answer, a reload keeps the first, and the game can be changed', async () => {
  const { page } = await visit();
  await page.goto('/learn');
  await follow(page, '#clock');
  await follow(page, 'text=Try ten questions');
  await page.click('[name=answer][value="1"]');
  await page.waitForSelector('#next.primary');
  const judged = await page.textContent('#note');
  await page.goBack();
  expect(new URL(page.url()).pathname).toBe('/learn');
  await page.goForward();
  await page.reload();
  expect(await page.textContent('#note')).toBe(judged);

  await page.click('#change');
  await follow(page, '#drills >> text=Toguz Kumalak');
  expect((await state(page, 'position')).split('-')).toHaveLength(21);
});

test('a worksheet prints on one page, and its answers on another, in black', async () => {
  const { address } = await visit();
  const page = await openPage(address, { colorScheme: 'dark' });
  for (const { id } of GAMES.filter(hasFormula)) {
    expect(await pagesOf(page, `/learn/${id}/worksheet?level=3&set=7`), id).toEqual([2, 2]);
  }
  await page.emulateMedia({ media: 'print' });
  const styleOf = (name) =>
    page.$eval('.answers', (key, name) => getComputedStyle(key)[name], name);
  expect([await styleOf('color'), await styleOf('breakBefore')]).toEqual(['rgb(0, 0, 0)', 'page']);
});
