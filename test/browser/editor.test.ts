import { expect, test } from 'vitest';
import { expectAccessible, fingerOn, follow, state, visit } from '../support/browser.ts';

const phone = (width) => ({ viewport: { width, height: 700 }, hasTouch: true, isMobile: true });

test.each([320, 390])('at %i px, a board is copied by tapping and typing', async (width) => {
  const { page } = await visit(phone(width));
  await page.goto('/analysis?edit=on');
  const finger = await fingerOn(page);
  const type = async (slot, text) => {
    await finger.tap(`[name=c${slot}]`);
    await page.waitForSelector(`[name=c${slot}]:focus`);
    await page.keyboard.type(text);
  };
  await type(0, '7');
  await type(1, '9');
  await type(1, '12');
  await page.keyboard.press('Tab');
  await page.keyboard.type('0');
  await follow(page, '[name=to][value=toguz-kumalak]');
  await page.selectOption('[name=x1]', { label: '2' });
  expect([await page.inputValue('[name=c10]'), await page.textContent('#total')]).toEqual([
    'x',
    '51',
  ]);
  await page.selectOption('[name=x0]', { label: '4' });
  await type(3, '5');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
  await expectAccessible(page);
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  expect(await state(page, 'position')).toBe('7-12-0-5-4-4-0-0-0-4-x-4-4-4-4-0-0-0-0-0-S');
});

test('without JavaScript, the game is changed and a tuzdyk is marked', async () => {
  const { page } = await visit({ javaScriptEnabled: false });
  await page.goto('/analysis?edit=on');
  await page.fill('[name=c0]', '7');
  await follow(page, '[name=to][value=toguz-kumalak]');
  await page.selectOption('[name=x0]', { label: '2' });
  await follow(page, '#editor .primary');
  expect(await state(page, 'position')).toMatch(/^7-x-4/);
});
