import { expect, test } from 'vitest';
import { GAME_IDS } from '../../../server/games/games.ts';
import { slotOf } from '../../../server/rules/position.ts';
import { lessonNaming } from '../../../server/web/board/naming.ts';
import { moveMarks, reasonMarks } from '../../../server/web/board/threats.ts';
import { ENGLISH } from '../../../server/words/words.ts';
import { matchOf, playRandomly } from '../../support/matches.ts';

test.each(GAME_IDS)(
  'in %s an arrow ends where the last seed fell, and the rings are on what is taken',
  (game) => {
    const match = playRandomly(matchOf({ game }), 3);
    const captures = match.moves.filter(({ captured }) => captured > 0);
    expect(captures.length).toBeGreaterThan(0);
    for (const move of captures) {
      const marks = moveMarks(lessonNaming(ENGLISH, match.game), move, 0);
      const [, , sown] = move.steps.findLast(([kind]) => kind === 'sow');
      const [, taken] = move.steps.find(([kind]) => kind === 'take');
      const { arrow } = marks.get(slotOf(move.before, move.side, move.pit));
      expect([arrow.to, arrow.tone]).toEqual([sown.at(-1), move.side === 0 ? 'plan' : 'threat']);
      const ringed = [...marks].flatMap(([slot, { stake }]) => (stake ? slot : []));
      expect(ringed.length).toBeGreaterThan(0);
      expect(taken).toEqual(expect.arrayContaining(ringed));
    }
  },
);

test('a threat from a pit whose count is still to change is told as a later one', () => {
  const match = matchOf({ game: 'oware', position: '1-0-0-0-3-1-5-0-0-0-0-1-20-17-S' });
  const reason = { idea: 'guard', whose: 'theirs', turns: 1, slots: [], better: 'A' };
  const told = (played, pit) =>
    [
      ...reasonMarks(lessonNaming(ENGLISH, match.game), match, {
        ...reason,
        played,
        pits: [pit],
      }).values(),
    ].flatMap(({ arrow }) => arrow?.text ?? []);
  expect(told('Ef', 6)).toEqual(['Arrow: Opponent’s pit 6 ends in pit 1 of the other row.']);
  expect(told('Ea', 1)).toEqual([
    'Arrow: Opponent’s pit 1 will later end in pit 1 of the other row.',
  ]);
});
