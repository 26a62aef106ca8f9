import { expect, test } from 'vitest';
import { GAMES } from '../../../server/games/games.ts';
import { hasFormula, landing, ringSize } from '../../../server/rules/landing.ts';
import { openSite } from '../../support/site.ts';

/** Where each place of the ring leads, by place. */
const linksOf = (body) =>
  new Map(
    [...body.matchAll(/id="place-(\d+)" href="([^"#]*)/g)].map(([, place, path]) => [
      Number(place),
      path.replaceAll('&amp;', '&'),
    ]),
  );

test('the clock’s page shows examples before symbols', async () => {
  const { text } = await (await openSite()).player.get('/learn?places=12');
  expect(text).toMatch(/14 steps end at 2.*4 seeds end in your pit 6.*14 ≡ 2/);
  expect(text).toMatch(
    /27 = 3 × 8 \+ 3.*Straight there654321 After one lap191817161514.*Ralf Gering/,
  );
});

test('the clock has 3 to 12 places, and a second press adds a lap', async () => {
  const { player } = await openSite();
  const { body, text } = await player.get('/learn?places=5&count=7');
  expect(text).toMatch(/7 steps end at 2\. 7 = 1 × 5 \+ 2 .* 1 whole lap, and 2 over\./);
  expect([...linksOf(body).values()].map((path) => path.split('count=')[1]).join()).toBe(
    '1,12,3,4,5',
  );
  expect((await player.get('/learn?places=3&count=60')).text).toContain('60 steps end at 3');
  for (const query of ['places=2', 'places=13', 'count=0', 'count=61']) {
    const text = expect.stringContaining(`${query.split('=')[0]} must be from`);
    expect(await player.get(`/learn?${query}`)).toMatchObject({ status: 400, text });
  }
});

test.each([
  ['from=9&count=5', 2, '9 + 5 = 14 start at 9, and go 5 on 14 − 12 = 2 one lap is 12 places'],
  ['from=3&count=-5', 10, '3 − 5 = −2 start at 3, and go 5 back −2 + 12 = 10 one lap is 12'],
  ['from=9', 11, '14 = 1 × 12 + 2 1 lap of 12 places, and a remainder of 2 9 + 2 = 11'],
  ['places=8&count=19', 3, '0 + 3 = 3 the 8 at the top counts as 0'],
  ['places=5&count=-10', 5, '10 steps back from 5 end at 5'],
])('the clock with %s ends at %i', async (query, place, working) => {
  const { body, text } = await (await openSite()).player.get(`/learn?${query}`);
  expect(body).toContain(`id="answer" data-place="${place}"`);
  expect(text).toContain(working);
});

test('a press on the clock keeps its start and its direction', async () => {
  const { body } = await (await openSite()).player.get('/learn?places=4&from=3&count=-2');
  expect([...linksOf(body).values()]).toEqual(
    [-6, -1, -4, -3].map((count) => `/learn?places=4&from=3&count=${count}`),
  );
});

test('the clock refuses a start or a count that it lacks, and names the limit', async () => {
  const { player } = await openSite();
  for (const [query, cause] of [
    ['from=0', 'from must be from 1 to 12'],
    ['places=5&from=6', 'from must be from 1 to 5'],
    ['from=-1', 'from must be a whole number'],
    ['count=1&count=2', 'count is given more than once'],
    ...['-61', '-0', '1.5', '0x3', 'x'].map((count) => [
      `count=${count}`,
      'count must be from 1 to 60, or from -1 to -60',
    ]),
  ]) {
    const text = expect.stringContaining(cause);
    expect(await player.get(`/learn?${query}`), query).toMatchObject({ status: 400, text });
  }
});

test('the lessons work the sum, and refuse a pit or count that the game lacks', async () => {
  const { player } = await openSite();
  const { text } = await player.get('/learn/oware?pit=6&count=23');
  expect(text).toMatch(/Their pit 1 6 \+ 23 .*lands in their pit 1/);
  expect(text).toContain('2 whole laps, and 1 over. Pit 6 is skipped 2 times');
  expect(text).toContain('Ralf Gering');
  expect(await player.get('/learn/oware?pit=7')).toMatchObject({
    status: 400,
    text: expect.stringContaining('pit must be from 1 to 6'),
  });
  expect(await player.get('/learn/oware?count=49')).toMatchObject({ status: 400 });
  expect(await player.get('/learn/chess')).toMatchObject({ status: 404 });
  expect(player.cookie).toBe('');
});

test.each(GAMES.filter(hasFormula))(
  '$name: a press on the ring counts round to that place',
  async (game) => {
    const { player } = await openSite();
    const links = linksOf((await player.get(`/learn/${game.id}?pit=2&count=1`)).body);
    expect(links.size).toBe(ringSize(game) - (game.ring.skipsOrigin ? 1 : 0));
    for (const [place, path] of links) {
      const count = Number(path.split('count=')[1]);
      expect(landing(game, 2, count).place).toBe(place);
      const { body } = await player.get(path, { 'hx-request': 'true' });
      expect(body.match(/<g><circle/g)).toHaveLength(count);
      expect(body).not.toMatch(/NaN|Infinity|<html/);
    }
  },
);
