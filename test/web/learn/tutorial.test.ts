import { expect, test } from 'vitest';
import { GAMES } from '../../../server/games/games.ts';
import { Match } from '../../../server/rules/match.ts';
import { formatPosition } from '../../../server/rules/notation.ts';
import { makeSetup } from '../../../server/rules/setup.ts';
import { openSite } from '../../support/site.ts';

const sown = ({ steps }) => steps[0][2];
const seedsOf = ({ before, pit }) => before.pits[pit - 1];
const taken = ({ steps }) => steps.find(([kind]) => kind === 'take')?.[1] ?? [];
const remarked = (remark) => (move) => move.remarks.includes(remark);
const goesAgain = ({ last, after }) => last === after.pits.length && after.turn === 0;
const relays = ({ steps }) => steps.filter(([kind]) => kind === 'sow').length > 1;
const wins = (reason) => (move) =>
  move.end?.reason === reason && move.after.stores[0] > move.after.stores[1];

/**
 * What each sentence says of the right move, in the plain rules' terms. A second entry is the trap
 * that the sentence warns of, which some wrong move must fall into.
 */
const CLAIMS = {
  sow: [(move) => move.captured === 0 && move.remarks.length === 0],
  star: [(move, star) => move.last === star && sown(move).every((slot) => slot < 12)],
  majority: [wins('majority')],
  'kalah.store': [(move) => sown(move).includes(12)],
  'kalah.again': [goesAgain],
  'kalah.capture': [(move) => move.before.pits[move.last] === 0 && move.captured > 1],
  'kalah.opposite': [(move) => move.captured > 1, remarked('nothing-opposite')],
  'kalah.lap': [(move) => move.captured > 0 && sown(move).includes(11) && move.last < 6],
  'kalah.end': [(move) => move.captured > 0 && wins('row-empty')(move)],
  'oware.capture': [(move) => move.last >= 6 && [2, 3].includes(move.captured)],
  'oware.run': [(move) => taken(move).length === 3, (move) => move.captured > 0],
  'oware.lap': [
    (move, star) => move.last === star && seedsOf(move) > 11,
    (move, star) => (move.pit - 1 + seedsOf(move)) % 12 === star,
  ],
  'oware.grand-slam': [(move) => move.captured > 0, remarked('grand-slam')],
  'oware.feed': [
    ({ before, after }) => !before.pits.slice(6).some(Boolean) && after.pits.slice(6).some(Boolean),
  ],
  'cross-wari.even': [(move, star) => move.last === star && seedsOf(move) % 2 === 0],
  'cross-wari.odd': [(move, star) => move.last === star && seedsOf(move) % 2 === 1],
  'vai-lung-thlan.capture': [(move) => move.captured === 1 && !move.before.pits[move.last]],
  'vai-lung-thlan.run': [(move) => taken(move).length === 3, (move) => move.captured > 0],
  'vai-lung-thlan.corner': [(move) => taken(move).includes(5) && taken(move).includes(6)],
  'vai-lung-thlan.pass': [(move) => move.captured > 0 && move.after.turn === 0 && !move.end],
  'vai-lung-thlan.end': [wins('cleared')],
  'toguz-kumalak.first': [
    (move, star) => move.last === star && sown(move)[0] === move.pit - 1,
    (move, star) => move.last === star - 1,
  ],
  'toguz-kumalak.single': [(move, star) => move.last === star && seedsOf(move) === 1],
  'toguz-kumalak.capture': [(move) => move.captured > 0 && move.captured % 2 === 0],
  'toguz-kumalak.tuzdyk': [(move) => move.after.tuzdyks[0] === move.last],
  'toguz-kumalak.collect': [(move) => move.captured === 0 && sown(move).includes(18)],
  'toguz-kumalak.ninth': [remarked('tuzdyk'), remarked('no-last-pit-tuzdyk')],
  'mangala.first': [(move, star) => move.last === star && sown(move)[0] === move.pit - 1],
  'mangala.single': [(move, star) => move.last === star && seedsOf(move) === 1],
  'bestemshe.first': [(move, star) => move.last === star && sown(move)[0] === move.pit - 1],
  'bestemshe.end': [(move) => wins('row-empty')(move) && move.end.taken[0] > 0],
  'congkak.lap': [(move, star) => move.last === star && sown(move).includes(13) && !relays(move)],
  'congkak.capture': [(move) => move.before.pits[move.last] === 0 && move.captured > 1],
  'mangala.even': [(move) => move.last >= 6 && move.captured > 0 && move.captured % 2 === 0],
  'mangala.end': [(move) => wins('row-empty')(move) && move.end.taken[0] > 0],
  'ouri.singles': [(move) => seedsOf(move) > 1 && move.before.pits.slice(0, 6).includes(1)],
  'ouri.grand-slam': [
    ({ captured, after }) => captured > 0 && !after.pits.slice(6).some(Boolean) && after.turn === 0,
  ],
  'congkak.relay': [(move) => relays(move) && goesAgain(move)],
  'congkak.end': [(move) => move.captured > 0 && wins('row-empty')(move)],
};

