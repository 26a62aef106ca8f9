import { expect, test } from 'vitest';
import { bestPitOf } from '../../../server/exercises/course/exercise.ts';
import { pathOf, syllabusOf } from '../../../server/exercises/course/syllabus.ts';
import { GAMES } from '../../../server/games/games.ts';
import { kalah } from '../../../server/games/kalah.ts';
import { everyExerciseOf, exercisesOf } from '../../../server/services/course/shipped.ts';
import { dataOn, has, playOn, pressOn } from '../../support/course.ts';
import { setClock } from '../../support/puzzles.ts';
import { openSite } from '../../support/site.ts';
import { codeFor } from '../../support/you.ts';

const exerciseOn = (page) =>
  GAMES.flatMap(exercisesOf).find(({ id }) => id === dataOn(page, 'exercise'));
const wrongPit = (page) => page.board.playable.find((pit) => pit !== bestPitOf(exerciseOn(page)));
const ticksOn = ({ body }) => body.match(/<li data-step="[\w-]+" data-done/g)?.length ?? 0;
const upNext = ({ body }) =>
  /id="continue".*?<span>(.*?) </s.exec(body)?.[1] ?? /All done/.exec(body)[0];

/** From a lesson's first page to its exception's answer, with a wrong move first at as many questions as are `missed`. */
async function take(player, first, missed = 2) {
  let page = first;
  for (let board = 0; board < 2; board++) {
    expect(page.body).toContain('Arrow: ');
    const tries = await Promise.all(page.board.playable.map((pit) => playOn(player, page, pit)));
    const right = tries.filter(({ board }) => board.note.startsWith('Yes!'));
    expect(right).toHaveLength(1);
    page = await pressOn(player, right[0], 'next');
  }
  expect(exerciseOn(page).role).toBe('example');
  page = await playOn(player, page, bestPitOf(exerciseOn(page)));
  for (let asked = 0; asked < 6; asked++) {
    page = await pressOn(player, page, 'next');
    const exercise = exerciseOn(page);
    expect(exercise.role).toBe(asked < 5 ? 'exercise' : 'exception');
    if (asked === 5) expect(page.board.note).toMatch(/^Careful! .*pit \d.* a mistake\. \w/i);
    if (asked < missed) {
      const wrong = await playOn(player, page, wrongPit(page));
      expect(wrong.board.note).toMatch(/^Not that one\./);
      page = await pressOn(player, wrong, 'again');
    }
    page = await playOn(player, page, bestPitOf(exercise));
    expect(page.board.note).toMatch(/^Yes! [^→]*$/);
  }
  return page;
}

test.each(GAMES)('$name: Continue leads through every lesson, and each is ticked', async (game) => {
  const { player } = await openSite();
  const path = () => player.get(`/learn/${game.id}/course`);
  const basics = ['tutorial', 'counting'].filter((step) => pathOf(game).includes(step));
  for (const done of basics) await player.submit(`/learn/${game.id}/course`, { done });
  const lessons = pathOf(game).filter((step) => syllabusOf(game).some(({ id }) => id === step));
  for (const [index, id] of lessons.entries()) {
    const learn = await path();
    const last = await take(player, await pressOn(player, learn, 'continue'));
    expect([exerciseOn(last).lesson, ticksOn(learn)]).toEqual([id, index + basics.length]);
    const closing = await pressOn(player, last, 'done');
    expect(closing.text).toMatch(/Lesson complete 4 of 6 right To take to a real board ?\w/);
    expect(learn.text + closing.text).not.toMatch(/%|A program/);
  }
  expect(upNext(await path())).toMatch(pathOf(game).includes('endings') ? 'Endings' : 'All done');
});

test('Show me earns no tick, and fresh questions that are answered right then do', async () => {
  const { player } = await openSite();
  const lesson = '/learn/kalah/course/guard';
  for (let step = 4; step <= 9; step++) await player.submit(lesson, { step, show: 'solution' });
  for (let needed = 4; needed > 0; needed--) {
    const closing = await player.get(`${lesson}?done=on`);
    expect(closing.text).toContain(`Get ${needed > 1 ? needed : 'one'} more right`);
    expect(ticksOn(await player.get('/learn'))).toBe(0);
    const fresh = await pressOn(player, closing, 'practise');
    await playOn(player, fresh, bestPitOf(exerciseOn(fresh)));
  }
  expect((await player.get(`${lesson}?done=on`)).text).toContain('Lesson complete 4 of 10 right');
  expect(ticksOn(await player.get('/learn'))).toBe(1);
});

