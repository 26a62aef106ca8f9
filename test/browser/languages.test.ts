import { expect, test } from 'vitest';
import { LANGUAGES } from '../../server/words/languages.ts';
import { advancing, follow, visit } from '../support/browser.ts';

const SCREENS = [
  [390, 664],
  [568, 320],
  [320, 568],
];

/** Whatever is wider than the screen, is cut off within its own box, lies over a count, or has text under 12 px. */
const spilling = (page) =>
  page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((part) => part.offsetWidth > 1);
    const isCut = (part) => {
      const { overflowY, webkitLineClamp } = getComputedStyle(part);
      const clips = part.id === 'note' || overflowY === 'hidden' || webkitLineClamp !== 'none';
      return (
        part.getBoundingClientRect().right > innerWidth ||
        part.scrollWidth > part.clientWidth + 1 ||
        (clips && part.scrollHeight > part.clientHeight + 2)
      );
    };
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const marks = shown('#board .wood :is(b, small, em)');
    const faulty = [
      ...shown(
        'button:not(.pit, .store), .button, #note, #turn, h1, .item, .aside, .rules, .result p, .wood :is(b, small)',
      ).filter((part) => !part.matches('.pit small') && isCut(part)),
      ...marks.filter((a) =>
        marks.some((b) => a !== b && overlap(a.getBoundingClientRect(), b.getBoundingClientRect())),
      ),
    ];
    const isTiny = (part) =>
      [...part.childNodes].some(({ nodeType, data }) => nodeType === 3 && data.trim()) &&
      Number.parseFloat(getComputedStyle(part).fontSize) < 11.99;
    faulty.push(...shown('body :not(.unseen, .copied)').filter(isTiny));
    return [
      ...(document.documentElement.scrollWidth > innerWidth ? ['the page'] : []),
      ...faulty.map((part) => (part.dataset.mark ?? part.textContent).trim().slice(0, 40)),
    ];
  });

/** Two figures in the pits and stores, and a tuzdyk each. */
const CROWDED = {
  game: 'toguz-kumalak',
  position: '12-x-11-10-1-1-1-1-12-10-1-x-1-1-1-1-1-1-76-20-S',
};

test('pages are tested in a wide font', async () => {
  const { page } = await visit();
  const width = await page.evaluate(() => {
    const pen = document.createElement('canvas').getContext('2d');
    pen.font = `100px ${getComputedStyle(document.body).fontFamily}`;
    return pen.measureText('0').width;
  });
  // Arial's is 56.
  expect(width).toBeGreaterThan(63);
});

test.each(Object.keys(LANGUAGES))(
  'in %s nothing spills on a phone, and a first visit keeps its budget',
  async (lang) => {
    const { page, player, db } = await visit({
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
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(40_000);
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
    const atTheTop = async (fields) => {
      await player.start({ ...fields, opponent: 'ladder' });
      db.prepare('UPDATE games SET rung = 12 WHERE id = ?').run(player.board.id);
      await player.act('hint');
      await player.act('hint');
      return `games/${player.board.id}`;
    };
    const paths = [
      `games/${id}`,
      await atTheTop({ game: 'vai-lung-thlan' }),
      await atTheTop({ game: 'toguz-kumalak' }),
      `analysis?${new URLSearchParams({ ...CROWDED, analyse: 1 })}`,
      `games/${id}/review`,
      `games/${id}/retry`,
      '?game=toguz-kumalak',
      'tutorial/kalah',
      ...['kalah', 'oware', 'toguz-kumalak'].map((game) => `puzzles?game=${game}`),
      'analysis',
      'tutorial/toguz-kumalak?step=5',
      'learn',
      'learn/kalah/drill?set=1',
      'learn/oware/worksheet?set=1',
      'help',
      'new',
      'ladder',
      'learn/teachers',
      `games/${id}/share`,
      `games/${id}/review?done=on`,
      'games',
      'import',
      'you',
    ];
    for (const path of paths) {
      await page.goto(`/${path}`);
      const hasBoard = await page.evaluate(() =>
        document.querySelector('#board')?.checkVisibility(),
      );
      for (const [width, height] of SCREENS.slice(hasBoard ? 0 : -1)) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => dispatchEvent(new Event('resize')));
        await look(`/${path} at ${width}`);
      }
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
