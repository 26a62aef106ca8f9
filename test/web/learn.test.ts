import { expect, test } from 'vitest';
import { GAMES } from '../../server/rules/games.ts';
import { ringSize } from '../../server/rules/landing.ts';
import { drillQuestions } from '../../server/web/models/drill.ts';
import { openSite } from '../support/site.ts';

test.each([
  ['kalah', ['captured 6 seeds', 'go again', 'They took 6 leftover seeds', '25 of the 48']],
  ['oware', ['Awalé', 'captured 7 seeds', 'is a grand slam']],
  ['cross-wari', ['captured 5 seeds']],
  ['vai-lung-thlan', ['captured 3 seeds']],
  ['toguz-kumalak', ['Togyzqumalaq', 'captured 10 seeds', 'is now your tuzdyk']],
])('the diagrams in the help for %s show what its text says', async (game, phrases) => {
  const { text } = await (await openSite()).player.get(`/help/${game}`);
  for (const phrase of phrases) expect(text).toContain(phrase);
});

test('the lessons work the sum, and refuse a pit or count that the game lacks', async () => {
  const { player } = await openSite();
  expect((await player.get('/learn')).text).toMatch(
    /27 = 3 × 8 \+ 3.*Straight there654321 After one lap191817161514.*Ralf Gering/,
  );
  const { text } = await player.get('/learn/oware?pit=6&count=23');
  expect(text).toContain('lands in their pit 1');
  expect(text).toContain('2 whole laps, and 1 over. Pit 6 is skipped 2 times');
  expect(await player.get('/learn/oware?pit=7')).toMatchObject({
    status: 400,
    text: expect.stringContaining('pit must be from 1 to 6'),
  });
  expect(await player.get('/learn/oware?count=49')).toMatchObject({ status: 400 });
  expect(await player.get('/learn/chess')).toMatchObject({ status: 404 });
  expect(player.cookie).toBe('');
});

test.each(GAMES)('$name: a drill explains a wrong answer and ends with a score', async (game) => {
  const { player, visitor } = await openSite();
  const start = (await player.get(`/learn/${game.id}/drill`)).headers.location;
  expect((await player.get(start)).body).toBe((await visitor().get(start)).body);

  const drill = `/learn/${game.id}/drill?set=7`;
  const places = drillQuestions(game, 7).map(({ place }) => place);
  const wrong = (places[0] % ringSize(game)) + 1;
  expect((await player.get(`${drill}&answer=${wrong}`)).text).toMatch(
    /Not (your|their) .*\. \d+ [+−] \d+/,
  );
  expect((await player.get(`${drill}&answers=${wrong}&answer=${places[1]}`)).text).toContain(
    'Right.',
  );
  expect(
    (await player.get(`${drill}&answers=${[wrong, ...places.slice(1)].join('-')}`)).text,
  ).toContain('9 out of 10');
  expect((await player.get(`${drill}&answers=${places.join('-')}&answer=1`)).status).toBe(400);
});

test('a drill that a teacher has handed out never changes', () => {
  expect(
    drillQuestions(GAMES[0], 7)
      .map(({ pit, seeds }) => `${pit}+${seeds}`)
      .join(' '),
  ).toMatchInlineSnapshot(`"2+2 4+4 6+6 4+9 1+11 1+11 4+9 3+13 4+12 6+17"`);
});
