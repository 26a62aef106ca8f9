import { expect, test } from 'vitest';
import { dayIn } from '../../../server/services/games/dates.ts';
import { openSite } from '../../support/site.ts';
import { collection } from './samples.ts';

test.each([
  ['2026.05.13', '2026-05-13'],
  ['2026-5-3', '2026-05-03'],
  ['5/13/2026', '2026-05-13'],
  ['13.05.2026.', '2026-05-13'],
  ['5/6/2026', '2026-06-05'],
  ['Friday 29/2/2028, evening', '2028-02-29'],
  ['29.2.2026', undefined],
  ['13/13/2026', undefined],
  ['2026.13.05', undefined],
  ['2026.??.??', undefined],
  ['5/6/26', undefined],
])('%s is %s', (text, day) => expect(dayIn(text)).toBe(day));

test('the explorer files a game under its day, and refuses a day that does not exist', async () => {
  const { player } = await openSite();
  for (const date of ['5/13/2026', '2026.13.45'])
    await player.post('/import', { record: collection(1, `[Date "${date}"]`) });
  const explore = (filter) => player.get(`/analysis?game=oware&explore=on&${filter}`);
  const games = async (filter) =>
    Number(/data-games="(\d+)"/.exec((await explore(filter)).body)?.[1] ?? 0);
  expect([
    await games(''),
    await games('since=2026-05-13&until=2026-05-13'),
    await games('since=2026-05-14'),
  ]).toEqual([2, 1, 0]);
  for (const filter of ['since=2026-13-45', 'until=2026-02-29', 'since=1.2.2026']) {
    const { status, text } = await explore(filter);
    expect([status, text]).toEqual([
      400,
      expect.stringContaining(`${filter.slice(0, 5)} must be a day that exists`),
    ]);
  }
  expect((await player.get('/games?lang=ru')).text).toContain('2026.13.45');
});
