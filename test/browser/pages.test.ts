import { expect, test } from 'vitest';
import {
  advancing,
  expectAccessible,
  follow,
  openPage,
  playOut,
  state,
  visit,
} from '../support/browser.ts';

test('lose, review, go to the turning point, play on, export, and import in another profile', async () => {
  const { page, address } = await visit({ game: { seeds: 3, opponent: 'hard' } });
  await playOut(page);
  const lost = { id: await state(page, 'game-id'), moves: await state(page, 'moves') };
  expect(await state(page, 'status')).toBe('north');

  await page.click('.result >> text=Review');
  expect(await page.textContent('#turning-point')).toMatch(
    /turning point was move \d+, when you played pit \d/,
  );
  await page.waitForLoadState();
  await expectAccessible(page);
  await follow(page, 'text=Try again');
  await follow(page, '.playable >> nth=0');
  expect(await page.textContent('#verdict')).toContain('still costs');
  await expectAccessible(page);
  await follow(page, 'text=Back to the review');

  await follow(page, 'text=Go to the turning point');
  const [position, before] = [await state(page, 'position'), await state(page, 'moves')];
  await page.keyboard.press('ArrowRight');
  await page.waitForSelector(`#board[data-moves="${lost.moves.slice(0, before.length + 1)}"]`);
  await page.click('#ply-5');
  await page.waitForURL('**/replay?ply=5');
  await expectAccessible(page);
  await page.goto(`/games/${lost.id}/replay?ply=${before.length}`);
  await page.click('#show-play-on');
  await follow(page, '#play-on .primary');
  expect(await state(page, 'position')).toBe(position);
  await advancing(page, () => page.locator('.playable').last().click());

  await page.click('#show-options');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('text=Export')]);
  const friend = await openPage(address);
  await friend.goto('/import');
  await friend.setInputFiles('[name=file]', await download.path());
  await follow(friend, 'button:text("Import")');
  expect(await state(friend, 'position')).toBe(await state(page, 'position'));
  await page.goto(`/games/${lost.id}`);
  expect(await state(page, 'moves')).toBe(lost.moves);
});

test('a replay sows each step, and the board can be flipped', async () => {
  const { page, player } = await visit({ game: {}, reducedMotion: 'no-preference' });
  const { id } = (await player.post('/import', { game: 'kalah', record: 'CFb' })).board;
  await page.goto(`/games/${id}/replay`);
  await page.click('#forward');
  await page.waitForSelector('.sowing');
  await page.keyboard.press('ArrowRight');
  await page.waitForSelector('#board[data-moves="CF"]');
  await page.click('#show-options');
  await follow(page, 'text=Flip board');
  expect([await state(page, 'moves'), await page.textContent('.store.near small')]).toEqual([
    'CF',
    'Player 2',
  ]);
});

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
    'position?game=toguz-kumalak&analyse=1',
    'nowhere',
  ];
  for (const path of pages) {
    await page.goto(`/${path}`);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
  }
  expect(page.logged.splice(0)).toEqual([expect.stringContaining('404')]);
});

test('the lesson, the drill and the editor work with JavaScript off', async () => {
  const { page } = await visit({ javaScriptEnabled: false });
  await page.goto('/learn/kalah');
  await page.selectOption('[name=pit]', '2');
  await page.fill('[name=count]', '18');
  await follow(page, 'button:text("Sow")');
  expect(await page.textContent('#working')).toContain('20 − 13 is your store');

  await follow(page, 'text=Take the drill');
  for (let question = 0; question < 10; question++) {
    const [, seeds, pit] = /the (\d+) seeds? in your pit (\d)/.exec(
      await page.textContent('#question'),
    );
    await follow(page, `[name=answer][value="${((+pit + +seeds - (question ? 1 : 0)) % 13) + 1}"]`);
    await follow(page, 'a.primary');
  }
  expect(await page.textContent('#score')).toBe('You scored 9 out of 10.');

  await page.goto('/position?game=oware');
  await page.fill('[name=c0]', '1');
  await follow(page, 'text=Set the board');
  await follow(page, 'text=Play from here');
  expect(await state(page, 'position')).toBe('1-4-4-4-4-4-4-4-4-4-4-4-0-0-S');
});
