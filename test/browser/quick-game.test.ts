import { expect, test } from 'vitest';
import { GAME_IDS } from '../../server/games/games.ts';
import { LANGUAGES } from '../../server/words/languages.ts';
import { advancing, expectAccessible, follow, press, state, visit } from '../support/browser.ts';

const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 844, height: 390 };

const widenFont = (page) =>
  page.evaluate(() => {
    document.body.style.fontFamily = '"DejaVu Sans"';
    document.body.style.setProperty('--serif', '"DejaVu Sans"');
  });

/** The parts that are shown, but are off the screen, under something else, or too small for their text. */
const outOfReach = (page, selector) =>
  page.evaluate(async (parts) => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const shown = [...document.querySelectorAll(parts)].filter((part) => part.checkVisibility());
    if (shown.length === 0) return [`no ${parts}`];
    const isHidden = (part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const text = new Range();
      text.selectNodeContents(part);
      const inner = text.getBoundingClientRect();
      const spills =
        inner.width > 0 &&
        (inner.left < left - 1 || inner.right > right + 1 || inner.bottom > bottom + 2);
      const isAt = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
      return spills || right > innerWidth || !isAt(top + 2) || !isAt(bottom - 2);
    };
    return shown.filter(isHidden).map(({ textContent }) => textContent.trim());
  }, selector);

test.each(Object.keys(LANGUAGES))(
  'in %s, the controls, New game and the calculator need no scrolling on a phone',
  async (lang) => {
    const { page, player } = await visit({ options: { lang }, game: { seeds: 6 } });
    await player.move(1);
    const open = (path) => page.goto(path).then(() => widenFont(page));
    const expectInReach = async (parts) => {
      for (const viewport of [UPRIGHT, SIDEWAYS]) {
        await page.setViewportSize(viewport);
        expect(await outOfReach(page, parts), `${page.url()} ${viewport.width}`).toEqual([]);
      }
    };
    for (const game of GAME_IDS) {
      await open(`/?game=${game}`);
      await expectInReach(game === 'kalah' ? '#heading, .controls :is(button, a)' : '#heading');
      await press(page, '#heading');
      await expectInReach('.in-hand, :not(details) > .choice label, .start button');
    }
    await open('/learn/kalah');
    await expectInReach('#try select, #count, #go, #working');
  },
);

test('without JavaScript: the heading, a 6-seed game, its rules, the way back and the preview', async () => {
  const { page } = await visit({ javaScriptEnabled: false, viewport: UPRIGHT });
  await page.click('#heading');
  await page.check('[name=opponent][value=human]:visible');
  await page.check('[name=seeds][value="6"]:visible');
  await page.check('[name=first][value=north]:visible');
  await follow(page, '.start button:visible');
  expect(await state(page, 'position')).toMatch(/^6-6-.*-N$/);
  expect(await page.textContent('#heading')).toBe('Kalah, 2 players · 6\u00a0seeds');
  const game = page.url();
  await follow(page, '#rules');
  expect(await page.textContent('.opener')).toContain(
    'Of the 72 seeds, 37 win. With 36 each, it is a draw.',
  );
  await follow(page, '#to-board');
  await page.click('#show-more');
  await follow(page, '#switch-preview');
  expect([page.url(), await page.locator('[data-lands]').count()]).toEqual([game, 6]);
});

test('New game shows the rung as it is after a result, and after its undo', async () => {
  const { page, db } = await visit({ game: { opponent: 'ladder' } });
  db.exec("UPDATE games SET start = '0-0-0-0-0-1-1-0-0-0-0-0-30-16-S'");
  await page.reload();
  await advancing(page, () => page.click('#pit-F'));
  await expect.poll(() => page.getAttribute('#own-rung small', 'aria-label')).toBe('Rung 2');
  await advancing(page, () => page.click('#undo'));
  await expect.poll(() => page.getAttribute('#own-rung small', 'aria-label')).toBe('Rung 1');
  await page.click('#new');
  await expectAccessible(page);
});

test('a sowing that goes on says that a tap skips it', async () => {
  const { page } = await visit({
    game: { capture: 'avalanche', seeds: 6, opponent: 'human' },
    options: { speed: 'slow' },
    reducedMotion: 'no-preference',
  });
  await page.click('#pit-B');
  await page.waitForSelector('.sowing');
  const shown = await page.$eval('.skip-tip', (tip) => {
    const atFirst = tip.checkVisibility({ visibilityProperty: true });
    for (const delay of tip.getAnimations()) delay.finish();
    return [atFirst, tip.checkVisibility({ visibilityProperty: true })];
  });
  expect(shown).toEqual([false, true]);
  await advancing(page, () => page.click('#turn'));
  expect(await page.isVisible('.skip-tip')).toBe(false);
});

test('More, pressed during a sowing, opens once the new board is there', async () => {
  const { page } = await visit({
    game: { capture: 'avalanche', seeds: 6, opponent: 'human' },
    options: { speed: 'slow' },
    reducedMotion: 'no-preference',
  });
  await page.click('#pit-B');
  await page.waitForSelector('.sowing');
  await advancing(page, () => page.click('#show-more'));
  await expect.poll(() => page.isVisible('#more')).toBe(true);
});
