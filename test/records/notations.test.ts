import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withoutCommands } from '../../server/records/dialects/pgn.ts';
import { setupLine } from '../../server/records/write.ts';
import { turnsOf } from '../../server/rules/line.ts';
import { pitOf } from '../../server/rules/position.ts';
import { branchesOf } from '../../server/rules/tree.ts';
import { anyFinishedMatch } from '../support/matches.ts';
import { refusalOf } from '../support/words.ts';
import { file, read, readAll, writeRecord } from './reading.ts';

const lines = ({ notes }) => branchesOf(notes.tree).map(({ from, moves }) => `${from}${moves}`);
const comments = ({ notes }) => branchesOf(notes.tree)[0].comments;

describe('other ways to name pits', () => {
  test.each([
    ['6 12 2 9', 'oware', 'FfBc'],
    ['1. 6 12 (1... 7) 2. 2 9', 'oware', 'FfBc 1a'],
    ['1 9\n2 7', 'oware', 'AcBa'],
    ['Move,South,North\n1,6,12\n2,2,9', 'oware', 'FfBc'],
    ['F L B I', 'oware', 'FfBc'],
    ['FLBI', 'oware', 'FfBc'],
    ['1 F L (G) 2 B I', 'oware', 'FfBc 1a'],
    ['1. 64 43 (1... 16) 2. 42 32', 'oware', 'FdDc 1a'],
    ['3 6 9 10', 'kalah', 'CFbc'],
    ['2 3 6\n2.3 1 ●6', 'kalah', 'BcfCa'],
    ['3-6', 'kalah', 'CF'],
    ['1. 4-4 2. 5-1', 'oware', 'DdEa'],
    ['1. D-d 2. E – a', 'oware', 'DdEa'],
    ['1) 76-98\n2) 66-87', 'toguz-kumalak', 'GiFh'],
    ['4 > 4 -> 5 | 1', 'oware', 'DdEa'],
    ['4 4 5 1.', 'oware', 'DdEa'],
    ['1. 4 4 2.', 'oware', 'Dd'],
    ['- 4 4\n- 5 1', 'oware', 'DdEa'],
    ['Jogadas: [4, 4, 5, 1]', 'oware', 'DdEa'],
    ['[\n  4,\n  4,\n  5\n]', 'oware', 'DdE'],
    ['South: Ann, Moves: D d\nE a', 'oware', 'DdEa'],
    ['Ходы:\n4 4 5…', 'oware', 'DdE'],
    ['1. D d 2. E a 3. A e+ // takes 4', 'oware', 'DdEaAe'],
    ['1. D d [3, 4] 2. E a', 'oware', 'DdEa'],
    ['1. 3-6 2-3', 'kalah', 'CFbc'],
    ['1. 3–6 9–10 {good} 1-0', 'kalah', 'CFbc'],
    ['1. 3-6 (1. 3-1) 2-3 *', 'kalah', 'CFbc 1A'],
    ['Move;South;North\n1;3-6;2-3', 'kalah', 'CFbc'],
  ])('%j', (text, game, expected) => {
    expect(lines(read(text, game)).join(' ').slice(1)).toBe(expected);
  });

  test('whole games, in each way that their game has', () => {
    const round = (gap) => (move) => move.pit + move.side * gap;
    const pair = ({ pit, before, last, captured, after, side }) =>
      `${pit}${pitOf(before, last)}${captured ? ` (${after.stores[side]})` : ''}`;
    const letter = (move) => 'ABCDEFGHIJKL'[round(6)(move) - 1];
    fc.assert(
      fc.property(anyFinishedMatch, ({ game, setup, moves, letters }) => {
        fc.pre(!game.twoDigitMoves && moves.length > 9);
        const joined = (name) => turnsOf(moves).map((turn) => turn.map(name).join('-'));
        const lap = game.rowLength + 1;
        const ways = game.ring.ownStore
          ? [moves.map(round(lap)), joined(round(lap)), joined(round(0))]
          : [moves.map(round(6)), moves.map(pair), moves.map(letter)];
        for (const way of ways) {
          expect(read(`${setupLine(setup)}\n${way.join(' ')}`).match.letters).toBe(letters);
        }
      }),
      { numRuns: 60 },
    );
  });

  test('games with no move numbers are told apart in these ways too', () => {
    const text = file('oware-twelve-pits.txt');
    const [first, second] = readAll(`Monday\n${text}\nTuesday\n${text}`, 'oware');
    expect([first.match.moves.length, second.match.letters]).toEqual([24, first.match.letters]);
  });

  test.each([
    ['1. 3-6 2-3\nResult: 2-2', 'CFbc', 'draw'],
    ['[Result "2-2"] 3 6 2 3 2-2', 'CFbc', 'draw'],
    ['1 C F b c 2 2-2', 'CFbc', 'draw'],
    ['C F b c 2-2', 'CFbc', 'draw'],
  ])('%j ends with a score', (text, letters, status) => {
    expect(read(text, 'kalah')).toMatchObject({ match: { letters }, status });
  });

  test.each([
    ['4-4-4-4-4-4-4-4-4-4-4-4-3-1-S 1 3-1', 'kalah', '3-1 could be two moves or the score'],
    ['1. 1-2 3', 'kalah', 'a hyphen joins 2 to the move before, but that move ends the turn'],
    ['1. 54(10) 87 2. 44 76 3. 79(12) 24X 4. 24(26)', 'toguz-kumalak', '24 captures 4, not 26'],
    ['3-6 2 nice start', 'kalah', '"nice" is not a move, but "3"'],
    ['3-6\nthen 2-3\n1', 'kalah', '"then" is not a move, but "2"'],
    ['3 6 9 10 7', 'kalah', 'Kalah has no pit 7'],
    ['3 6 9 10 14', 'kalah', 'Kalah has no pit 14'],
    ['36 23', 'kalah', 'Put spaces between moves'],
    ['6 12 2 3', 'oware', 'North is to move, but 3 is in the other row'],
    ['F L B c', 'oware', 'Oware has no pit c'],
    ['6 12\nthen 2', 'oware', '"then" is not a move, but "2"'],
    ['1. 65 43', 'oware', 'pit 6 ends in pit 4, not 5'],
    ['1. 64 43 2. 4 3', 'oware', '"4" is not written like the other moves'],
    [file('oware-two-digits.txt').replace('(7)', '(8)'), 'oware', 'the store holds 7, not 8'],
    ['4-4-4-4-4-4-6-4-4-4-4-2-0-0-N 11', 'oware', '11 could be a pit from 1 to 12'],
    ['4 4 5 1 b 2', 'oware', 'move 3: "b" is not a move'],
    ['D d 2-2-2 E', 'oware', 'is not written like the other moves'],
    ['1.2 3 6 2.3 1 ●5', 'kalah', '1 captures 6, not 5'],
  ])('%j is refused', (text, game, message) => {
    expect(refusalOf(() => readAll(text, game))).toContain(message);
  });

  test('the signs of a list of moves', () => {
    const game = read('1.2 ★ 3 ? 6 ✗ 2.3 1 ●6 ✗✗', 'kalah');
    expect(writeRecord(game)).toContain('1. B! c? f? 2. C a+6?? *');
  });
});

