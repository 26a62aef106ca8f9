import { expect, test } from 'vitest';
import { expectAccessible, visit } from '../support/browser.ts';

test('every other page is clean for axe, and fits a narrow phone', async () => {
  const { page, player } = await visit({ game: {}, viewport: { width: 320, height: 568 } });
  await player.start({ game: 'toguz-kumalak' });
  await player.act('resign');
  const pages = [
    'games',
    'import',
    'export',
    'you',
    'help/kalah',
    'help/toguz-kumalak',
    'learn',
    'learn/cross-wari',
    'learn/kalah/drill?set=1',
    'analysis?game=toguz-kumalak&edit=on',
    'analysis?game=toguz-kumalak&analyse=1',
    'nowhere',
  ];
  for (const path of pages) {
    await page.goto(`/${path}`);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
  }
  expect(page.logged.splice(0)).toEqual([expect.stringContaining('404')]);
});
