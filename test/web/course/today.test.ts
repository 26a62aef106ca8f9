import { expect, test } from 'vitest';
import { bestPitOf } from '../../../server/exercises/course/exercise.ts';
import { pathOf } from '../../../server/exercises/course/syllabus.ts';
import { GAMES } from '../../../server/games/games.ts';
import { kalah } from '../../../server/games/kalah.ts';
import { exercisesOf } from '../../../server/services/course/shipped.ts';
import { textOf } from '../../support/client.js';
import { openSite } from '../../support/site.ts';

const todayOf = ({ body }) => textOf(/<section id="today".*?<\/section>/s.exec(body)[0]);

test.each(GAMES)('$name’s units hold its whole path, in order', async (game) => {
  const { player } = await openSite();
  const { body } = await player.get(`/learn/${game.id}/course`);
  expect(body.match(/(?<=data-step=")[\w-]+/g)).toEqual(pathOf(game));
  expect(body.match(/<header>\s*<svg class="picture\b/g).length).toBeGreaterThan(1);
});

test('Learn shows how a lesson went, and Today what has come back', async () => {
  const { player, db } = await openSite();
  expect(todayOf(await player.get('/learn'))).toBe(
    'Today Daily puzzle Solve it to start a streak The rules, on small boards Next lesson',
  );
  const [first, second] = exercisesOf(kalah).filter(
    ({ lesson, role }) => lesson === 'guard' && role === 'exercise',
  );
  const path = '/learn/kalah/course/guard';
  await player.submit(path, { exercise: first.id, pit: bestPitOf(first) });
  await player.submit(path, { exercise: second.id, pit: second.costs.findIndex(Boolean) + 1 });
  db.exec('UPDATE practice SET due = due - 1');
  const page = await player.get('/learn/kalah/course');
  expect(page.text.match(/\w+ \d of \d right/g)).toEqual(['pits 1 of 6 right']);
  expect(todayOf(page)).toContain('1 to try again');
});

test('after a game, the first thing that is not done today is offered', async () => {
  const { player, db } = await openSite();
  const offer = async () => {
    await player.start({});
    await player.move(1);
    return /class="result card".*?<a id="(\w+)" class="item"/s.exec(
      (await player.act('resign')).body,
    )[1];
  };
  expect(await offer()).toBe('daily');
  const day = Math.floor(Date.now() / 86_400_000);
  db.prepare('INSERT INTO dailies SELECT id, ?, ? FROM players').run(day, (day + 1) * 86_400_000);
  expect(await offer()).toBe('continue');
});
