import { expect, test } from 'vitest';
import { openSite } from '../support/site.ts';

const DIGITS = 'is too large. A number in it may have at most';

test.each([
  ['/learn/kalah/worksheet?set=1000000000', `set ${DIGITS} 9 digits.`],
  ['/learn/kalah/worksheet?set=-1', 'set must be a whole number, in digits with no sign.'],
  ['/analysis?at=123456', `at ${DIGITS} 5 digits.`],
  ['/games/none/sheet?at=123456', `at ${DIGITS} 5 digits.`],
  ['/games/none/sheet?at=1&at=123456', `at ${DIGITS} 5 digits.`],
  [`/analysis?lines=${Array(21).fill('0A').join('.')}`, 'lines may list at most 20 entries.'],
  [`/learn/kalah/drill?set=1&answers=1${'-1'.repeat(10)}`, 'answers may list at most 10 entries.'],
  [`/players?name=${'a'.repeat(201)}`, 'name may have at most 200 characters.'],
  [`/puzzles/1?pits=${'1'.repeat(41)}`, 'pits may have at most 40 characters.'],
  [`/qr.svg?path=/${'a'.repeat(600)}`, 'path may have at most 600 characters.'],
  [`/puzzles/1?pits=${'x'.repeat(41)}`, 'pits is malformed.'],
])('a field that is past a limit names it (%#)', async (address, message) => {
  const { player } = await openSite();
  expect(await player.get(address)).toMatchObject({
    status: 400,
    text: expect.stringContaining(message),
  });
});

test('the limit itself is allowed', async () => {
  const { player } = await openSite();
  for (const address of [
    '/learn/kalah/worksheet?set=999999999',
    `/qr.svg?path=/${'a'.repeat(599)}`,
  ]) {
    expect((await player.get(address)).status).toBe(200);
  }
});
