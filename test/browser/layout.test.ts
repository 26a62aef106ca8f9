import { expect, test } from 'vitest';
import { GAME_IDS } from '../../server/games/games.ts';
import { advancing, follow, press, visit } from '../support/browser.ts';
import { vectors } from '../support/vectors.js';

const SCREENS = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
];

const measure = (page) =>
  page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
      offScreen: boxes('.pit, .store, #turn, #note, .controls button').filter(
        (box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
      ).length,
      cutOff:
        document.querySelector('#note').scrollHeight >
        document.querySelector('#note').clientHeight + 1,
      smallestPit: Math.min(...boxes('.pit').flatMap((box) => [box.width, box.height])),
      places: JSON.stringify(boxes('.wood, #undo')),
    };
  });

test.each([
  ...GAME_IDS.map((game) => ({ game })),
  { game: 'kalah', capture: 'empty', leftovers: 'emptied' },
  { game: 'kalah', pits: 7 },
])('%j fits one screen with 44 px pits, and nothing jumps when the note changes', async (game) => {
  const { page } = await visit({ game });
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const before = await measure(page);
    expect(before, `${width}×${height}`).toMatchObject({
      scrolls: false,
      offScreen: 0,
      cutOff: false,
    });
    expect(before.smallestPit, `${width}×${height}`).toBeGreaterThanOrEqual(44);
    await advancing(page, () => press(page, '#pit-E'));
    expect(await measure(page)).toEqual(before);
    await advancing(page, () => press(page, '#undo'));
  }
});

test.each([
  ['kalah', 1280, 'anticlockwise'],
  ['kalah', 320, 'anticlockwise'],
  ['toguz-kumalak', 320, 'anticlockwise'],
  ['vai-lung-thlan', 1280, 'clockwise'],
  ['vai-lung-thlan', 320, 'clockwise'],
])('%s at %i px is numbered %s', async (game, width, direction) => {
  const { page } = await visit({ game: { game }, viewport: { width, height: 700 } });
  const [a, b, c, d] = await Promise.all(
    [...'AFaf'].map((pit) => page.locator(`#pit-${pit}`).boundingBox()),
  );
  const turn = (p, q, r) => Math.sign((q.x - p.x) * (r.y - q.y) - (q.y - p.y) * (r.x - q.x));
  expect([turn(a, b, c), turn(c, d, a)]).toEqual(direction === 'clockwise' ? [1, 1] : [-1, -1]);
});

test.each(['kalah', 'toguz-kumalak'])(
  'in %s no badge lies over a bowl or a count, and no two counts touch',
  async (game) => {
    const { page, player } = await visit({ game: { game } });
    await player.act('hint');
    await player.act('hint');
    await page.reload();
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const faults = await page.evaluate(() => {
        const boxes = (selector) =>
          [...document.querySelectorAll(selector)].map((element) =>
            element.getBoundingClientRect(),
          );
        const near = (a, b, gap) =>
          a !== b &&
          a.left < b.right + gap &&
          b.left < a.right + gap &&
          a.top < b.bottom - 1 &&
          b.top < a.bottom - 1;
        const counts = boxes('.pit b');
        return {
          badges: boxes('.pit em').length > 0,
          covering: boxes('.pit em').filter((badge) =>
            boxes('.pit b, .bowl').some((box) => near(badge, box, -1)),
          ).length,
          touching: counts.filter((a) => counts.some((b) => near(a, b, 14))).length,
        };
      });
      expect(faults, `${width}×${height}`).toEqual({ badges: true, covering: 0, touching: 0 });
    }
  },
);

test('seeds that do not move keep their places', async () => {
  const { page } = await visit({ game: { opponent: 'human' } });
  const places = () =>
    page.$$eval('#pit-B i', (seeds) => seeds.map((seed) => `${seed.offsetLeft},${seed.offsetTop}`));
  const before = await places();
  await advancing(page, () => page.click('#pit-A'));
  await page.reload();
  expect(new Set(before).size).toBe(4);
  expect(await places()).toEqual([...before, expect.any(String)]);
});

