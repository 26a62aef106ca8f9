import { expect, test } from 'vitest';
import { expectAccessible, follow, state, visit } from '../support/browser.ts';
import { collection } from '../web/games/samples.ts';

const BAD = `${collection(2)}\n[Variant "Oware"]\n1. A A\n`;
const file = (text) => ({ name: 'games.ogn', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('after a refusal, a corrected file can be chosen, or the rest imported, and then deleted', async () => {
  const { page } = await visit({ viewport: { width: 320, height: 568 } });
  await page.goto('/import');
  await page.fill('textarea', BAD);
  await follow(page, '#import');
  expect(await page.textContent('.faults pre')).toBe('1. A A');
  await expectAccessible(page);
  await page.setInputFiles('[name=file]', file('[Variant "Oware"] B b'));
  await follow(page, '#import');
  expect(await state(page, 'moves')).toBe('Bb');

  await page.goto('/import');
  await page.setInputFiles('[name=file]', file(BAD));
  await follow(page, '#import');
  await follow(page, '#import-rest');
  expect(await page.textContent('#note')).toContain('first of 2 games');

  await page.goto('/games');
  await expectAccessible(page);
  await page.click('text=Delete this import');
  await follow(page, 'text=Yes, delete them');
  expect(await page.locator('.games > li').count()).toBe(1);
  await follow(page, 'text=Edit');
  await expectAccessible(page);
  expect(page.logged.splice(0)).toEqual(Array(2).fill(expect.stringContaining('400')));
});
