import { expect, test } from 'vitest';
import { expectAccessible, fingerOn, follow, state, visit } from '../support/browser.ts';
import { bytesOf, collection } from '../web/games/samples.ts';

const BAD = `${collection(2)}\n[Variant "Oware"]\n1. A A\n`;
const file = (text) => ({ name: 'games.ogn', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('after a refusal, a corrected file can be chosen, or the rest imported, and then deleted', async () => {
  const { page } = await visit({ viewport: { width: 320, height: 568 } });
  await page.goto('/import');
  await page.fill('textarea', BAD);
  await follow(page, '#import');
  expect(await page.textContent('.faults pre')).toBe('1. A A');
  await expectAccessible(page);
  // With no press between them, two presses of Import could be taken for one double click.
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.click('[name=file]'),
  ]);
  await chooser.setFiles(file('[Variant "Oware"] B b'));
  await follow(page, '#import');
  expect([await state(page, 'moves'), page.url()]).toEqual([
    'Bb',
    expect.stringContaining('/study'),
  ]);

  await page.goto('/import');
  await page.setInputFiles('[name=file]', file(BAD));
  await page.click('#import');
  await follow(page, '#import-rest');
  expect(await page.textContent('#note')).toContain('first of 2 games');

  await page.goto('/games');
  await expectAccessible(page);
  await page.click('text=Delete this import');
  await follow(page, ':popover-open >> text=Yes, delete it');
  expect(await page.locator('.games > li').count()).toBe(1);
  await follow(page, '.games strong');
  await page.click('#show-more');
  await follow(page, '#details');
  await expectAccessible(page);
  expect(page.logged.splice(0)).toEqual(Array(2).fill(expect.stringContaining('400')));
});

test.each([true, false])(
  'one press imports a Windows file, with JavaScript: %s',
  async (javaScriptEnabled) => {
    const { page } = await visit({ javaScriptEnabled, viewport: { width: 320, height: 568 } });
    await page.goto('/import');
    await page.setInputFiles('[name=file]', file(bytesOf('cp1251-names.pgn')));
    await page.selectOption('[name=game]', 'toguz-kumalak');
    await page.click('#import');
    await follow(page, 'figure:has-text("Южный игрок") button');
    expect(await page.textContent('#board')).toContain('Южный игрок');
    expect(page.logged.splice(0)).toEqual([expect.stringContaining('400')]);
  },
);

test('an import shows its progress, and leaving the page stops it', async () => {
  const { page, app, rows } = await visit();
  let release = () => {};
  const held = new Promise((resolve) => {
    release = () => resolve(undefined);
  });
  const { commits } = app.services.store;
  const save = commits.save.bind(commits);
  commits.save = (work) => held.then(() => save(work));
  await page.goto('/import');
  await page.setInputFiles('[name=file]', file(collection(300)));
  await page.click('#import');
  await page.waitForSelector('#progress:has-text("Read 300 of 300")');
  await page.goto('/help');
  release();
  await expect.poll(() => rows('players')).toHaveLength(1);
  expect(rows('notes')).toEqual([]);
});

test('a file that names no game is imported by pressing its game, without choosing it again', async () => {
  const { page } = await visit();
  await page.goto('/import');
  await page.setInputFiles('[name=file]', file('1. D d 2. E a'));
  await page.click('#import');
  await page.click('#which-game [value=oware]');
  await follow(page, '#save');
  expect(await state(page, 'moves')).toBe('DdEa');
  expect(await page.title()).toContain('Oware');
});

test.each([true, false])(
  'a scoresheet with a slip is finished by tapping, with JavaScript: %s',
  async (javaScriptEnabled) => {
    const { page } = await visit({ javaScriptEnabled, viewport: { width: 320, height: 568 } });
    await page.goto('/import');
    await page.setInputFiles(
      '[name=file]',
      file(
        'Oware: Me vs Dad\n1. D d\n2. E a\n3. E b\n4. A c\n5. B e\n6. C f\n7. A a\n8. B b\nDad won',
      ),
    );
    await page.click('#import');
    await follow(page, 'text=Save the game up to the mistake');
    expect(await page.textContent('#note')).toContain('South plays E, which is empty');
    for (const moves of ['DdEaA', 'DdEaAb']) {
      await page.click(`#pit-${moves.at(-1)}`);
      await page.waitForSelector(`#board[data-moves="${moves}"]`);
    }
    expect(page.logged.splice(0)).toEqual([expect.stringContaining('400')]);
  },
);

test('Back from the good moves of a scoresheet finds it as it was typed', async () => {
  const { page } = await visit();
  const sheet = 'Ann vs Bo\n1. 4 4\n2. 4 1';
  await page.goto('/import?game=oware');
  await page.fill('textarea', sheet);
  await follow(page, '#import');
  await follow(page, '[name=slip]');
  await page.goBack();
  await expect.poll(() => page.inputValue('textarea')).toBe(sheet);
  expect(page.logged.splice(0).filter((line) => !line.includes('400'))).toEqual([]);
});

