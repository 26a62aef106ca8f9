import { expect, test } from 'vitest';
import { advancing, expectAccessible, follow, state, visit } from '../support/browser.ts';

test('on a small phone, two players count the seeds and take it back', async () => {
  const viewport = { width: 320, height: 568 };
  const { page } = await visit({ game: { game: 'oware', opponent: 'human' }, viewport });
  await advancing(page, () => page.click('#pit-F'));
  await page.click('#show-more');
  await page.click('#agree summary');
  await expectAccessible(page);
  await follow(page, '[value=count]:has-text("Player 2 wins 28–20")');
  expect(await page.textContent('.result')).toContain('Player 2 wins 28–20, counted by agreement');
  await advancing(page, () => page.click('#undo'));
  expect([await state(page, 'status'), await state(page, 'moves')]).toEqual(['playing', 'F']);
});
