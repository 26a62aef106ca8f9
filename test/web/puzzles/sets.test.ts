import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { THEMES } from '../../../server/exercises/puzzles/themes.ts';
import { GAMES } from '../../../server/games/games.ts';
import { hasSets, puzzleById, puzzleSet } from '../../../server/services/puzzles/shipped.ts';
import { dataOn, has, playOn, pressOn } from '../../support/course.ts';
import { solutionOf } from '../../support/puzzles.ts';
import { openSite } from '../../support/site.ts';

const idsOn = ({ body }) => [...body.matchAll(/data-puzzle="(\w+)"/g)].map(([, id]) => id);
const SET = '/puzzles/set?game=oware&level=1&set=7';

test('an address gives the same ten in every release', () => {
  const hashOf = (games) => {
    const choices = games.flatMap((game) =>
      [undefined, ...THEMES].flatMap((theme) => [1, 2, 3].map((level) => ({ game, theme, level }))),
    );
    const ids = choices
      .filter(hasSets)
      .flatMap((choice) => [0, 1, 999_999_999].flatMap((set) => puzzleSet(choice, set)))
      .map(({ id }) => id);
    return createHash('sha256').update(ids.join()).digest('hex').slice(0, 16);
  };
  expect(hashOf(GAMES.slice(0, 5))).toBe('14bbb1025a888265');
  expect(hashOf(GAMES.slice(5))).toBe('7d6b2891d3455b13');
});

test('a set is scored by first tries, ends in a slip, and leaves a rating and the database alone', async () => {
  const { player, dump } = await openSite();
  await player.submit('/puzzles/eda84d77', { show: 'solution' });
  const [ids, before] = [idsOn(await player.get(`${SET}&print=on`)), dump()];
  expect(new Set(ids).size).toBe(10);
  let page = await player.get(SET);
  for (const [index, id] of ids.entries()) {
    expect([dataOn(page, 'puzzle'), /rating/i.test(page.text)]).toEqual([id, false]);
    const pits = solutionOf(id);
    if (index === 2) {
      const wrong = await playOn(
        player,
        page,
        page.board.playable.find((pit) => pit !== pits[0]),
      );
      page = await pressOn(player, wrong, 'again');
    }
    if (index === 5) page = await pressOn(player, page, 'solution');
    while (!has(page, 'next')) page = await playOn(player, page, pits.shift());
    page = await pressOn(player, page, 'next');
  }
  expect(page.text).toContain(
    'Oware puzzles · Easy · set 7 Score: 8 out of 10 Missed: questions 3 and 6',
  );
  expect(/<input id="slip-name"[^>]*>/.exec(page.body)[0]).not.toContain('name=');
  expect(dataOn(await pressOn(player, page, 'restart'), 'puzzle')).toBe(ids[0]);
  expect(dump()).toEqual(before);
});

test('For teachers offers exactly the choices that have ten, each of its theme', async () => {
  const { player } = await openSite();
  for (const { id } of GAMES) {
    const { body } = await player.get(`/learn/teachers?game=${id}`);
    for (const theme of THEMES) {
      for (const level of [1, 2, 3]) {
        const path = `/puzzles/set?game=${id}&theme=${theme}&level=${level}&set=1&print=on`;
        const sheet = await player.get(path);
        const offered = body.includes(path.replaceAll('&', '&amp;'));
        const ofTheme = idsOn(sheet).filter((each) => puzzleById(each).themes.includes(theme));
        expect([sheet.status, ofTheme.length], path).toEqual(offered ? [200, 10] : [404, 0]);
      }
    }
  }
  expect(player.cookie).toBe('');
});

test('with no number a set gets one, and a bad field is named', async () => {
  const { player } = await openSite();
  expect((await player.get('/puzzles/set?game=kalah&level=2&print=on')).headers.location).toMatch(
    /level=2&set=\d+&print=on$/,
  );
  expect((await player.get('/puzzles/set?level=4&set=1')).text).toContain(
    'level must be from 1 to 3',
  );
  expect((await player.get(`${SET}&marks=12`)).status).toBe(400);
});
