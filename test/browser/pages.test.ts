import { expect, test } from 'vitest';
import { expectAccessible, visit } from '../support/browser.ts';

test('every other page is clean for axe, and fits a narrow phone', async () => {
  const { page, player } = await visit({ game: {}, viewport: { width: 320, height: 568 } });
  await player.start({ game: 'toguz-kumalak' });
  await player.act('resign');
  await player.submit('/import', {
    record: '[Variant "Oware"][South "Ama"][North "Kofi"] 1. E {idea} d 1-0',
  });
  const [study] = /games\/[\w-]+(?=\/study"><strong>Ama)/.exec((await player.get('/games')).body);
  const pages = [
    ...['show', 'sheet', 'share', 'study?explore=on'].map((part) => `${study}/${part}`),
    'players?name=Ama',
    'learn?places=12',
    'learn?from=3&count=-5',
    ...['', 'step=3&pit=16', 'step=5', 'step=9', 'print=on', 'print=plan'].map(
      (query) => `learn/arithmetic?${query}`,
    ),
    'learn/teachers',
    'learn/kalah/course/guard?step=4',
    'learn/kalah/scoresheet',
    'help/oware?print=on',
    'puzzles/set?set=1&print=on',
    'puzzles/set?set=1&marks=1111111111',
    'games',
    'new',
    'new?game=kalah',
    'ladder',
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
