import { expect, test } from 'vitest';
import { GAMES } from '../../server/games/games.ts';
import { Match } from '../../server/rules/match.ts';
import { formatPosition } from '../../server/rules/notation.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import { read } from '../records/reading.ts';
import { visit } from '../support/browser.ts';

/** What the import form gets when part of a page is copied and pasted into it. */
async function pasted(page, path, selector) {
  await page.goto(path);
  await page.evaluate(
    (part) => getSelection().selectAllChildren(document.querySelector(part)),
    selector,
  );
  await page.keyboard.press('Control+c');
  await page.goto('/import');
  await page.focus('textarea');
  await page.keyboard.press('Control+v');
  return page.inputValue('textarea');
}

/** A game with captures in it. */
function played(game, length) {
  const match = new Match(makeSetup(game, { seeds: game.seedChoices.at(-1) }));
  while (match.moves.length < length && !match.over) {
    const pits = match.legalPits();
    match.play(pits[(match.moves.length * 7) % pits.length]);
  }
  return match;
}

const recordOf = ({ game, setup, letters }) =>
  `[Variant "${game.variant}"] [FEN "${formatPosition(setup.start)}"] ${[...letters].join(' ')}`;

test('the list beside a game pastes back in, in every game', async () => {
  const { page, player } = await visit({ game: {}, viewport: { width: 1280, height: 800 } });
  for (const game of GAMES) {
    const match = played(game, 30);
    const { id } = (await player.upload('/import', { record: recordOf(match) })).board;
    const text = await pasted(page, `/games/${id}`, '#moves');
    expect(text).toMatch(game.twoDigitMoves ? /\d\d/ : /●/);
    const { setup, letters } = read(text).match;
    expect([setup, letters]).toEqual([match.setup, match.letters]);
  }

  // The list of a long game has only its last moves.
  const long = played(GAMES[4], 45);
  const { id } = (await player.upload('/import', { record: recordOf(long) })).board;
  const { match } = read(await pasted(page, `/games/${id}`, '.lines'));
  expect([match.letters, match.position]).toEqual([long.letters.slice(5), long.position]);
  await page.goto(`/games/${id}`);
  expect(await page.getAttribute('#earlier', 'href')).toBe(`/games/${id}/study?at=0`);
});

test('the study board’s list pastes back in, with its comments, variations and grades', async () => {
  const { page, player } = await visit({ game: {}, viewport: { width: 1280, height: 800 } });
  const branched =
    '[Variant "Kalah"] 1. B c f 2. C {a bad face, 3} (D a) a 3. B b 4. E f b (a) (4... b 5. F)';
  for (const record of [...GAMES.map((game) => recordOf(played(game, 30))), branched]) {
    const { id } = (await player.upload('/import', { record })).board;
    const [copy, whole] = [read(await pasted(page, `/games/${id}/study`, '#tree')), read(record)];
    expect([copy.match.setup, copy.match.letters, copy.notes, whole.notices]).toEqual([
      whole.match.setup,
      whole.match.letters,
      whole.notes,
      [],
    ]);
  }

  const { id } = player.board;
  await player.post(`/games/${id}/review`);
  await expect
    .poll(async () => (await player.get(`/games/${id}/review`)).body)
    .toContain('data-state="complete"');
  const graded = await pasted(page, `/games/${id}/study?at=1`, '#tree');
  expect([/[★✗?]/.test(graded), read(graded).match.letters]).toEqual([true, 'BcfCaBbEfb']);
});
