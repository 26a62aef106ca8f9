import { expect, test } from 'vitest';
import { refusalOf } from '../support/words.ts';
import { read, readAll, writeRecord } from './reading.ts';

const ROWS = '1,4,4\n2,5,4\n3,6,4\n';
const SHEET = `Move,South,North\n${ROWS}`;

test.each([
  SHEET.replaceAll(',', ';'),
  SHEET.replaceAll(',', '\t'),
  SHEET.replaceAll(',', ' '),
  SHEET.replaceAll(',', ', '),
  SHEET.replaceAll('\n', ',,\n,,,,\n'),
  SHEET.replace(/\w+/g, '"$&"'),
  SHEET.replace(/^(?=.)/gm, ','),
  SHEET.replace(/4$/gm, '4.0'),
  SHEET.replace(/^\d/gm, '$&.'),
  SHEET.replace('2,', ','),
  SHEET.replace('Move', ''),
  `\ufeff${SHEET}`,
  SHEET.replace('\n', '\n-,-,-\n'),
  SHEET.replace('\n', '\n---,---,---\n').replaceAll(',', '\t'),
  'Move,North,South\n1,4,4\n2,4,5\n3,4,6',
  `sep=,\n${SHEET}4,,\n5,,\n`,
  `\`\`\`csv\n${SHEET}\`\`\``,
  `Zug,Anna,Bo\n${ROWS}`,
  `手,南,北\n${ROWS}`,
  'South,North\n4,4\n5,4\n6,4',
  'South,North,Move\n4,4,1\n5,4,2\n6,4,3',
  '#,South,North\n1,D,d\n2,E,d\n3,F,d',
  '"1","D","d"\n"2","E","d"\n"3","F","d"',
])('%j is a sheet, whose headings are no title', (text) => {
  const { match, notes } = read(text, 'oware');
  expect([match.letters, notes.tags, notes.tree.comment]).toEqual(['DdEdFd', [], '']);
});

test.each([
  ['1;19;54\n2;66;56\n3;55', 'toguz-kumalak', 'AeFeE'],
  ['1 19 54\n2 66 56', 'toguz-kumalak', 'AeFe'],
  ['Move,South,North\n1,3 6,2 1\n2,5', 'kalah', 'CFbaE'],
  ['Move,South,North\n1,"3,6","2,1"\n2,5', 'kalah', 'CFbaE'],
  ['4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\nMove,South,North\n1,,4\n2,5,3', 'oware', 'dEc'],
  ['4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\nMove,North,South\n1,4,5\n2,3', 'oware', 'dEc'],
  ['Game,Move,Ann,Bo\n1,1,4,4\n1,2,5,4', 'oware', 'DdEd'],
  ['1. D { first, second, third\n1, 2, 3 } d', 'oware', 'Dd'],
  // Only one reading is legal.
  ['1,2,1\n2,3,3\n3,4,4', 'kalah', 'BaCcDd'],
  ['1 4 2\n2 4 1', 'oware', 'AdBbDa'],
  // Pairs that only begin by counting.
  ['1 4\n2 5\n6 1\n3 2', 'oware', 'AdBeFaCb'],
])('%j', (text, game, letters) => expect(read(text, game).match.letters).toBe(letters));

test.each(['', '"'])('a sheet keeps its title, names, remarks and result (%s)', (quote) => {
  const rows = [
    ['Club night', '', '', ''],
    ['South', 'Ann', '', ''],
    ['North:', 'Bo', '', ''],
    ['', '', '', ''],
    ['Move', 'South', 'North', 'Notes'],
    ['1', '4', '4 (slow)', 'a bad face'],
    ['2', '5', '', ''],
    ['Result', '1:0', '', ''],
  ];
  const text = rows.map((row) => row.map((cell) => quote + cell + quote).join(';')).join('\n');
  expect(writeRecord(read(text, 'oware'))).toMatch(
    /"Club night".*South "Ann".*North "Bo".*\n1\. D d \{ slow a bad face \} 2\. E 1-0\n$/s,
  );
});

test.each([`${SHEET}\n${SHEET}`, SHEET + ROWS, `Round 1,,\n${SHEET}Round 2,,\n${SHEET}`])(
  '%j is two games',
  (text) => {
    expect(readAll(text, 'oware').map(({ match }) => match.letters)).toEqual(['DdEdFd', 'DdEdFd']);
  },
);

test.each([
  ['1 4 4\n2 5 4', 'line 1: the first number of each row could be a move number or a pit'],
  [ROWS, 'line 1: the first number of each row could be'],
  [`Club night\n${ROWS.replace('\n2', '\nnice\n(slow) 2')}`, 'line 2: the first number of each'],
  [ROWS.replace('3,', '4,'), 'line 3: move 4 follows move 2'],
  [`${SHEET}"Resigned, 0-1",,`, 'line 5: "Resigned" is not a move, but "0-1"'],
  [`${'"x",'.repeat(60)}${'1'.repeat(3000)}`, 'line 1'],
  [SHEET.replace('1,', 'NaN,'), 'line 2, move 1: "NaN" is not a move'],
  [SHEET.replace('3,', '4,'), 'line 4: move 4 follows move 2'],
  [
    SHEET.replace('3,6,4', '3,,1'),
    'line 4, move 3: 1 is in the column of the side that is not to move',
  ],
  [SHEET.replace('South,North', 'North,South'), 'line 3, move 2: South plays 4, which is empty'],
  ['No,Ann,Bo,No,Ann,Bo\n1,4,4,3,6,4\n2,5,4,4,1,1', 'line 3: a move is missing or extra'],
])('%j is refused', (text, message) => {
  expect(refusalOf(() => readAll(text, 'oware'))).toContain(message);
});
