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
import { firstLook } from '../support/reviews.ts';
import { openSite } from '../support/site.ts';

const showing = (page, moves) => page.waitForSelector(`#board[data-moves="${moves}"]`);

/** A phone has Comment and Share under More. */
async function useExtra(page, name) {
  if (await page.isVisible(`#show-${name}`)) return page.click(`#show-${name}`);
  await page.click('#show-more');
  await page.click(`#more-${name}`);
}

const fitsOneScreen = (page, parts = ['.wood', '#note', '#tree', '#graph', '.controls']) =>
  page.evaluate(
    (selectors) =>
      selectors.filter((part) => {
        const { top, right, bottom, height } = document.querySelector(part).getBoundingClientRect();
        return top < 0 || right > innerWidth || bottom > innerHeight || height < 20;
      }),
    parts,
  );

test.each([
  ['a phone', { viewport: { width: 390, height: 664 }, hasTouch: true }],
  ['a desktop', {}],
])(
  'on %s: lose, review, see why, try again, comment on a side line, restart, and find it',
  async (_, device) => {
    const { page, app, address, dataDir } = await visit({
      game: { seeds: 3, opponent: 'hard' },
      ...device,
    });
    await playOut(page);
    const lost = await state(page, 'moves');
    expect(await state(page, 'status')).toBe('north');

    await page.click('#review');
    await page.waitForSelector('#next');
    expect(await page.textContent('#note')).toMatch(/ at move \d+.*To work on: /s);
    await expectAccessible(page);
    await page.click('#next');
    await page.waitForSelector('#answer');
    await expectAccessible(page);
    const [before, moment] = [await state(page, 'moves'), page.url()];
    await page.press('#answer', 'Enter');
    const better = await page.getAttribute('.pit.best', 'data-pit');
    await page.press('#show-why', 'Enter');
    await page.waitForURL(/lines=/);
    expect(await state(page, 'moves')).toMatch(new RegExp(`^${before}.`));

    await page.goto(moment);
    await page.click(`#pit-${lost[before.length]}`);
    await page.waitForSelector('.exercise.wrong');
    await expectAccessible(page);
    await page.click('#again');
    await page.click(`#pit-${better}`);
    await page.waitForSelector('.exercise.right');
    await page.reload();
    await page.waitForSelector('.exercise.right');

    await page.goto(moment.replace(/&why=\d+/, ''));
    expect(await fitsOneScreen(page)).toEqual([]);
    await page.click(`#pit-${better}`);
    await showing(page, before + better);
    await useExtra(page, 'comment');
    await page.fill('[name=comment]', 'Next time, this.');
    await expectAccessible(page);
    await page.click('#save-comment');
    await page.waitForSelector('#tree q');

    app.server.closeAllConnections();
    await app.close();
    await (await openSite({ dataDir })).app.listen({
      port: Number(new URL(address).port),
      host: '127.0.0.1',
    });
    await page.reload();
    expect([await state(page, 'moves'), await page.textContent('#note')]).toEqual([
      before + better,
      expect.stringContaining('Next time, this.'),
    ]);
    await useExtra(page, 'share');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#export')]);
    const friend = await openPage(address);
    await friend.goto('/import');
    await friend.setInputFiles('[name=file]', await download.path());
    await friend.click('button:text("Import")');
    await showing(friend, lost);
    await friend.goto(`/games/${await state(friend, 'gameId')}/study`);
    expect(await friend.textContent('#tree q')).toBe('Next time, this.');
  },
);

