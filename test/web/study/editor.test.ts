import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';

const fieldsOf = (counts) =>
  counts
    .split(' ')
    .map((count, slot) => `c${slot}=${count}`)
    .join('&');
const boxesOf = ({ body }) =>
  [...body.matchAll(/name="c(\d+)" value="([^"]*)"/g)]
    .sort((a, b) => a[1] - b[1])
    .map(([, , count]) => count)
    .join(' ');

const SIX = '1 2 3 4 5 6 6 5 4 3 2 1 7 8';
const NINE = '1 2 x 4 5 6 7 8 9 9 8 7 6 5 4 3 2 1 20 30';

test.each([
  ['kalah', SIX, 'oware', SIX],
  ['kalah', SIX, 'toguz-kumalak', '1 2 3 4 5 6 0 0 0 6 5 4 3 2 1 0 0 0 7 8'],
  ['toguz-kumalak', NINE, 'kalah', '1 2 0 4 5 6 9 8 7 6 5 4 20 30'],
  ['toguz-kumalak', NINE, 'toguz-kumalak', NINE],
  ['kalah', `${'4 '.repeat(12)}0 0`, 'toguz-kumalak', `${'9 '.repeat(18)}0 0`],
])('from %s with %s, choosing %s keeps the counts that fit', async (game, counts, to, kept) => {
  const { player } = await openSite();
  const page = await player.get(`/analysis?game=${game}&${fieldsOf(counts)}&turn=N&to=${to}`);
  expect([page.status, boxesOf(page)]).toEqual([200, kept]);
  expect(page.body).toMatch(new RegExp(`name="game" value="${to}".*value="N" checked`, 's'));
});

test('choosing the game keeps a pasted position, and drops a house rule that it lacks', async () => {
  const { player } = await openSite();
  const { body } = await player.get('/analysis?turn=S&paste=1-2-3&capture=empty&to=oware');
  expect([body.includes('value="1-2-3"'), body.includes('name="capture"')]).toEqual([true, false]);
});

test.each([
  ['kalah', 'c2=4.', '"4." is not a number of seeds. Check South’s pit 3.', [2]],
  ['kalah', 'c7=4-4', 'Check North’s pit 2.', [7]],
  ['kalah', 'c6=x', 'Check North’s pit 1.', [6]],
  ['kalah', 'c0=38&c10=47', 'It has 85. The fullest is North’s pit 5.', [10]],
  ['toguz-kumalak', 'c19=x', 'Check North’s store.', [19]],
  ['toguz-kumalak', 'c1=x&c17=x', 'where none may be. Check North’s pit 9.', [17]],
  ['toguz-kumalak', 'c1=x&x0=c4&c9=x', 'Check South’s pit 2 and South’s pit 5.', [1, 4]],
  ['toguz-kumalak', 'x0=c2&x1=c11', 'Check South’s pit 3 and North’s pit 3.', [2, 11]],
  ['toguz-kumalak', 'c11=?&lang=ru', 'Проверьте: отау 3 (Север).', [11]],
])('in %s, %s is refused with its pit named and ringed', async (game, counts, told, slots) => {
  const { player } = await openSite();
  const { status, text, body } = await player.get(`/analysis?game=${game}&turn=S&${counts}`);
  const ringed = [...body.matchAll(/ wrong" data-slot="(\d+)"/g)].map(([, slot]) => Number(slot));
  expect([status, text, ringed]).toEqual([400, expect.stringContaining(told), slots]);
});

test('each box has a number keyboard and a name of its own, in every language', async () => {
  const { player } = await openSite();
  for (const lang of ['en', 'pt', 'es', 'fr', 'ru', 'kk', 'tr', 'id']) {
    const { body } = await player.get(`/analysis?edit=on&lang=${lang}`);
    expect(new Set(body.match(/aria-label="[^"]*" inputmode="numeric"/g)).size, lang).toBe(14);
  }
});
