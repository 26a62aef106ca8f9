import { describe, expect, test } from 'vitest';
import { gameById } from '../../server/games/games.ts';
import { decodeRecord } from '../../server/records/decode.ts';
import { readPosition } from '../../server/records/position.ts';
import { tagOf } from '../../server/records/record.ts';
import { formatPosition } from '../../server/rules/notation.ts';
import { branchesOf } from '../../server/rules/tree.ts';
import { ENGLISH } from '../../server/words/words.ts';
import { refusalOf } from '../support/words.ts';
import { CASES, file, read, readAll, readGames, writeRecord } from './reading.ts';

const tags = ({ notes }) => Object.fromEntries(notes.tags);
const comments = ({ notes }) => branchesOf(notes.tree)[0].comments;
const notices = (game) => game.notices.map(ENGLISH.tell);
const BOOK = '4.03.2026. Example city.\n1.\tAsan B. (East club)\n2.\tҮсен А.\n(West club)\n';

describe('PlayOK', () => {
  test('a forfeit is a game with a result and no moves', () => {
    expect(readAll(file('playok-forfeit.pgn'), 'kalah')[1]).toMatchObject({
      status: 'south',
      match: { letters: '', game: { id: 'toguz-kumalak' } },
    });
  });

  test('{zero} says how the game ended', () => {
    const game = read(`${file('playok-game.pgn').trim()} {zero}`);
    expect([tags(game).Termination, comments(game)]).toEqual(['Empty row', {}]);
  });
});

describe('PlayStrategy', () => {
  test('its Oware has its rule, and clock times are comments', () => {
    const game = read('1. e1d2 { [%clk 0:04:59] } 1... f2a2 { [%clk 0:04:58] }', 'oware');
    expect([game.match.letters, game.match.setup.rules, comments(game)[2]]).toEqual([
      'Ea',
      { repetition: 'both-rows' },
      '[%clk 0:04:58]',
    ]);
  });

  test.each(['[FEN "%"]\n13. b1c1', '% 13. b1c1', '%\nB'])('a position and a move: %j', (form) => {
    const text = form.replace('%', file('playstrategy-fen-oware.txt').trim());
    expect(formatPosition(read(text, 'oware').match.position)).toBe(
      '0-0-1-2-2-1-1-14-0-0-6-3-2-16-N',
    );
  });

  test.each([
    '6/1S,4,2S 20 25 N 40',
    ' 6 / 1s, 4, 2s  20 25 n ',
    '1-0-0-0-0-2-0-0-0-0-0-0-20-25-N',
  ])('the position %j', (text) =>
    expect(formatPosition(readPosition(gameById('oware'), text))).toBe(
      '1-0-0-0-0-2-0-0-0-0-0-0-20-25-N',
    ),
  );

  test.each([
    ['5/1S,4,2S 20 25 N', 'Oware needs 6, not 5'],
    ['6/1S,4,2Q 20 25 N', '"2Q" where a pit should be'],
    ['6/1S,4,2S 20 N', 'South’s store, North’s store'],
    ['6/1S,4,t 20 25 N', 'Oware has none'],
  ])('%j is refused', (text, message) => {
    expect(refusalOf(() => readPosition(gameById('oware'), text))).toContain(message);
  });
});

test.each([
  ['oware', '1S,5/2S,4,1S 25 23 S 60', 'position is a game that is already over'],
  ['oware', '1S,5/2S,4,1S 24 24 N 60', 'position is a game that is already over'],
  ['oware', '1S,5/2S,4,1S 24 23 N 60', 'more seeds than Oware can hold'],
])('in %s, PlayStrategy’s %j is refused', (game, text, message) => {
  expect(refusalOf(() => read(text, game))).toContain(message);
});