test('no key press is lost, each step is sown, and a move or a point of the graph can be pressed', async () => {
  const { page, player } = await visit({
    game: { game: 'oware', opponent: 'hard' },
    reducedMotion: 'no-preference',
    site: { thinkMs: 5 },
  });
  for (let move = 0; move < 7; move++) await player.move();
  const { id, moves } = player.board;
  await page.goto(`/games/${id}/study`);
  await page.click('#forward');
  await page.waitForSelector('.sowing');
  for (let press = 0; press < 10; press++) await page.keyboard.press('ArrowRight');
  await showing(page, moves.slice(0, 11));
  await page.click('#at-5');
  await page.waitForURL('**/study?at=5');
  await page.click('#show-more');
  await page.click('#flip');
  await page.waitForSelector('.store.near:has-text("Hard")');

  await follow(page, '#review');
  await page.waitForSelector('#accuracy');
  await page.click('#graph [value="9"]');
  await showing(page, moves.slice(0, 9));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const position = await state(page, 'position');
  await page.click('#show-more');
  await page.click('#show-play-on');
  await page.check('#play-on [value=human]');
  await follow(page, '#play-on .primary');
  expect(await state(page, 'position')).toBe(position);
  await advancing(page, () => page.locator('.playable').last().click());
  expect((await player.get(`/games/${id}`)).board.moves).toBe(moves);
});

test('a first look stays as it is when the closer one ends, until it is refreshed', async () => {
  const site = await visit({ viewport: { width: 320, height: 568 } });
  const { page, player } = site;
  const record = '98 44 87 23 12 58X 92 92';
  const { id } = (await player.post('/import', { game: 'toguz-kumalak', record })).board;
  const [name, value] = player.cookie.split('=');
  await page.context().addCookies([{ name, value, url: site.address }]);
  const release = await firstLook(site, player, id);
  await page.clock.install();
  await page.goto(`/games/${id}/review`);
  await expectAccessible(page);
  await page.click('#next');
  await page.waitForSelector('#board.asking');
  await expect(page.isVisible('#moments')).resolves.toBe(false);
  const read = await page.innerHTML('#board');
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  release();
  await expect.poll(() => site.rows('reviews')[0].waiting_since).toBe(null);
  await page.clock.runFor(60_000);
  expect([await page.innerHTML('#board'), requests]).toEqual([read, []]);
  await follow(page, '#refresh');
  expect(await page.textContent('#look')).toContain('The closer look is ready.');
  expect(await page.getAttribute('#findings', 'data-state')).toBe('complete');
});

test('the engine does not hold up navigation', async () => {
  const { page } = await visit({ site: { thinkMs: 600_000 } });
  await page.goto('/analysis?game=oware&moves=AaB&at=0');
  await Promise.all([page.waitForRequest(/analyse=1/), page.keyboard.press('e')]);
  await page.keyboard.press('End');
  await showing(page, 'AaB');
  expect(await page.textContent('#engine')).toContain('is thinking');
});

test.each([true, false])(
  'the editor acts on the counts as typed, with JavaScript %s',
  async (javaScriptEnabled) => {
    const { page } = await visit({ javaScriptEnabled });
    await page.goto('/analysis?game=oware&edit=on');
    await page.fill('[name=c0]', '9');
    expect(await page.textContent('#total')).toBe(javaScriptEnabled ? '53' : '48');
    await follow(page, 'text=Analyse this position');
    expect(await page.textContent('.problem')).toContain('more seeds than Oware can hold');
    page.logged.length = 0;
    await page.fill('[name=c0]', '1');
    await follow(page, 'text=Analyse this position');
    await page.click('#pit-A');
    await showing(page, 'A');
    await page.click('#engine-switch');
    await page.waitForSelector('#best-1');
    expect(await state(page, 'position')).toBe('0-5-4-4-4-4-4-4-4-4-4-4-0-0-N');
  },
);

test('Back returns to the editor as it was filled in', async () => {
  const { page } = await visit();
  await page.goto('/analysis?game=oware&edit=on');
  await page.fill('[name=c0]', '1');
  await page.check('[name=turn][value=N]');
  await follow(page, 'text=Analyse this position');
  await page.goBack();
  await page.fill('[name=c1]', '2');
  await follow(page, 'text=Analyse this position');
  expect(await state(page, 'position')).toBe('1-2-4-4-4-4-4-4-4-4-4-4-0-0-N');
});

