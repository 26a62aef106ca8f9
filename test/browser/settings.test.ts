import { expect, test } from 'vitest';
import { advancing, expectAccessible, follow, openPage, state, visit } from '../support/browser.ts';
import { dataOn } from '../support/course.ts';
import { setClock } from '../support/puzzles.ts';

const PHONE = { viewport: { width: 320, height: 568 } };

const shown = (page) =>
  page.locator('#options [aria-pressed=true]').evaluateAll((all) => all.map(({ value }) => value));

async function choose(page, name, value) {
  if (!(await page.isVisible('#options'))) await page.click('#show-options');
  await page.click(`#options [name=${name}][value=${value}]`);
}

test.each([true, false])(
  'a press saves one option, whatever its page showed, and Back shows what is saved (JavaScript: %s)',
  async (javaScriptEnabled) => {
    const { page, player, rows } = await visit({ game: {}, javaScriptEnabled });
    const saved = () => JSON.parse(rows('players')[0].settings);
    const press = async (name, value) => {
      const loaded = javaScriptEnabled || page.waitForEvent('load');
      await choose(page, name, value);
      await loaded;
      await expect.poll(() => saved()[name]).toBe(value);
    };
    await player.post('/options', { speed: 'slow' });
    await press('shortcuts', 'off');
    expect(saved()).toMatchObject({ speed: 'slow', preview: 'off', shortcuts: 'off' });
    await page.goto('/help');
    await press('speed', 'instant');
    await page.goto('/games');
    await player.post('/options', { speed: 'fast', preview: 'on' });
    await page.goBack();
    expect([page.url().endsWith('/help'), await shown(page)]).toEqual([
      true,
      ['fast', 'on', 'off'],
    ]);
  },
);

test('an option that is saved in one tab applies in another', async () => {
  const { page } = await visit({ game: {} });
  const other = await page.context().newPage();
  await other.goto('/help');
  await choose(other, 'speed', 'instant');
  await choose(other, 'preview', 'on');
  await page.waitForSelector('body[data-speed=instant] #note:has-text("Hold a pit")');
  expect(await shown(page)).toEqual(['instant', 'on', 'on']);
  await page.click('#show-options');
  await expectAccessible(page);
});

test('a first visit to the daily puzzle shows the one of the browser’s own day', async () => {
  const { player, address } = await visit();
  const daily = async (time) => {
    setClock(time);
    return dataOn(await player.get('/puzzles/daily'), 'puzzle');
  };
  const [ours, theirs] = [await daily('2036-12-31T12:00Z'), await daily('2037-01-01T06:20Z')];
  expect(ours).not.toBe(theirs);
  const page = await openPage(address, { timezoneId: 'America/Los_Angeles' });
  await page.goto('/puzzles/daily', { waitUntil: 'commit' });
  await page.waitForSelector(`[data-puzzle="${ours}"]`);
  expect(await page.context().cookies()).toMatchObject([
    { name: 'mancala-zone', value: 'America/Los_Angeles' },
  ]);
});

test.each([true, false])(
  'New game keeps two friends’ names and score, or says that it will not (JavaScript: %s)',
  async (javaScriptEnabled) => {
    const { page, player } = await visit({
      ...PHONE,
      javaScriptEnabled,
      game: { opponent: 'human' },
    });
    await player.submit(`/games/${player.board.id}/details`, { south: 'Ama', north: 'Kofi' });
    await player.act('resign');
    await page.reload();
    const starters = async () =>
      (await page.locator('.starters:visible label').allInnerTexts()).map((name) => name.trim());
    await page.click('#new');
    await follow(page, '#other-games');
    await follow(page, '#card-oware');
    expect(await starters()).toEqual(['You', 'Opponent']);
    expect(await page.innerText('.friends:visible')).toContain('will not keep');
    await page.check('[name=opponent][value=human]:visible');
    expect(await starters()).toEqual(['Ama', 'Kofi']);
    if (javaScriptEnabled) await expectAccessible(page);
    await page.check('[name=first][value=north]:visible');
    await follow(page, '.start button:visible');
    expect(await page.textContent('#turn')).toBe('Kofi’s turn');
    expect(await page.textContent('#note')).toContain('Ama won 0 · Kofi won 1');

    await page.click('#new');
    await page.uncheck('[name=after]:visible');
    expect(await starters()).toEqual(['Player 1', 'Player 2']);
    await follow(page, '.start button:visible');
    expect(await page.textContent('#board')).not.toMatch(/Ama|won/);
    await page.click('#new');
    expect(await page.isVisible('.friends:visible')).toBe(false);
  },
);

test.each([
  ['Resign', '[formaction$="/resign"]', /Player 2 resigned.*Player 1 wins|Player 1 wins.*resign/s],
  ['End by agreement', '[value=draw]', /draw/i],
])('a screen reader is told the result of %s', async (summary, button, told) => {
  const { page } = await visit({ game: { opponent: 'human' } });
  await advancing(page, () => page.click('#pit-A'));
  await page.click('#show-more');
  await page.click(`summary:text("${summary}")`);
  await follow(page, `#more ${button}`);
  expect(await page.textContent('#announcer p')).toMatch(told);
});

test('shortcuts go by a key’s place where it types no digit or no Latin letter', async () => {
  const { page } = await visit({ game: { opponent: 'human' } });
  const session = await page.context().newCDPSession(page);
  const type = (key, code, modifiers = 0) =>
    session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers });
  const SHIFT = 8;
  // French, with and without Shift, and then Kazakh.
  await advancing(page, () => type('é', 'Digit2'));
  await advancing(page, () => type('6', 'Digit6', SHIFT));
  await advancing(page, () => type('ғ', 'Digit5'));
  expect(await state(page, 'moves')).toBe('BfE');
  // Russian. After it, Dvorak has G where U would be, and U elsewhere.
  await advancing(page, () => type('г', 'KeyU'));
  await type('g', 'KeyU');
  await type('!', 'Digit1', SHIFT);
  await advancing(page, () => type('u', 'KeyF'));
  await type('р', 'KeyH');
  await page.waitForSelector('#note:has-text("Hint")');
  expect(await state(page, 'moves')).toBe('B');
});

test('with JavaScript off, Back walks through refused moves, in play and in a study', async () => {
  const { page, player } = await visit({ javaScriptEnabled: false, game: { opponent: 'human' } });
  const press = (pit) => Promise.all([page.waitForEvent('load'), page.click(pit, { force: true })]);
  await press('#pit-a');
  expect(await page.textContent('#note strong')).toContain('in the other row');
  await press('#pit-C');
  await press('#pit-C');
  expect(await page.textContent('#note strong')).toContain('is empty');
  await page.goto(`/games/${player.board.id}/study?at=1`);
  await press('#pit-C');
  expect(await page.textContent('main')).toContain('empty');
  await page.goto('/help');
  for (let entries = 0; entries < 6; entries++) {
    expect((await page.goBack()).status()).toBe(200);
    expect(await state(page, 'moves')).toBe('C');
  }
  page.logged = page.logged.filter((line) => !/status of 4\d\d/.test(line));
});
