import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  branchesOf,
  continuation,
  EMPTY_TREE,
  measure,
  nodeAt,
  promoted,
  treeOf,
  withComment,
  withLine,
  withLines,
  withMainLine,
  withoutMove,
  withoutPlainEnd,
} from '../../server/rules/tree.ts';
import '../support/matches.ts';

const grow = (...paths) => paths.reduce((tree, path) => withLine(tree, path), EMPTY_TREE);
const leaves = ({ letter, children }) =>
  children.length ? children.flatMap(leaves).map((rest) => letter + rest) : [letter];

test('lines share their start, and the first to come is the main one', () => {
  const tree = grow('AaB', 'Ab', 'AaC', 'B', 'Aa');
  expect(leaves(tree)).toEqual(['AaB', 'AaC', 'Ab', 'B']);
  expect([continuation(tree), continuation(nodeAt(tree, 'Aa'))]).toEqual(['AaB', 'B']);
  expect(leaves(withMainLine(tree, 'AbC'))).toEqual(['AbC', 'AaB', 'AaC', 'B']);
  expect(leaves(withoutMove(tree, 'Aa'))).toEqual(['Ab', 'B']);
  expect(withoutMove(tree, 'Cc')).toBe(tree);
});

test('a line is promoted one level at a time, and never over the moves of the game', () => {
  const tree = grow('AaB', 'AbC', 'AbD', 'Ac');
  const once = promoted(tree, 'AbD');
  expect(leaves(once)).toEqual(['AaB', 'AbD', 'AbC', 'Ac']);
  expect(leaves(promoted(once, 'AbD'))).toEqual(['AbD', 'AbC', 'AaB', 'Ac']);
  expect(promoted(once, 'AbD', 'AaB')).toBe(once);
  expect(leaves(promoted(tree, 'Ac', 'AaB'))).toEqual(['AaB', 'Ac', 'AbC', 'AbD']);
  expect(leaves(promoted(tree, 'Ac', 'A'))).toEqual(['Ac', 'AaB', 'AbC', 'AbD']);
});

test('the plain end of a game is dropped, but not a move with a comment or a variation', () => {
  expect(withoutPlainEnd(grow('AaBb'), 'AaBb')).toEqual(EMPTY_TREE);
  expect(leaves(withoutPlainEnd(grow('AaBb', 'Ab'), 'AaBb'))).toEqual(['Aa', 'Ab']);
  expect(leaves(withoutPlainEnd(withComment(grow('AaBb'), 'AaB', 'so'), 'AaBb'))).toEqual(['AaB']);
  expect(leaves(withoutPlainEnd(grow('AaBb'), 'Aa'))).toEqual(['AaBb']);
});

test('a tree is the same after being flattened, and no change alters the tree that it was given', () => {
  const path = fc.string({ unit: fc.constantFrom(...'ABa'), maxLength: 6 });
  const change = fc.constantFrom(withLine, withMainLine, withComment, promoted);
  fc.assert(
    fc.property(fc.array(fc.tuple(change, path, path)), (changes) => {
      let tree = EMPTY_TREE;
      for (const [apply, at, text] of changes) {
        const [earlier, copy] = [tree, structuredClone(tree)];
        tree = apply(tree, at, text);
        expect(earlier).toEqual(copy);
      }
      expect(treeOf(JSON.parse(JSON.stringify(branchesOf(tree))))).toEqual(tree);
    }),
  );
});

test('a tree as deep as the longest game can be changed and measured', () => {
  const line = 'Aa'.repeat(5000);
  const tree = withComment(grow(line, 'B', 'Bb', 'Bc'), line, 'end');
  expect(measure(treeOf(branchesOf(tree)))).toEqual({ moves: 10_003, nesting: 2, text: 3 });
});

test('adding lines together gives what adding them in turn does, and leaves the tree alone', () => {
  const lines = fc.array(fc.stringMatching(/^[abc]{0,6}$/), { maxLength: 6 });
  fc.assert(
    fc.property(lines, lines, (old, added) => {
      const tree = old.reduce((grown, line) => withComment(grown, line, line), EMPTY_TREE);
      const before = structuredClone(tree);
      expect(withLines(tree, added)).toEqual(added.reduce(withLine, tree));
      expect(tree).toEqual(before);
    }),
    { seed: 1 },
  );
});