test('a first wrong answer gets a pointer on the board, and a second is told what the best pit does', async () => {
  const { player } = await openSite();
  const asked = await player.get('/learn/oware/course/guard?step=4');
  const [pit, best] = [wrongPit(asked), bestPitOf(exerciseOn(asked))];
  const first = await playOn(player, asked, pit);
  expect(first.board.note).toContain('count where their pits would end');
  expect(first.board.note).not.toContain(`After pit ${best}`);
  const again = await pressOn(player, first, 'again');
  expect([asked.body.includes('Arrow: '), again.body.includes('Arrow: ')]).toEqual([false, true]);
  expect((await playOn(player, again, pit)).board.note).toContain(`After pit ${best} they could`);
});

test('a retired exercise that is due still comes back, and every pit of it has an answer', async () => {
  const { player, db } = await openSite();
  const retired = GAMES.flatMap((game) => everyExerciseOf(game).slice(exercisesOf(game).length));
  expect(retired.length).toBeGreaterThan(0);
  for (const { game, lesson, id, costs } of retired) {
    const path = `/learn/${game.id}/course/${lesson}?exercise=${id}`;
    for (const [index, cost] of costs.entries()) {
      if (cost === null) continue;
      const { note } = (await player.get(`${path}&pit=${index + 1}`)).board;
      expect(note, path).toMatch(cost === 0 ? /^Yes! \w/ : /^Not that one\. \w/);
    }
  }
  const [{ game, lesson, id }] = retired;
  await player.submit(`/learn/${game.id}/course/${lesson}`, { exercise: id, show: 'solution' });
  db.exec('UPDATE practice SET due = due - 1');
  expect(dataOn(await player.follow(player.get('/puzzles/mistakes')), 'exercise')).toBe(id);
});

test('a lesson can be taken with no cookie, and only an answer stores anything', async () => {
  const { player, dump } = await openSite();
  const before = dump();
  for (const page of [
    '/learn',
    '/learn/kalah/course',
    '/learn/kalah/endings',
    '/learn/kalah/course/guard?step=4&pit=1',
  ]) {
    expect((await player.get(page)).status).toBe(200);
  }
  expect([player.cookie, dump()]).toEqual(['', before]);
  const { send } = player;
  player.send = ({ headers: { cookie: _, ...headers }, ...request }) =>
    send({ ...request, headers });
  await take(player, await player.get('/learn/kalah/course/guard'));
  const [first] = exercisesOf(kalah).filter(
    ({ lesson, role }) => lesson === 'guard' && role === 'practice',
  );
  let page = await player.get(`/learn/kalah/course/guard?exercise=${first.id}&show=solution`);
  const seen = new Set();
  for (let drawn = 0; drawn < 10; drawn++) {
    page = await pressOn(player, page, 'practise');
    seen.add(exerciseOn(page));
    page = await pressOn(player, page, 'solution');
  }
  expect([...seen].map(({ role }) => role)).toEqual(Array(10).fill('practice'));
});

test('more practice starts with what the player has not answered', async () => {
  const { player } = await openSite();
  const end = () => player.get('/learn/oware/course/attack?done=on');
  const first = await pressOn(player, await end(), 'practise');
  await playOn(player, first, wrongPit(first));
  expect(exerciseOn(await pressOn(player, await end(), 'practise'))).not.toBe(exerciseOn(first));
});

test('a newcomer starts with the tutorial, and someone who has played does not', async () => {
  const { player } = await openSite();
  const learn = await player.get('/learn');
  expect(upNext(learn)).toBe('The rules, on small boards');
  expect(learn.text).toMatch(/Daily puzzle.*Play rung 1.*Puzzle rating 600/);
  expect(learn.text).not.toMatch(/modulus|congruent/);
  expect((await pressOn(player, learn, 'clock')).text).toContain('congruent');
  await player.start({ seeds: 3 });
  await player.finish();
  expect([upNext(await player.get('/learn')), ticksOn(await player.get('/learn'))]).toEqual([
    'Using extra moves',
    0,
  ]);
});

test.each(['next', 'next-lesson'])('the tutorial’s last button #%s ticks it', async (id) => {
  const { player } = await openSite();
  await pressOn(player, await player.get('/tutorial/kalah?step=7&pit=2'), id);
  expect(ticksOn(await player.get('/learn/kalah/course'))).toBe(1);
});

test('ticks are downloaded, merged and deleted with the rest', async () => {
  const { player, visitor, rows } = await openSite();
  const phone = visitor();
  await take(player, await player.get('/learn/oware/course/guard'));
  await phone.submit('/learn/oware/course', { done: 'counting' });
  await phone.submit('/you/recover', { code: await codeFor(player) });
  expect(JSON.parse((await phone.get('/you/data')).body).ticks).toEqual([
    { game: 'oware', step: 'counting' },
    { game: 'oware', step: 'guard' },
  ]);
  await player.submit('/you/delete');
  expect([rows('ticks'), rows('practice')]).toEqual([[], []]);
});