test.each(GAMES)('$name: every step is true, and every move is played and judged', async (game) => {
  const { player, rows } = await openSite();
  const steps = game.tutorial;
  expect(steps.length).toBeGreaterThanOrEqual(5);
  expect(steps.length).toBeLessThanOrEqual(8);

  for (const [index, { id: task, position }] of steps.entries()) {
    const path = `/tutorial/${game.id}?step=${index + 1}`;
    const match = new Match(makeSetup(game, { position }));
    const asked = await player.get(path);
    expect(asked.board.playable).toEqual(match.legalPits());
    expect(asked.board.note, 'one sentence').toMatch(/^[^.]+\.$/);
    const star = Number(/ best" data-slot="(\d+)"/.exec(asked.body)?.[1]);
    const [claim, trap] = CLAIMS[task];
    const moves = match.legalPits().map((pit) => match.trying(pit, (move) => move));
    const right = moves.filter((move) => claim(move, star));
    expect(right.length, task).toBe(task === 'sow' ? moves.length : 1);
    if (trap)
      expect(
        moves.some((move) => !right.includes(move) && trap(move, star)),
        task,
      ).toBe(true);

    const number = /(?:capture|store to) (\d+)/.exec(asked.board.note)?.[1];
    if (number) expect(+number).toBe(right[0].end ? right[0].after.stores[0] : right[0].captured);
    for (const move of moves) {
      const { board } = await player.get(`${path}&pit=${move.pit}`);
      expect(board.position).toBe(formatPosition(move.after));
      expect(board.steps).toContain('"sow"');
      expect(board.note, `${task} ${move.pit}`).toMatch(
        right.includes(move) ? /^Yes! \w/ : /^Not quite\. \w/,
      );
      const isDone = right.includes(move) && index === steps.length - 1;
      expect(board.note.includes('Next comes a ladder'), task).toBe(isDone);
      const [, row, pit, seeds] = /fell in (\w+) pit (\d), making (\d+)/.exec(board.note) ?? [];
      if (row)
        expect([pit - 1 + (row === 'your' ? 0 : game.rowLength), +seeds], task).toEqual([
          move.last,
          move.after.pits[move.last],
        ]);
    }
  }
  expect([player.cookie, rows('players')]).toEqual(['', []]);
});

test('a wrong move is told where it ended and why that fails', async () => {
  const { player } = await openSite();
  const noteAt = async (path) => (await player.get(`/tutorial/${path}`)).board.note;
  expect(await noteAt('oware?step=3&pit=5')).toBe(
    'Not quite. The last seed fell in their pit 1, making 5. That captures nothing.',
  );
  expect(await noteAt('oware?step=4&pit=4')).toContain('Not quite. That captures 2, and another');
  expect(await noteAt('oware?step=5&pit=4')).toContain('your pit 5, making 2. That is not the pit');
  expect(await noteAt('kalah?step=5&pit=1')).toContain('Nothing opposite, so no capture.');
  expect(await noteAt('oware?step=7&pit=1')).toContain('must be fed, but pit 1 does not reach it');
});

test.each(GAMES)(
  '$name: the last step starts a standard game on rung 1, and saves no setting',
  async (game) => {
    const { player, rows } = await openSite();
    await player.start({
      game: 'kalah',
      seeds: 6,
      capture: 'avalanche',
      board: 'random',
      first: 'north',
    });
    const [{ settings }] = rows('players');
    const tutorial = game.tutorial;
    const match = new Match(makeSetup(game, tutorial.at(-1)));
    const pit = match.legalPits().find((each) => match.trying(each, ({ end }) => end));
    const { body } = await player.get(`/tutorial/${game.id}?step=${tutorial.length}&pit=${pit}`);
    const form = /<form class="action" method="post" action="\/games">(.*?)<\/form>/s.exec(body)[1];
    const fields = [...form.matchAll(/name="(\w+)" value="([^"]*)"/g)].map((found) =>
      found.slice(1),
    );
    const { board, text } = await player.start(Object.fromEntries(fields));
    expect(board).toMatchObject({
      rung: 1,
      moves: '',
      position: formatPosition(makeSetup(game).start),
    });
    expect(text).not.toContain('Avalanche');
    expect(rows('players')[0].settings).toBe(settings);
  },
);

test.each([
  ['kalah?step=0', 400, 'step must be from 1 to 7'],
  ['kalah?step=8', 400, 'step must be from 1 to 7'],
  ['kalah?pit=7', 400, 'pit must be from 1 to 6'],
  ['kalah?pit=two', 400, 'pit must be a whole number'],
  ['chess', 404, 'no page'],
])('/tutorial/%s is refused with its cause', async (path, status, cause) => {
  const { player } = await openSite();
  const text = expect.stringContaining(cause);
  expect(await player.get(`/tutorial/${path}`)).toMatchObject({ status, text });
});
