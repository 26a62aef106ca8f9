import { expect, test } from 'vitest';
import { openSite } from '../../support/site.ts';

const starred = ({ body }) =>
  [...body.matchAll(/class="pit[^"]* best" data-slot="(\d+)"/g)].map((found) => found[1]);

test('first the best pit and why, then every value; position and version stay', async () => {
  const { player } = await openSite({ thinkMs: 5000 });
  const { board } = await player.start({ position: '0-0-3-1-0-1-5-0-0-1-1-1-10-10-S' });
  const first = await player.act('hint');
  expect(first.board).toMatchObject({ position: board.position, version: board.version });
  expect(first.board.note).toBe(
    'Hint: pit 6. Playing pits 6 and 3 captures 6 seeds. Lesson: Seeing a capture',
  );
  expect(first.body).toMatch(
    /id="standing">[^<]*Arrow: your pit 3 ends in pit 6 of the same row\./,
  );
  expect(starred(first)).toEqual(['5']);
  const second = await player.act('hint');
  expect(second.board.note.match(/Pit \d: (wins|loses) by \d+ with best play/g)).toHaveLength(3);
  expect((await player.get('/')).board.note).toBe(second.board.note);
  expect((await player.move(6)).board.note).not.toContain('best');
});

test('the page’s Hint says what to look at before it gives the pit away', async () => {
  const { player, rows } = await openSite({ thinkMs: 5000 });
  const { body } = await player.start({ position: '1-0-0-6-0-0-0-1-0-0-0-1-20-19-S' });
  expect(body).toMatch(/name="gently" value="on">\s*<button id="hint"/);
  const press = () => player.act('hint', { gently: 'on' });
  const [look, pit, values] = [await press(), await press(), await press()];
  expect(look.board.note).toMatch(/^Hint: Before you move, look at what the other side could/);
  expect([look, pit].map(starred)).toEqual([[], ['3']]);
  expect(pit.board.note).toMatch(
    /^Hint: pit 4\. Compare it with pit 1\. After pit 1, Medium can capture 7 seeds/,
  );
  expect([values.board.note.includes('best play'), rows('games')[0].hinted]).toEqual([true, 1]);
});

test('an estimate is never shown as proven', async () => {
  const { player } = await openSite();
  await player.start({ game: 'toguz-kumalak' });
  await player.act('hint');
  const { note } = (await player.act('hint')).board;
  expect(note.match(/Pit \d: about/g)).toHaveLength(9);
  expect(note).not.toContain('best play');
});

test('one position gets one answer: at each press, for another player, and on the study board', async () => {
  // Long enough that waiting for the worker to start does not hurry the search.
  const { player, visitor } = await openSite({ thinkMs: 300 });
  await visitor().get('/analysis?analyse=1');
  const position = '7-7-7-6-6-0-7-7-0-8-8-7-1-1-S';
  const friend = visitor();
  await Promise.all([player.start({ position }), friend.start({ position })]);
  const answers = [
    ...(await Promise.all([player.act('hint'), friend.act('hint')])),
    await player.act('hint'),
    await visitor().get(`/analysis?position=${position}&analyse=1`),
  ].map(starred);
  expect(answers[0]).toHaveLength(1);
  expect(answers).toEqual(Array(4).fill(answers[0]));
});

test('a hint does not promise safety from a capture that extra moves bring', async () => {
  const { player } = await openSite({ thinkMs: 2000 });
  await player.start({ position: '2-5-0-1-0-2-5-2-3-0-1-5-8-2-S' });
  expect((await player.act('hint')).board.note).toMatch(
    /^Hint: pit \d\. The best line goes like this\. You: pit \d/,
  );
});
