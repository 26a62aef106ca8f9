import { expect, test } from 'vitest';
import { openSite } from '../support/site.ts';

const BROWSER = { accept: 'text/html', origin: 'http://localhost' };

test('a browser is given a refusal once, at the page that its form was on', async () => {
  const { player } = await openSite();
  const { id } = (await player.start({})).board;
  const referer = `http://localhost/games/${id}?lang=en`;
  const refused = await player.submit(`/games/${id}/undo`, { version: 0 }, { ...BROWSER, referer });
  const { location } = refused.headers;
  expect([refused.status, location.split('&refused=')[0]]).toEqual([303, referer]);
  const [first, again] = [await player.get(location), await player.get(location)];
  expect([first.status, first.board.note]).toEqual([
    422,
    expect.stringContaining('no move to undo'),
  ]);
  expect(first.headers).toMatchObject({
    'cache-control': 'private, no-store',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
  });
  expect([again.status, again.board.note]).toEqual([200, expect.not.stringContaining('undo')]);
});

test.each([
  ['a script', {}],
  ['a script that accepts HTML', { accept: 'text/html', referer: 'http://localhost/' }],
  ['htmx', { ...BROWSER, referer: 'http://localhost/', 'hx-request': 'true' }],
  ['a browser that names no page', BROWSER],
  ['a form that names another site’s page', { ...BROWSER, referer: 'http://elsewhere.test/' }],
])('%s is refused at once, with the status', async (_, headers) => {
  const { player } = await openSite();
  const { id } = (await player.start({})).board;
  const status = async (version) =>
    (await player.submit(`/games/${id}/undo`, { version }, headers)).status;
  expect([await status(0), await status(1), await status('x')]).toEqual([422, 409, 400]);
});