test('a failed exercise, ending and puzzle come back the next day, and then less often', async () => {
  const { player } = await openSite();
  setClock('2027-01-01T12:00Z');
  const asked = await player.get('/learn/kalah/course/capture?step=5');
  await playOn(player, asked, wrongPit(asked));
  await player.submit('/learn/oware/endings', { number: 2, show: 'solution' });
  await player.submit('/puzzles/eda84d77', { show: 'solution' });
  const mistakes = () => player.follow(player.get('/puzzles/mistakes'));
  expect((await mistakes()).text).toContain('comes back in 12 hours');

  setClock('2027-01-02T12:00Z');
  expect((await player.get('/learn')).text).toContain('3 to try again');
  const came = [];
  for (
    let page = await mistakes();
    has(page, 'board');
    page = await pressOn(player, page, 'next')
  ) {
    const exercise = exerciseOn(page);
    came.push(exercise ? 'exercise' : dataOn(page, 'puzzle') || 'ending');
    page = await (exercise
      ? playOn(player, page, bestPitOf(exercise))
      : pressOn(player, page, 'solution'));
  }
  expect(came.sort()).toEqual(['eda84d77', 'ending', 'exercise']);
  setClock('2027-01-03T12:00Z');
  expect((await player.get('/learn')).text).toContain('2 to try again');
  setClock('2027-01-05T12:00Z');
  expect((await player.get('/learn')).text).toContain('3 to try again');
});

test('after a loss the review leads to a lesson, which ends with the player’s own position', async () => {
  const { player, visitor } = await openSite();
  await player.start({ opponent: 'hard', seeds: 3 });
  const { id, moves } = await player.finish();
  await player.post(`/games/${id}/review`);
  const review = () => player.get(`/games/${id}/review`);
  await expect.poll(async () => (await review()).body).toContain('data-state="complete"');
  const [, address, ply] = /href="([^"]*from=[\w-]+\.(\d+))"[^>]*id="lesson"/.exec(
    (await player.get(`/games/${id}/review?done=on`)).body,
  );
  const own = await pressOn(player, await take(player, await player.get(address)), 'next');
  expect([own.board.moves, own.board.note]).toEqual([
    moves.slice(0, Number(ply)),
    expect.stringContaining('You played pit'),
  ]);
  expect(has(await pressOn(player, own, 'solution'), 'done')).toBe(true);
  for (const page of ['/learn', '/games'])
    expect((await player.get(page)).body).toMatch(/id="work-on"(?:(?!<\/a>).)*\/course\/[\w-]+"/s);
  expect((await visitor().get(`${address}&step=10`)).status).toBe(303);
});

test.each([
  ['/learn/kalah/course/tuzdyk', 404, 'no such lesson'],
  ['/learn/kalah/course/guard?exercise=00000000', 404, 'no such lesson or exercise'],
  ['/learn/kalah/course/guard?step=11', 400, 'step must be from 1 to 10'],
  ['/learn/kalah/course/guard?step=4&pit=7', 400, 'pit must be from 1 to 6'],
  ['/learn/cross-wari/endings', 404, 'Not found'],
  ['/learn/kalah/endings?number=33', 400, 'number must be from 1 to 32'],
])('%s is refused', async (path, status, cause) => {
  const { player } = await openSite();
  expect(await player.get(path)).toMatchObject({ status, text: expect.stringContaining(cause) });
});

test('an empty pit is no answer', async () => {
  const { player, rows } = await openSite();
  const exercise = exercisesOf(kalah).find(
    ({ role, costs }) => role === 'practice' && costs.includes(null),
  );
  const page = await player.get(`/learn/kalah/course/${exercise.lesson}?exercise=${exercise.id}`);
  expect((await playOn(player, page, exercise.costs.indexOf(null) + 1)).board.note).toContain(
    'empty',
  );
  expect(rows('practice')).toEqual([]);
});

test('two threats are named one by one, since their sum could never be taken', async () => {
  const { player } = await openSite();
  const notes = [];
  for (const { id, costs } of exercisesOf(kalah).filter(
    ({ lesson, role }) => lesson === 'trap' && role !== 'example',
  )) {
    for (const pit of costs.flatMap((cost, index) => (cost ? index + 1 : []))) {
      const { note, position } = (
        await player.get(`/learn/kalah/course/trap?exercise=${id}&pit=${pit}`)
      ).board;
      const row = position.split('-').slice(0, 6).map(Number);
      const [, threats] = /ready, of ([^.]*)/.exec(note) ?? [];
      if (threats) notes.push(threats);
      // A capture takes one pit, the seed that lands, and at most one more from a lap.
      for (const seeds of threats?.match(/\d+/g) ?? [])
        expect(Number(seeds), note).toBeLessThanOrEqual(Math.max(...row) + 2);
    }
  }
  expect(notes.some((threats) => threats.includes(' and '))).toBe(true);
});