test('a first visit is at most 40 KB, our script 7 KB and a move 4 KB, all from this server', async () => {
  const { page, address, player } = await visit({ options: { preview: 'on' } });
  await page.waitForLoadState('networkidle');
  const loaded = await page.evaluate(() =>
    ['navigation', 'resource'].flatMap((type) =>
      performance.getEntriesByType(type).map((entry) => entry.toJSON()),
    ),
  );
  expect(loaded.filter(({ name }) => !name.startsWith(address))).toEqual([]);
  expect(loaded.length).toBeGreaterThanOrEqual(5);
  expect(loaded.reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThanOrEqual(
    40_000,
  );
  expect(loaded.find(({ name }) => /app\..*js$/.test(name)).encodedBodySize).toBeLessThanOrEqual(
    7_000,
  );

  for (const game of GAME_IDS) {
    const [{ moves, seeds = '', capture = '', leftovers = '' }] = ['games', 'more-games']
      .flatMap((name) => vectors(name))
      .filter((row) => row.game === game && !row.pits && !row.ends)
      .sort((a, b) => b.moves.length - a.moves.length);
    const record = `[Seeds "${seeds}"]\n[Capture "${capture}"]\n[Leftovers "${leftovers}"]\n${moves.slice(0, -20)}`;
    const { id, playable } = (await player.post('/import', { game, record })).board;
    const answer = await player.post(
      `/games/${id}/moves`,
      { pit: playable[0], version: 0 },
      { 'accept-encoding': 'gzip' },
    );
    expect(answer).toMatchObject({ status: 200, headers: { 'content-encoding': 'gzip' } });
    expect(answer.bytes).toBeLessThanOrEqual(4_000);
  }
});

/** Where the near row's last pit lies from its first, and whose row that is. */
const lie = (page) =>
  page.$$eval('.near > .pit', (pits) => {
    const [first, last] = [pits[0], pits.at(-1)].map((pit) => pit.getBoundingClientRect());
    return [Math.sign(last.x - first.x), Math.sign(last.y - first.y), pits[0].dataset.slot].join();
  });

test('on one screen the board lies the same way on every page, and Try again keeps Flip', async () => {
  const { page, player } = await visit({ game: { seeds: 3, opponent: 'hard' } });
  const game = `/games/${(await player.finish()).id}`;
  await player.act('review');
  await page.goto(`${game}/review`);
  await page.waitForSelector('#next');
  const lies = [];
  const others = ['/puzzles', '/tutorial/kalah', '/analysis?edit=on'];
  for (const path of [game, `${game}/review?at=1`, `${game}/retry`, ...others]) {
    await page.goto(path);
    const onEach = [];
    for (const [width, height] of [...SCREENS, [540, 720], [560, 720]]) {
      await page.setViewportSize({ width, height });
      onEach.push(await lie(page));
    }
    lies.push(onEach);
  }
  expect(lies[0].slice(0, 3)).toEqual(['0,1,0', '0,1,0', '1,0,0']);
  expect(lies).toEqual(lies.map(() => lies[0]));

  for (const flip of [() => page.goto(`${game}/review?flip=on`), () => player.act('flip')]) {
    await page.goto(`${game}/review`);
    await flip();
    await page.click('#next');
    await page.waitForSelector('#answer');
    expect(await lie(page)).toBe('1,0,6');
    await page.click('.pit.wrong');
    await page.click('#again');
    await page.waitForSelector('.exercise.open');
    expect(await lie(page)).toBe('1,0,6');
    await follow(page, '#to-review');
    expect(await lie(page)).toBe('1,0,6');
  }
});

test.each(GAME_IDS)(
  'upright in %s, a bowl lies between each count and its number',
  async (game) => {
    const { page, player } = await visit({ game: { game }, viewport: { width: 320, height: 568 } });
    for (const path of ['', '/study']) {
      await page.goto(`/games/${player.board.id}${path}`);
      const apart = await page.$$eval('.pit', (pits) =>
        pits.map((pit) => {
          const [count, bowl, number] = ['b', '.bowl', 'small'].map(
            (part) => pit.querySelector(part).getBoundingClientRect().x,
          );
          return (bowl - count) * (number - bowl) > 0 && pit.offsetHeight >= 44;
        }),
      );
      expect(new Set(apart), path).toEqual(new Set([true]));
    }
  },
);
