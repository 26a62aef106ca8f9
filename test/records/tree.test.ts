import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../server/games/games.ts';
import { asComment } from '../../server/records/record.ts';
import { HOUSE_RULES } from '../../server/rules/house-rules.ts';
import { Match } from '../../server/rules/match.ts';
import { seededRandom } from '../../server/rules/random.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import {
  branchesOf,
  EMPTY_TREE,
  measure,
  nodeAt,
  TREE_LIMITS,
  withComment,
  withLine,
  withMainLine,
} from '../../server/rules/tree.ts';
import { anySetup, matchOf, playRandomly } from '../support/matches.ts';
import { read, writeRecord } from './reading.ts';

const exported = (match, tree = EMPTY_TREE) =>
  writeRecord({ match, resigned: null, notes: { tags: [], tree } });

const anyComment = fc
  .oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...'{}()[]"!?$\n Aa1.*-') }),
  )
  .map(asComment);

test('a tree survives export and import, wherever in it the game ends', () => {
  const branch = fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat(40), anyComment);
  fc.assert(
    fc.property(anySetup, fc.array(branch, { maxLength: 12 }), fc.nat(), (setup, grown, end) => {
      let tree = EMPTY_TREE;
      const paths = [''];
      for (const [which, cut, seed, length, comment] of grown) {
        const parent = paths[which % paths.length];
        const line = new Match(setup, parent.slice(0, cut % (parent.length + 1)));
        const goal = line.moves.length + length;
        const { letters } = playRandomly(line, seed, ({ moves }) => moves.length >= goal);
        paths.push(letters);
        const commented = letters.slice(0, seed % (letters.length + 1));
        tree = withComment(withLine(tree, letters), commented, comment);
      }
      const path = paths[end % paths.length];
      const letters = path.slice(0, end % 3 ? undefined : end % (path.length + 1));
      const back = read(exported(new Match(setup, letters), tree));
      expect(back.match.letters).toBe(letters);
      expect(branchesOf(back.notes.tree)).toEqual(branchesOf(withMainLine(tree, letters)));
    }),
    { numRuns: 400 },
  );
});

test('variations are written as PGN writes them', () => {
  const text = '1. D?! { slow } ( 1. F f ( 1... a ) 2. B ) 1... d 2. E ( 2. E a ) *';
  const { match, notes } = read(text, 'oware');
  expect(match.letters).toBe('DdE');
  expect(exported(match, notes.tree)).toContain(`\n\n${text}\n`);
});

test('a tree nested to the limit past the end of its game reads back', () => {
  const line = matchOf({ game: 'toguz-kumalak', moves: 'A' });
  let tree = EMPTY_TREE;
  for (let level = 0; level < TREE_LIMITS.nesting; level++) {
    const [first, second] = line.legalPits();
    tree = line.trying(first, () => withLine(tree, line.letters));
    line.play(second);
    tree = withLine(tree, line.letters);
  }
  const back = read(exported(new Match(line.setup, 'A'), tree));
  expect(measure(back.notes.tree)).toMatchObject({ nesting: TREE_LIMITS.nesting, text: 0 });
});

test('a variation after a pair of moves goes to the move that has its number', () => {
  const { notes } = read('1. 76 98 2. 66 76 (2. 11)', 'toguz-kumalak');
  expect(nodeAt(notes.tree, 'Gi').children.map(({ letter }) => letter)).toEqual(['F', 'A']);
});

test.each([
  ['(2. D)', '2. D', 1],
  ['(a bad face)', 'a bad face', 0],
  ['(2. F is better)', '2. F is better', 0],
])('%s cannot be played, and is kept as a comment', (aside, comment, variations) => {
  const game = read(`1. D d 2. E ${aside} a`, 'oware');
  expect(branchesOf(game.notes.tree)).toMatchObject([{ moves: 'DdEa', comments: { 3: comment } }]);
  expect(game.notices).toEqual(
    variations ? [{ code: 'record.variations-as-text', variations }] : [],
  );
});

test.each(
  GAMES.flatMap((game) =>
    game.houseRules.flatMap((field) => HOUSE_RULES[field].map((value) => ({ game, field, value }))),
  ),
)('$game.id with $field=$value reads back', ({ game, field, value }) => {
  const setup = makeSetup(game, { [field]: value }, seededRandom(1));
  const match = playRandomly(new Match(setup), 2);
  const back = read(exported(match));
  expect([back.match.setup, back.match.letters, back.notes.tags]).toEqual([
    setup,
    match.letters,
    [],
  ]);
});

test('the Board of a team match is not a house rule', () => {
  const game = read('[Board "3"] C', 'kalah');
  expect(game.match.setup.rules).toEqual({});
  expect(writeRecord(game)).toContain('[Board "3"]');
});