const TYPED = 'Club night, 13/5/2026\nAma van Dijk against Kofi\n3 6 2 1';
const movesRead = async (page) => (await page.textContent('#moves-read')).match(/\d+/g);
const valuesOf = (page) =>
  Promise.all(['#south', '#north', '#date'].map((id) => page.inputValue(id)));

test.each([true, false])(
  'a typed game is checked, through Back and reload, with JavaScript: %s',
  async (javaScriptEnabled) => {
    const { page, rows } = await visit({
      javaScriptEnabled,
      viewport: { width: 320, height: 568 },
    });
    await page.goto('/import?game=oware');
    await page.fill('textarea', TYPED);
    await follow(page, '#import');
    await page.goBack();
    await expect.poll(() => page.inputValue('textarea')).toBe(TYPED);
    await page.goForward();
    await page.reload();
    expect(await page.textContent('#as-read')).toContain('2 moves were read');
    expect(await movesRead(page)).toEqual(['3', '6', '2', '1']);

    for (const piece of ['south:Ama van Dijk', 'north:Kofi', 'date:13/5/2026']) {
      await page.click(`[value="${piece}"]`);
      await expect.poll(() => page.inputValue(`#${piece.split(':')[0]}`)).toBe(piece.split(':')[1]);
    }
    await page.check('[name=result][value=north]');
    await page.click('#as-kalah');
    await page.waitForSelector('#as-kalah[aria-current]');
    expect(await valuesOf(page)).toEqual(['Ama van Dijk', 'Kofi', '13/5/2026']);
    expect(rows('notes')).toEqual([]);

    await Promise.all([page.waitForURL(/study/), page.press('#north', 'Enter')]);
    expect(await state(page, 'moves')).toBe('CFba');
    expect(rows('notes')).toMatchObject([
      { south: 'Ama van Dijk', north: 'Kofi', date: '13/5/2026' },
    ]);
    expect(rows('games').at(-1).status).toBe('north');
    await page.goBack();
    await page.waitForSelector('#save');
  },
);

test('the results follow the names as they are tapped and typed', async () => {
  const { page } = await visit({ viewport: { width: 320, height: 568 } });
  const results = async () => (await page.locator('#check .choice label').allTextContents()).join();
  await page.goto('/import?game=oware');
  await page.fill('textarea', TYPED);
  await follow(page, '#import');
  await page.click('[value="north:Kofi"]');
  await page.fill('#south', 'A'.repeat(60));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.fill('#south', 'Ama $&');
  await page.check('[name=result][value=north]');
  expect(await results()).toContain('Ama $& won,Kofi won');
  await page.fill('#south', '');
  expect(await results()).toContain('South won,Kofi won');
});

test.each([320, 390, 1280])(
  'the check fits %i px and is accessible, and a double tap saves once',
  async (width) => {
    const { page, rows } = await visit({ viewport: { width, height: 640 }, hasTouch: true });
    await page.goto('/import?game=toguz-kumalak&lang=ru');
    await page.fill('textarea', `${'Жж'.padEnd(40, 'ж')}\nАсан против Үсен\n1. 76 98 2. 66 87`);
    await follow(page, '#import');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
    const finger = await fingerOn(page);
    await finger.tap('#save');
    await finger.again();
    await page.waitForURL(/study/);
    expect(rows('notes')).toHaveLength(1);
  },
);

test.each([true, false])(
  'a refusal marks its place, and a remedy leads on, with JavaScript: %s',
  async (javaScriptEnabled) => {
    const { page } = await visit({ javaScriptEnabled, viewport: { width: 320, height: 568 } });
    const text = `${'Club night\n'.repeat(30)}1. D d\n2. E a nice move`;
    await page.goto('/import?game=oware');
    await page.fill('textarea', text);
    await follow(page, '#import');
    expect([await page.textContent('#marked mark'), await page.inputValue('textarea')]).toEqual([
      'nice',
      text,
    ]);
    if (javaScriptEnabled) {
      await expectAccessible(page);
      const [sheet, mark] = await Promise.all(
        ['.sheet-of-text', 'mark'].map((part) => page.locator(part).boundingBox()),
      );
      expect(mark.y).toBeLessThan(sheet.y + sheet.height);
    }
    await follow(page, 'button:has-text("E {a nice move}")');
    expect(await page.textContent('#as-read')).toContain('2 moves were read');
    expect(await movesRead(page)).toEqual(['4', '4', '5']);
    await page.goBack();
    await expect.poll(() => page.inputValue('textarea')).toBe(text);
    expect(page.logged.splice(0).filter((line) => !line.includes('400'))).toEqual([]);
  },
);