describe('one position a line', () => {
  const { match } = read(file('oware.ogn'));
  const lines = match.moves.map(({ after }) => formatPosition(after));
  const games = (positions) =>
    readGames(positions.join('\n'), 'oware').map((game) =>
      game.match ? [formatPosition(game.match.setup.start), game.match.letters] : game.fact.line,
    );
  const opening = formatPosition(match.setup.start);

  test('is one game, with or without the opening, and from wherever it begins', () => {
    expect(games(lines)).toEqual([[opening, match.letters]]);
    expect(games([opening, ...lines])).toEqual([[opening, match.letters]]);
    expect(games(lines.slice(9))).toEqual([[lines[9], match.letters.slice(10)]]);
  });

  test('begins another game where no move leads on, and a bad line spoils no other', () => {
    expect(games([lines[4], lines[5], '1-1-1-1-1-1-1-S', lines[9], lines[20]])).toEqual([
      [lines[4], match.letters[5]],
      3,
      [lines[9], ''],
      [lines[20], ''],
    ]);
  });

  test('may be in PlayStrategy’s form, and keeps its title and result', () => {
    const game = read(
      `Final
9S,9S,9S,9S,0S,10S,10S,10S,10S/9S,9S,9S,9S,9S,1S,10S,10S,10S 10 0 N 1
1S,9S,9S,9S,0S,10S,10S,10S,10S/10S,10S,10S,10S,10S,2S,11S,11S,10S 10 0 S 2
0-1`,
      'toguz-kumalak',
    );
    expect([game.match.letters, game.status, tags(game).Event]).toEqual(['Fi', 'north', 'Final']);
  });
});

describe('a tournament book', () => {
  const MOVES = '1.76\t98\n2.\n66\n87\n';
  const board = formatPosition(read('76 98 66 87', 'toguz-kumalak').match.position).split('-');
  const diagram = [board[19], ...board.slice(9, 18).reverse(), ...board.slice(0, 9), board[18]]
    .map((count, cell) => (count === '0' && cell % 19 ? '-' : count))
    .join('\n');

  test('a heading gives the game, the date, the place, the names and the clubs', () => {
    const games = readAll(`${BOOK}${MOVES}Result 0,5 - 0,5\n${BOOK}${MOVES}${BOOK}${MOVES}0-1`);
    expect(games.map(({ status }) => status)).toEqual(['draw', 'playing', 'north']);
    expect(tags(games[1])).toEqual({
      Date: '2026.03.04',
      Site: 'Example city',
      South: 'Asan B.',
      SouthTeam: 'East club',
      North: 'Үсен А.',
      NorthTeam: 'West club',
    });
  });

  test('a diagram is checked against the board', () => {
    const game = read(`${BOOK}${MOVES}\n${diagram}\n\n3.12\t76`);
    expect([game.match.letters, comments(game), notices(game)]).toEqual(['GiFhAg', {}, []]);
    expect(notices(read(`${BOOK}${MOVES}\n${diagram}1\n\n3.12\t76`))).toEqual([
      'The diagram at line 10 differs from the board, and is kept as a comment.',
    ]);
  });
});

describe('a notebook', () => {
  test('lines between games close the one above or head the one below', () => {
    const games = readAll(
      'Club night\n1. A a 1-0 on time\nA pity\n\nRound 2\nSouth: Ann, North: Bo\n1. B b\nResult: 0:1',
      'oware',
    );
    expect(games.map(tags)).toEqual([
      { Event: 'Club night', Result: '1-0' },
      { Event: 'Round 2', South: 'Ann', North: 'Bo', Result: '0-1' },
    ]);
    expect(comments(games[0])).toEqual({ 2: 'on time A pity' });
  });

  test.each([
    ['1. D d [South is worse] 2. E a', 'South is worse'],
    ['1. D d\n[the "trap"]\n2. E a', 'the "trap"'],
    ['1. D d\nWhat a move\n2. E a', 'What a move'],
    ['1. D d\nNorth: too fast\n2. E a', 'North: too fast'],
    ['1. D d (5 min left) 2. E a', '5 min left'],
  ])('%j has a remark', (text, remark) => {
    expect(readAll(text, 'oware').map((game) => [game.match.letters, comments(game)])).toEqual([
      ['DdEa', { 2: remark }],
    ]);
  });

  test.each([
    '1. C F b a 2. E',
    '1. C F 2. b a 3. E',
    '1. C 2. F 3. b 4. a 5. E',
    '1) 3 6 2 1 2) 5',
    'Game 2, 3 March 2026\n3 6 2 1 5',
    '04.03.2026\nGame: Kalah\n3 6\n\n2 1 5',
    '1. Ann Lee\n2. Bo Kim\n1. C F b a 2. E',
    'A friendly game\nCFbaE',
  ])('%j', (text) => expect(read(text, 'kalah').match.letters).toBe('CFbaE'));
});

