import { expect, test } from 'vitest';
import { LANGUAGES } from '../../server/words/languages.ts';
import { advancing, follow, visit } from '../support/browser.ts';

/** Whatever is wider than the screen, or is cut off within its own box. */
const spilling = (page) =>
  page.evaluate(() => {
    const parts =
      'button:not(.pit, .store), .button, #note, #turn, h1, .pick, .aside, .store small, .pit b';
    const cut = [...document.querySelectorAll(parts)].filter((part) => {
      const { width, right } = part.getBoundingClientRect();
      const tall = part.id === 'note' && part.scrollHeight > part.clientHeight + 1;
      return width > 1 && (right > innerWidth || part.scrollWidth > part.clientWidth + 1 || tall);
    });
    return [
      ...(document.documentElement.scrollWidth > innerWidth ? ['the page'] : []),
      ...cut.map(({ textContent }) => textContent.trim().slice(0, 40)),
    ];
  });

test.each(Object.keys(LANGUAGES))(
  'in %s nothing spills at 320 px, and a first visit keeps its budget',
  async (lang) => {
    const { page, player } = await visit({
      locale: lang,
      viewport: { width: 320, height: 568 },
      site: { thinkMs: 5 },
    });
    const faults = [];
    const look = async (what) =>
      faults.push(...(await spilling(page)).map((part) => `${what}: ${part}`));
    await page.waitForLoadState('networkidle');
    const sizes = await page.evaluate(() =>
      ['navigation', 'resource'].flatMap((type) =>
        performance.getEntriesByType(type).map((entry) => entry.transferSize),
      ),
    );
    expect(await page.getAttribute('html', 'lang')).toBe(lang);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(35_000);
    await look('a first visit');
    await advancing(page, () => page.click('#pit-A'));
    await page.click('#new');
    await look('a new game');

    const [{ name, value }] = await page.context().cookies();
    player.cookie = `${name}=${value}`;
    await player.start({ seeds: 3, opponent: 'hard' });
    const { id } = await player.finish();
    await player.post(`/games/${id}/review`);
    await expect
      .poll(async () => (await player.get(`/games/${id}/review`)).body)
      .toContain('id="accuracy"');
    const paths = [
      '',
      `games/${id}/review`,
      `games/${id}/retry`,
      '?game=toguz-kumalak',
      'tutorial/kalah',
      'puzzles',
      'analysis',
      'analysis?game=toguz-kumalak',
      'tutorial/toguz-kumalak?step=5',
      'learn',
      'learn/kalah/drill?set=1',
      'learn/oware/worksheet?set=1',
      'help',
      'games',
      'import',
      'you',
    ];
    for (const path of paths) {
      await page.goto(`/${path}`);
      await look(`/${path}`);
    }
    expect(faults).toEqual([]);
  },
);

test('the switch names each language in itself, and keeps the place', async () => {
  const { page } = await visit();
  await page.goto('/analysis?moves=C');
  await page.click('#forward', { force: true });
  await page.click('#back');
  await page.waitForURL(/at=0/);
  await page.click('#show-languages');
  await follow(page, 'text=Қазақша');
  expect([await page.getAttribute('html', 'lang'), page.url()]).toEqual([
    'kk',
    expect.stringMatching(/moves=C&at=0$/),
  ]);
});