test('what is typed after pressing Comment goes into the comment', async () => {
  const { page, player } = await visit({ game: {} });
  await player.move(1);
  await page.goto(`/games/${player.board.id}/study`);
  await page.click('#show-comment');
  await page.keyboard.type('Try 3 here');
  await page.click('#save-comment');
  await page.waitForSelector('#note:has-text("Try 3 here")');
  expect(await state(page, 'moves')).toBe('');
});

test.each([true, false])(
  'counts typed after a refused paste are the ones analysed, with JavaScript %s',
  async (javaScriptEnabled) => {
    const { page } = await visit({ javaScriptEnabled });
    const analyse = () =>
      Promise.all([page.waitForEvent('load'), page.press('#editor .primary', 'Enter')]);
    await page.goto('/analysis?capture=empty&edit=on');
    expect(await page.isVisible('[name=capture]:checked')).toBe(true);
    await page.fill('#paste', '1-2-3');
    await analyse();
    await analyse();
    expect([await page.isVisible('.problem'), await page.inputValue('#paste')]).toEqual([
      true,
      '1-2-3',
    ]);
    await page.fill('[name=c0]', '1');
    await analyse();
    expect(await state(page, 'position')).toBe('1-4-4-4-4-4-4-4-4-4-4-4-0-0-S');
    page.logged.length = 0;
  },
);

test('in the editor, the later of typing and pasting counts', async () => {
  const { page } = await visit();
  const pasted = '2-4-4-4-4-4-4-4-4-4-4-4-0-0-N';
  await page.goto('/analysis?edit=on');
  await page.fill('#paste', pasted);
  await page.fill('[name=c0]', '1');
  await follow(page, 'text=Analyse this position');
  expect(await state(page, 'position')).toMatch(/^1-4/);
  await page.goto('/analysis?position=1-2-3');
  await page.fill('[name=c0]', '1');
  await page.fill('#paste', pasted);
  await follow(page, 'text=Analyse this position');
  expect(await state(page, 'position')).toBe(pasted);
  page.logged.length = 0;
});

test('without JavaScript, a comment is typed on a page that a running review does not reload', async () => {
  const { page, player, app } = await visit({
    javaScriptEnabled: false,
    game: { opponent: 'human' },
  });
  const { id } = (await player.move(1)).board;
  app.services.reviews.stop();
  await player.post(`/games/${id}/review`);
  await page.goto(`/games/${id}/study?at=1`);
  expect(await page.isVisible('#show-comment')).toBe(false);
  await page.goto(await page.getAttribute('#show-writing', 'href'));
  expect(await page.content()).not.toContain('http-equiv="refresh"');
  await page.fill('textarea', 'Typed in peace');
  await follow(page, '#save-comment');
  expect((await player.get(`/games/${id}/export`)).body).toContain('A { Typed in peace }');
});

test.each([
  [320, 568],
  [390, 740],
  [844, 390],
])(
  'at %i×%i a review of Toguz Kumalak shows one thing at a time, and all of it',
  async (width, height) => {
    const { page, player } = await visit({ game: {}, viewport: { width, height } });
    const record = `[South "Aigerim Nurmukhambetova"]\n[North "Bauyrzhan Abdrakhmanov"]\nIiIiEfAaCdDaEhBgIeBiAeIi`;
    await player.post('/import', { game: 'toguz-kumalak', record });
    await player.act('review');
    await page.goto(`/games/${player.board.id}/review`);
    const guide = ['.wood', '.near.store b', '.far.store b', '#note', '.actions'];
    await page.waitForSelector('#next');
    expect(await fitsOneScreen(page, ['.verdict', '#next'])).toEqual([]);
    await page.press('#next', 'Enter');
    for (const button of ['#answer', '#show-why', '#all-moves']) {
      await page.waitForSelector(button);
      expect([await fitsOneScreen(page, guide), await page.isVisible('#tree')]).toEqual([
        [],
        false,
      ]);
      await page.click(button);
    }
    await page.waitForSelector('#tree');
    expect(await fitsOneScreen(page)).toEqual([]);
  },
);
