import { expect, test } from 'vitest';
import { gameById } from '../../../server/games/games.ts';
import { tellSum } from '../../../server/web/board/sums.ts';
import { ENGLISH } from '../../../server/words/words.ts';
import { openSite } from '../../support/site.ts';
import { vectors } from '../../support/vectors.js';

test('the note explains whatever a newcomer might take for a bug', async () => {
  const { player } = await openSite();
  const words = {
    capture: /captured \d+ seed/,
    'empty-opposite': /Nothing opposite/,
    'grand-slam': /grand slam, which captures nothing/,
    pass: /had no seeds and had to pass/,
    tuzdyk: /is now Player \d’s tuzdyk/,
    'no-tuzdyk-second': /only one tuzdyk/,
    'no-tuzdyk-ninth': /pit 9 can never/,
    'no-tuzdyk-mirrored': /may not share a pit number/,
    'cannot-feed': /could not feed/,
    majority: /more than half.* wins \d+–\d+/,
  };
  for (const [about, pattern] of Object.entries(words)) {
    const rows = vectors('moves').filter((row) => row.about.split(' ').includes(about));
    for (const { game, position, pit, capture = '', leftovers = '' } of [rows[0], rows.at(-1)]) {
      await player.start({ game, position, capture, leftovers, opponent: 'human' });
      expect((await player.move(pit)).board.note).toMatch(pattern);
    }
  }
  const { game, moves } = vectors('games').find((row) => row.about === 'repetition');
  expect((await player.post('/import', { game, record: moves })).board.note).toContain(
    'by repetition',
  );
});

test.each([
  ['4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', 3, 'Player 1 played pit 3. Last seed in the store: go again.'],
  [
    '0-0-0-0-0-1-2-0-1-0-3-0-24-17-S',
    6,
    'Player 1 played pit 6. A row is empty. Player 2 took 6 leftover seeds. Player 1 wins 25–23.',
  ],
  [
    '1-0-0-0-0-2-1-1-1-1-5-1-20-15-S',
    1,
    'Player 1 played pit 1 and captured 6 seeds. Player 1 has more than half of the seeds and cannot be caught.',
  ],
])('in Kalah, %s pit %i', async (position, pit, note) => {
  const { player } = await openSite();
  await player.start({ position, opponent: 'human' });
  expect((await player.move(pit)).board.note).toBe(note);
});

test('a pit that does not feed is barred, and says why', async () => {
  const { player } = await openSite();
  const { board } = await player.start({
    game: 'oware',
    position: '1-1-0-0-0-3-0-0-0-0-0-0-20-20-S',
  });
  expect(board).toMatchObject({
    playable: [6],
    note: expect.stringContaining('You must feed the empty row, so pits 1 and 2 are barred'),
  });
  expect(await player.move(1)).toMatchObject({
    status: 422,
    text: expect.stringContaining('must be fed'),
  });
});

test('labels carry the owner, the count, the direction, the parity, the tuzdyk and what lies opposite', async () => {
  const { player } = await openSite();
  const crossWari = await player.start({
    game: 'cross-wari',
    position: '3-4-4-4-4-4-4-4-4-4-4-4-0-0-S',
  });
  expect(crossWari.body).toContain('aria-label="Your pit 1, 3 seeds, sows clockwise, 4 opposite"');
  expect(crossWari.body).toContain(
    'aria-label="Medium’s pit 2, 4 seeds, sows anticlockwise, 4 opposite"',
  );
  const toguz = await player.start({
    game: 'toguz-kumalak',
    position: `x-${'9-'.repeat(17)}0-9-S`,
  });
  expect(toguz.body).toContain('aria-label="Your pit 1, 0 seeds, Medium’s tuzdyk, 9 opposite"');
  expect(toguz.body).toContain('aria-label="Your pit 2, 9 seeds, odd, 9 opposite"');
});

test.each([
  ['kalah', 3, 4, 'Your store', ['3 + 4 = 7']],
  ['kalah', 6, 4, 'Their pit 3', ['6 + 4 = 10', '10 − 7 on your side = 3']],
  ['kalah', 6, 9, 'Your pit 2', ['6 + 9 = 15', '15 − a lap of 13 = 2']],
  [
    'oware',
    6,
    23,
    'Their pit 1',
    ['6 + 23 + 2 skipped = 31', '31 − 2 laps of 12 = 7', '7 − 6 on your side = 1'],
  ],
  [
    'cross-wari',
    3,
    5,
    'Their pit 4',
    ['3 − 5 = −2', '−2 + a lap of 12 = 10', '10 − 6 on your side = 4'],
  ],
  ['vai-lung-thlan', 1, 5, 'Your pit 6', ['1 + 5 = 6']],
  ['toguz-kumalak', 7, 9, 'Their pit 6', ['7 + 9 − 1 left behind = 15', '15 − 9 on your side = 6']],
  ['toguz-kumalak', 9, 1, 'Their pit 1', ['9 + 1 = 10', '10 − 9 on your side = 1']],
])(
  '%s, pit %i with %i: the answer, then sums that cannot wrap',
  (game, pit, seeds, place, sums) => {
    const working = sums.map((sum) => sum.replaceAll(' ', '\u00a0')).join(', then ');
    expect(tellSum(ENGLISH, gameById(game), pit, seeds)).toBe(`${place} (${working}).`);
  },
);

test('the preview of an avalanche names the place that it marks', async () => {
  const { player } = await openSite();
  await player.post('/options', { preview: 'on' });
  const position = '1-1-0-0-0-0-1-0-0-0-0-0-0-0-S';
  expect((await player.start({ position, capture: 'avalanche' })).body).toContain(
    'data-lands="3" title="Your pit 4. Sows on once."',
  );
});

test('the preview is off at first, and then comes with the fragment', async () => {
  const { player } = await openSite();
  expect((await player.start({})).body).not.toContain('data-lands');
  await player.post('/options', { preview: 'on' });
  expect((await player.start({})).body).toMatch(
    /data-lands="12" title="Your store \(3.\+.4.=.7\)\. Go again\."/,
  );
});

test('a capture and an extra move are shown on the board, and the moves are listed by pit number', async () => {
  const { player } = await openSite();
  await player.start({ position: '1-0-0-0-0-1-1-1-1-1-5-1-0-0-S', opponent: 'human' });
  expect((await player.move(6)).body).toMatch(
    /data-slot="12"(?:(?!data-slot).)*data-mark="Go again"/s,
  );
  const { body, board } = await player.move(1);
  expect(JSON.parse(board.steps)).toContainEqual(['flash', 12, '+6']);
  expect(body).toMatch(/value="1">6&nbsp;<\/button><button [^>]*value="2">1 ●6&nbsp;</);
});