describe('a written result', () => {
  test.each([
    ['1-0', 'south'],
    ['0 – 1', 'north'],
    ['1/2-1/2', 'draw'],
    ['½-½', 'draw'],
    ['22-26', 'north'],
    ['0-0', 'playing'],
  ])('%s, in a tag or after the moves, and once exported', (result, status) => {
    for (const text of [`[Result "${result}"] D d *`, `D d ${result}`]) {
      const game = read(text, 'oware');
      expect([game.status, read(writeRecord(game)).status]).toEqual([status, status]);
    }
  });

  test('gives way to a game that was played to its end', () => {
    const game = read(`${file('oware-letters.txt')} 1-0`, 'oware');
    expect([game.status, tagOf(game.notes, 'WrittenResult')]).toEqual(['north', '1-0']);
    expect(notices(game)).toEqual([expect.stringContaining('The record says 1-0, but')]);
  });

  test('a resignation exports with its result, and the stores of older exports are no result', () => {
    const game = read('[Result "1-0"] [Termination "South resigns"] C 1-0', 'kalah');
    expect([game.resigned, game.status]).toEqual([0, 'north']);
    expect(writeRecord(game)).toMatch(/\[Result "0-1"\].*C 0-1\n$/s);
    expect(read(writeRecord(game)).resigned).toBe(0);
  });
});

test.each([
  ['1. 65(12)', 'toguz-kumalak', 'after 65 the store holds 10, not 12'],
  ['1. e1c2', 'oware', 'e1 ends in d2, not c2'],
  ['1. f2a2', 'oware', 'f2a2 is out of turn'],
  [`${BOOK}1.76 98\n1.76 76`, undefined, 'line 6: move 1 comes again'],
  [`${BOOK}Result 1-0`, undefined, 'line 1: the record holds no moves'],
  ['2. D d', 'oware', 'the first move number is 2'],
  ['1. 4 4\n2. 5 1\n2. 1 5', 'oware', 'line 3: move 2 follows move 2'],
  ['1. 4 4\n2. 5\n3. 1 5', 'oware', 'line 3: a move is missing or extra before move 3'],
  ['3 6 2. 1', 'kalah', '"2." is not written like the other moves'],
  ['3 6\nthen 2\n1 5', 'kalah', 'line 2: "then" is not a move, but "2"'],
  ['D d\nResigned 0-1', 'oware', '"Resigned" is not a move, but "0-1"'],
  ['A a B b\n\nC c D d', 'oware', 'line 3: these moves could go on with the game above'],
  ['[Result "1-0"]\nD d 0-1', 'oware', 'line 2: the result 0-1 disagrees with 1-0'],
  ['[Repetition "never"] D', 'oware', 'repetition must be one of'],
  ['[Board "random"] C', 'kalah', 'the position that it started from is needed'],
  ['D d *\n[Seeds "4"]', 'oware', 'line 2: the record holds no moves'],
])('%j is refused', (text, game, message) => {
  expect(refusalOf(() => readAll(text, game))).toContain(message);
});

test('a bad game spoils no other', () => {
  const text = ['1. D { d', '1. A', '1. D ( d', '1. B', '1. Z', '1. C'].join('\n\n');
  const games = readGames(text, 'oware');
  expect(games.map((game) => game.match?.letters ?? game.fact.line)).toEqual([
    1,
    'A',
    5,
    'B',
    9,
    'C',
  ]);
});

describe('bytes', () => {
  test.each(CASES.filter((row) => !row.error))('$file, however it is saved', (row) => {
    const text = file(row.file).replaceAll('\r', '');
    const exported = (saved) => readAll(saved, row.game).map(writeRecord);
    const files = ['\n', '\r\n', '\r'].flatMap((ending) => {
      const saved = text.replaceAll('\n', ending);
      const wide = () => Buffer.from(`\ufeff${saved}`, 'utf16le');
      return [Buffer.from(saved), Buffer.from(`\ufeff${saved}`), wide(), wide().swap16()];
    });
    for (const bytes of files) expect(exported(decodeRecord(bytes))).toEqual(exported(text));
  });

  test('an empty file is empty text', () => expect(decodeRecord(Buffer.alloc(0))).toBe(''));

  test('a large export whose only accent is in its last game', () => {
    const text = `${file('kalah-five-seeds.ogn').repeat(8000)}[South "Zoë"]`;
    expect(decodeRecord(Buffer.from(text)).slice(-6)).toBe('"Zoë"]');
  });
});
