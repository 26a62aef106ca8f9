import { expect, test } from 'vitest';
import { expectAccessible, follow, state, visit } from '../support/browser.ts';
import { bytesOf, collection } from '../web/games/samples.ts';

const BAD = `${collection(2)}\n[Variant "Oware"]\n1. A A\n`;
const file = (text) => ({ name: 'games.ogn', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('after a refusal, a corrected file can be chosen, or the rest imported, and then deleted', async () => {
  const { page } = await visit({ viewport: { width: 320, height: 568 } });
  await page.goto('/import');
  await page.fill('textarea', BAD);
  await page.click('#import');
  expect(await page.textContent('.faults pre')).toBe('1. A A');
  await expectAccessible(page);
  await page.setInputFiles('[name=file]', file('[Variant "Oware"] B b'));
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
  await follow(page, 'text=Edit');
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
  await follow(page, '#which-game [value=oware]');
  expect(await state(page, 'moves')).toBe('DdEa');
  expect(await page.title()).toContain('Oware');
  page.logged.length = 0;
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
    await follow(page, 'text=Open the game up to the mistake');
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
  await page.click('#import');
  await follow(page, '[name=slip]');
  await page.goBack();
  await expect.poll(() => page.inputValue('textarea')).toBe(sheet);
  expect(page.logged.splice(0)).toEqual([expect.stringContaining('400')]);
});
