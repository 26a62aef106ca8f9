import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../server/words/words.ts';
import { refusalOf } from '../support/words.ts';
import { file, read, readAll, readGames, writeRecord } from './reading.ts';

/** Each game's status, or why it is refused. */
const outcomes = (text, game?) =>
  readGames(text, game).map((each) =>
    each instanceof Error ? ENGLISH.tell(each.fact) : each.status,
  );

describe('games with no move numbers', () => {
  const [WON, SECOND, THIRD] = file('typed-titled-games.txt').match(/^\w{20,}/gm);
  const OPEN = SECOND.slice(0, 24);

  test.each([
    [`The final\n${WON}\n\nA rematch\n${SECOND}\nLast one\n${THIRD}`, [WON, SECOND, THIRD]],
    [`${WON}\n${SECOND}\n\n${THIRD}`, [WON, SECOND, THIRD]],
    [`The final\n${OPEN}\nA rematch\n${WON}`, [OPEN, WON]],
    ['Round 1\nAaBb\nRound 2\nCcDd', ['AaBb', 'CcDd']],
    ['Monday\nAaBb 1-0\n\nTuesday\nCc 0-1', ['AaBb', 'Cc']],
    [`The final\n${WON.slice(0, 20)}\n\nNow it gets sharp\n${WON.slice(20)}`, [WON]],
    [`${WON}\nAaBbCc`, [WON]],
  ])('%j', (text, games) => {
    expect(readAll(text, 'oware').map(({ match }) => match.letters)).toEqual(games);
  });

  test('each has its own title and result, and the rules named at the top', () => {
    const games = readAll(`Monday\nGame: Oware\n${WON}\nWell played\n\nTuesday\n${OPEN}\n1-0`);
    expect(games.map(({ notes, status, line }) => [notes.tags[0][1], status, line])).toEqual([
      ['Monday', 'north', 1],
      ['Tuesday', 'south', 6],
    ]);
  });

  test('a bad game under a title is refused, and spoils no other', () => {
    expect(outcomes(`Monday\n${WON}\nTuesday\nAaA${SECOND}\nFriday\n${THIRD}`, 'oware')).toEqual([
      'north',
      expect.stringContaining('line 4, move 2: South plays A, which is empty'),
      read(THIRD, 'oware').status,
    ]);
  });

  test('moves under a title that could also go on with the game above are refused', () => {
    expect(outcomes('Monday\nAaBb\n\nTuesday\nCcDd', 'oware')).toEqual([
      expect.stringContaining('line 5: these moves could go on with the game above'),
    ]);
  });

  test('together they may be longer than one game may be', () => {
    expect(outcomes(`A game\n${WON}\n\n`.repeat(250), 'oware')).toHaveLength(250);
  });
});

test.each([
  ['EaF', 'EaF'],
  [' 21. E a+2 22. F 8–40', '21. E a+2 22. F 8-40'],
])('%j after a decided game is kept as text', (later, comment) => {
  const game = read(file('oware-letters.txt').trim() + later, 'oware');
  expect([game.match.moves.length, game.movesLeftOut, game.status]).toEqual([40, 3, 'north']);
  const exported = writeRecord(game);
  expect(exported.replaceAll('\n', ' ')).toContain(`c+9 { ${comment} } 5-25`);
  expect(writeRecord(read(exported))).toBe(exported);
});

describe('a file that is cut off', () => {
  const resigned = read('[Termination "North resigns"] 1. D d 2. E a 3. A e+4', 'oware');

  test.each([
    ['PlayOK', file('playok-game.pgn').replace(' 30. 72(85)', '')],
    ['a collection', file('result-early.pgn').repeat(2)],
    ['an export', writeRecord(resigned)],
  ])('%s gives its last game no result, wherever the cut is', (_, whole) => {
    const text = whole.trim();
    const games = outcomes(text);
    expect(games.at(-1)).toBe('south');
    for (let end = text.lastIndexOf('[Result'); end < text.length; end++) {
      expect(outcomes(text.slice(0, end))[games.length - 1], text.slice(0, end)).not.toBe('south');
    }
  });

  test('the refusal names the place and the cause', () => {
    expect(refusalOf(() => read(file('playok-game.pgn').replace(/ 9\. .*/s, '')))).toContain(
      'line 12: the game seems to be cut off here, before its result 1-0',
    );
  });

  test.each([
    '[Result "1-0"]\n1. D d',
    '[Result "1-0"]\n1. D d\n\n[Result "1-0"]\n1. E',
    'Event: Cup\nSite: Accra\nDate: today\nResult: 1-0\n1. D d',
  ])('%j has its result in a tag alone', (text) => {
    expect(new Set(outcomes(text, 'oware'))).toEqual(new Set(['south']));
  });
});

describe('a book with its pages out of order', () => {
  const HEAD = '4.03.2026. Example city.\n1.\tAsan B. (East)\n2.\tUsen A. (West)\n';
  const START = `${HEAD}1.\t76\t98\n2.\t66\t87\n`;
  const WHOLE = `${HEAD}1.\t76\t76\n2.\t99\t89\nResult 0 - 1\n`;
  const NEAR = expect.stringMatching(/^line 1: the game at line \d+ is out of order/);
  const BAD = expect.stringMatching(/^line /);

  test.each([
    ['its later moves are elsewhere', `${START}Result 1-0\n${WHOLE}3.\t12\t76\n`, [NEAR, BAD]],
    ['its result is far below', `${START}\n\nResult 1-0\n${WHOLE}9.\t12\t12\n`, [NEAR, BAD]],
    ['its result is elsewhere', `${START}${WHOLE}Result 1-0\n`, [NEAR, BAD]],
    ['other moves stray', `${START}Result 1-0\n${WHOLE}3.\t11\t11\n`, ['south', BAD]],
    [
      'the book is in order',
      `${START}\n\nResult 1-0\n${START}${WHOLE}`,
      ['south', 'playing', 'north'],
    ],
  ])('a game when %s', (_, text, expected) => expect(outcomes(text)).toEqual(expected));
});

test.each([
  ['1–0', '1-0'],
  ['1:0', '1-0'],
  ['0 — 1', '0-1'],
  ['½–½', '1/2-1/2'],
  ['0,5 - 0,5', '1/2-1/2'],
  ['22–26', '22-26'],
])('the result %s is written %s, also if it was stored as typed', (typed, standard) => {
  const game = read(`D d ${typed}`, 'oware');
  const stored = { ...game, notes: { ...game.notes, tags: [['Result', typed]] } };
  for (const record of [game, stored, read(`[Result "${typed}"] D d`, 'oware')]) {
    expect(writeRecord(record)).toContain(`[Result "${standard}"]\n\n1. D d ${standard}\n`);
  }
});