describe('PGN', () => {
  const TAGS = '[Variant "Oware"]\n';

  test('glyphs become their signs', () => {
    const game = read(`${TAGS}1. D $1 d $2 2. E $3 a $4 3. A $5 b $6 $14 {so} 4. B $0 c $99`);
    expect(writeRecord(game)).toMatch(
      /D! d\? 2. E!! a\?\? 3. A!\? b\S*\?! { ⩲ so } 4. B\S* c\S* { \$99 }/,
    );
  });

  test('commands are kept for the export, and are not words to show', () => {
    const game = read(`${TAGS}1. D { [%clk 0:04:59] good [%eval 1.5] } d [%emt 0:03]`);
    expect(Object.values(comments(game)).map(withoutCommands)).toEqual(['good', '']);
    expect(writeRecord(game)).toContain('{ [%clk 0:04:59] good [%eval 1.5] } d { [%emt 0:03] }');
  });

  test.each([
    ['1. D d 2. E ; a', 'DdE', { 3: 'a' }],
    [
      '1. D d ; a bad face {or (not\n2. E;a nice move',
      'DdE',
      { 2: 'a bad face (or (not', 3: 'a nice move' },
    ],
    ['; first\n1. D d\n; 2. F was better\n2. E a', 'DdEa', { 0: 'first', 2: '2. F was better' }],
    ['D d ; what a nice long game\nE a', 'DdEa', { 2: 'what a nice long game' }],
    ['1. D d (good; but slow) 2. E a', 'DdEa', { 2: 'good; but slow' }],
    ['D; d; E; a', 'DdEa', {}],
    ['D ; d ; E ; a', 'DdEa', {}],
    ['1. D d; 2. E a;', 'DdEa', {}],
    ['1. D; d\n2. E; a', 'DdEa', {}],
    ['1;D;d\n2;E;a', 'DdEa', {}],
    [';Move;South;North\n;1;4;4\n;2;5;1', 'DdEa', {}],
  ])('semicolons under tags: %j', (text, letters, said) => {
    const game = read(TAGS + text);
    expect([game.match.letters, comments(game)]).toEqual([letters, said]);
  });

  test.each(['1. D d 2. E; a', '1. D d ; 2. E a'])('%j could be either', (text) => {
    expect(refusalOf(() => read(TAGS + text))).toContain('could be moves or a comment');
    expect(read(text, 'oware').match.letters).toBe('DdEa');
  });
});

test.each([
  ['1º 3, 2\n2º 5, 6', 'oware', 'CbEf'],
  ['1° 3 2 2° 5 6', 'oware', 'CbEf'],
  ['1.ª C b\n2.ª E f', 'oware', 'CbEf'],
  ['Torneo 5º A\n1º 3 2', 'oware', 'Cb'],
  ['1º Torneo escolar\n1º 3 2', 'oware', 'Cb'],
  ['Jugadas: 2-5, 5-2-4, 6-4, 1-6-2-5', 'kalah', 'BeEbdFdAFBe'],
  ['1. 2-5 2. 5-2-4 3. 6-4', 'kalah', 'BeEbdFd'],
])('%j has one meaning', (text, game, letters) => {
  expect(read(text, game).match.letters).toBe(letters);
});

test.each([
  ['2-5, 5-2, 4-6', 'kalah', 'a hyphen joins 5'],
  ['1. 43 76\n2. 77 34 good move', 'toguz-kumalak', 'line 2, move 2: "good"'],
])('%j is refused at its place', (text, game, refusal) => {
  expect(refusalOf(() => read(text, game))).toContain(refusal);
});
