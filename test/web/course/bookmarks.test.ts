import { expect, test } from 'vitest';
import { bestPitOf } from '../../../server/exercises/course/exercise.ts';
import { solversMoves } from '../../../server/exercises/goal.ts';
import { playSolution } from '../../../server/exercises/prover.ts';
import { matchOf } from '../../../server/exercises/puzzles/puzzle.ts';
import { kalah } from '../../../server/games/kalah.ts';
import { oware } from '../../../server/games/oware.ts';
import { endingsOf, exercisesOf } from '../../../server/services/course/shipped.ts';
import { has, playOn, pressOn } from '../../support/course.ts';
import { setClock } from '../../support/puzzles.ts';
import { openSite } from '../../support/site.ts';
import { codeFor } from '../../support/you.ts';

const linkOn = ({ body }, name) =>
  new RegExp(`href="([^"]*)"[^>]*><svg(?:(?!</a>).)*</svg>${name}</a>`).exec(body)[1];
const onward = async (player) =>
  /id="continue"[^>]*href="([^"]*)"/.exec((await player.get('/learn')).body)[1];

/** Takes a lesson as far as one of its steps. */
async function take(player, lesson, steps) {
  let page = await player.get(lesson);
  for (let step = 1; step < steps; step++) {
    if (has(page, 'solution')) page = await pressOn(player, page, 'solution');
    page = await pressOn(player, page, 'next');
  }
  return page;
}

test('Learn returns to the course that was taken last, and Continue to the step that was left', async () => {
  const { player } = await openSite();
  const left = await take(player, '/learn/oware/course/guard', 7);
  expect(linkOn(await player.get('/?game=kalah'), 'Learn')).toBe('/learn/oware/course');
  expect(linkOn(await player.get('/learn/kalah'), 'Learn')).toBe('/learn/kalah/course');
  expect(await onward(player)).toBe('/learn/oware/course/guard?step=7');
  expect((await pressOn(player, await player.get('/learn'), 'continue')).board).toEqual(left.board);

  await player.get('/learn/kalah/course/spoil');
  await player.request('HEAD', '/learn/kalah/course/spoil?step=3');
  expect(await onward(player)).toBe('/learn/oware/course/guard?step=7');
  await player.get('/tutorial/cross-wari?step=3');
  expect(await onward(player)).toBe('/tutorial/cross-wari?step=3');
  for (const each of exercisesOf(oware).filter(
    ({ lesson, role }) => lesson === 'guard' && role !== 'example',
  ))
    await player.submit('/learn/oware/course/guard', { exercise: each.id, pit: bestPitOf(each) });
  await player.get('/learn/oware/course/guard?step=9');
  expect(await onward(player)).toBe('/learn/oware/course/capture');
});

test('a lesson opens while nothing can be saved', async () => {
  const { player, db } = await openSite();
  await player.get('/');
  db.pragma('query_only = ON');
  expect((await player.get('/learn/oware/course/guard?step=2')).status).toBe(200);
  db.pragma('query_only = OFF');
});

test('the later of two bookmarks comes along with a code', async () => {
  const { player, visitor } = await openSite();
  const [code, phone] = [await codeFor(player), visitor()];
  setClock('2027-03-01T12:00Z');
  await take(player, '/learn/oware/course/guard', 8);
  setClock('2027-03-02T12:00Z');
  await take(phone, '/learn/oware/course/guard', 6);
  await phone.submit('/you/recover', { code });
  expect(await onward(player)).toBe('/learn/oware/course/guard?step=6');
});

test('an ending that was won, and is later thrown away, comes back the next day', async () => {
  const { player } = await openSite();
  const [ending] = endingsOf(kalah);
  const open = () => player.get('/learn/kalah/endings?number=1');
  const match = matchOf(ending);
  playSolution(match, ending.goal);
  const pits = solversMoves(match).map(({ pit }) => pit);
  setClock('2027-03-01T12:00Z');
  let page = await open();
  for (const pit of pits) page = await playOn(player, page, pit);
  setClock('2027-03-09T12:00Z');
  expect((await player.get('/puzzles/mistakes')).status).toBe(200);

  page = await open();
  const wrong = await playOn(
    player,
    page,
    page.board.playable.find((pit) => pit !== pits[0]),
  );
  expect(wrong.board.note).toContain('lets the win go');
  setClock('2027-03-10T00:00Z');
  expect((await player.get('/puzzles/mistakes')).headers.location).toBe(
    '/learn/kalah/endings?number=1&again=on',
  );
});
