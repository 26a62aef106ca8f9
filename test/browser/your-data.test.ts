import { EventEmitter, once } from 'node:events';
import { expect, test } from 'vitest';
import { expectAccessible, follow, visit } from '../support/browser.ts';
import { codeFor, lose } from '../support/you.ts';

const MAKE = 'form[action="/you/code"] button';

/** Sends a form twice, as a browser without the script may, and keeps the answer to the first press from arriving. */
async function doublePress(page, app, selector) {
  const first = new EventEmitter();
  const answered = once(first, 'end');
  let presses = 0;
  app.server.prependListener('request', ({ method, url }, response) => {
    if (method === 'POST' && ++presses === 1) response.end = () => first.emit('end');
    if (url !== '/healthz') return;
    // The page learns from this answer that the first press has been acted on.
    const end = response.end.bind(response);
    response.end = (...body) => answered.then(() => end(...body));
  });
  await Promise.all([
    page.waitForEvent('load'),
    page.$eval(selector, (button) => {
      fetch('/healthz').then(() => button.form.submit());
      button.form.submit();
    }),
  ]);
  expect(presses).toBe(2);
}

test.each([true, false])(
  'reload, Back and Forward keep a new code good (script: %s)',
  async (javaScriptEnabled) => {
    const { page, visitor } = await visit({ game: {}, javaScriptEnabled });
    await page.goto('/you');
    await follow(page, MAKE);
    const code = await page.textContent('#code');
    await page.reload();
    expect(await page.textContent('#code')).toBe(code);
    await page.goBack();
    await page.goForward();
    expect(await page.textContent('#code')).toBe(code);
    expect((await visitor().submit('/you/recover', { code })).status).toBe(303);

    await page.goto('/you');
    await follow(page, MAKE);
    expect(await page.textContent('#code')).not.toBe(code);
    expect((await visitor().submit('/you/recover', { code })).status).toBe(400);
  },
);

test('a double press makes one code, and shows it', async () => {
  const { page, app, visitor, rows } = await visit({ game: {} });
  await page.goto('/you');
  await doublePress(page, app, MAKE);
  const code = await page.textContent('#code');
  expect((await visitor().submit('/you/recover', { code })).status).toBe(303);
  expect(rows('codes')).toHaveLength(1);
  await expectAccessible(page);
});

test('a double press on a code still offers the merge, and Delete is told after a reload', async () => {
  const { page, app, player, visitor } = await visit({ game: {} });
  await lose(player);
  await codeFor(player);
  await page.goto('/you');
  await page.fill('[name=code]', await codeFor(visitor()));
  await doublePress(page, app, 'form[action="/you/recover"] button');
  await expectAccessible(page);
  await follow(page, 'text=Merge, and move 1 game');
  await page.click('text=Delete all my data');
  await follow(page, 'text=Yes, delete everything');
  await page.reload();
  expect(await page.textContent('#done')).toContain('has been deleted');
});

test('the review page of a game that is deleted stops asking, and says so', async () => {
  const { page, player } = await visit({
    game: { game: 'cross-wari' },
    site: { thinkMs: 600_000 },
  });
  await player.move();
  await player.act('review');
  await page.clock.install();
  await page.goto(`/games/${player.board.id}/review`);
  await player.act('delete');
  await page.waitForSelector('text=no such game');
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.clock.runFor(5000);
  await page.evaluate(() => fetch('/healthz'));
  expect(asked).toEqual([expect.stringContaining('/healthz')]);
  expect(page.logged.splice(0)).toContainEqual(expect.stringContaining('404'));
});
