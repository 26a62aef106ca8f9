import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../server/games/games.ts';
import { LANGUAGES } from '../../server/words/languages.ts';
import { refusalOf } from '../support/words.ts';
import { read, readAll, writeRecord } from './reading.ts';

const MOVES = '1. D d\n2. E a';
const tags = ({ notes }) => Object.fromEntries(notes.tags);

describe('the players', () => {
  test.each([
    ['Me vs Dad', 'Me', 'Dad'],
    ['Ed v. Abe', 'Ed', 'Abe'],
    ['Team 1 VS Team 2', 'Team 1', 'Team 2'],
    ['Ana Sá x Rui', 'Ana Sá', 'Rui'],
    ['Асан Б. vs Усен А.', 'Асан Б.', 'Усен А.'],
    ['Jan van Dijk vs de Wit', 'Jan van Dijk', 'de Wit'],
    ['Белые: Асан Чёрные: Үсен', 'Асан', 'Үсен'],
    ['Player 1: Ed\nPlayer 2: Dad', 'Ed', 'Dad'],
    ['player1: Ann, player2: Bo', 'Ann', 'Bo'],
    ['Player 1,Ann\nPlayer 2,Bo', 'Ann', 'Bo'],
    ['Jogador 1: Ana\nJugador 2: Luz', 'Ana', 'Luz'],
    ['Joueur 1 : Zoé\nИгрок 2: Аня', 'Zoé', 'Аня'],
    ['1-ойыншы: Асан\n2-ойыншы: Үсен', 'Асан', 'Үсен'],
  ])('%j', (heading, South, North) => {
    for (const moves of [MOVES, '4 4 5 1', 'DdEa']) {
      const game = read(`${heading}\n${moves}`, 'oware');
      expect([game.match.letters, tags(game), game.notes.tree.comment]).toEqual([
        'DdEa',
        { South, North },
        '',
      ]);
    }
  });

  test.each(['Final: Me vs Dad', 'Me vs Dad (club night)', 'Me vs Dad 12.05.2026'])(
    '%j is the event too',
    (Event) => {
      expect(tags(read(`${Event}\n${MOVES}`, 'oware'))).toEqual({
        Event,
        South: 'Me',
        North: 'Dad',
      });
    },
  );

  test.each([
    'My first game against Dad',
    'My first game vs Dad',
    'Game vs Dad',
    'Oware Ann vs Bo',
    'Ann - Bo',
    'Ann beat Bo',
    'Yo contra papá',
    'Zoé contre Léa',
    'Асан Б. против Усен А.',
    'Асан қарсы Үсен',
  ])('%j is a title, and names nobody', (Event) => {
    expect(tags(read(`${Event}\n${MOVES}`, 'oware'))).toEqual({ Event });
  });

  test('names that are given outright stand', () => {
    const game = read(`Reds vs Blues\nSouth: Bo\nNorth: Ann\n${MOVES}`, 'oware');
    expect(tags(game)).toEqual({ Event: 'Reds vs Blues', South: 'Bo', North: 'Ann' });
  });
});

describe('a closing line', () => {
  test.each([
    ['Me vs Dad', 'Dad won', 'north', null],
    ['Me vs Dad', 'I won!', 'playing', null],
    ['Me vs Dad', 'Dad resigns.', 'south', 1],
    ['Me vs Ed', 'Ed lost on time', 'playing', null],
    ['Ann Lee vs Bo Lee', 'ann wins 26-22', 'south', null],
    ['Ann vs Bo', 'Winner: Bo', 'north', null],
    ['Ann vs Bo', 'Ann beat Bo', 'playing', null],
    ['Ann vs Bo', 'Draw', 'draw', null],
    ['Club night', 'South resigned', 'north', 0],
    ['Club night', 'Player 2 won', 'north', null],
    ['Ana x Rui', 'Rui desistiu', 'south', 1],
    ['Ana vs Luz', 'Ganó Luz', 'north', null],
    ['Ed vs Léa', 'Ed a gagné', 'south', null],
    ['Пётр vs Аня', 'Победил Петр', 'south', null],
    ['Асан vs Үсен', 'Асан берілді', 'north', 0],
    ['Ann vs Bo', 'Ann won the toss', 'playing', null],
    ['Ann vs Bo', 'Ann nearly won', 'playing', null],
    ['Ann vs Bo', 'Who won', 'playing', null],
    ['Ann Lee vs Bo Lee', 'Lee won', 'playing', null],
  ])('%s: %j', (title, closing, status, resigned) => {
    for (const moves of [MOVES, 'D d E a']) {
      const game = read(`${title}\n${moves}\n${closing}`, 'oware');
      expect(game).toMatchObject({ match: { letters: 'DdEa' }, status, resigned });
      expect(read(writeRecord(game)).status).toBe(status);
      expect(writeRecord(game)).toContain(`{ ${closing} }`);
    }
  });

  test('belongs to the game above it', () => {
    const text = `Ann vs Bo\n${MOVES}\n\nBo won\n\nBo vs Ann\n${MOVES}\nBo won`;
    expect(readAll(text, 'oware').map(({ status }) => status)).toEqual(['north', 'south']);
  });
});

describe('the game in a title', () => {
  test.each([
    ['Oware, club night', 'oware'],
    ['Tournoi d’awalé', 'oware'],
    ['Cross-Wari at school', 'cross-wari'],
    ['Mancala club: Toguz Kumalak', 'toguz-kumalak'],
    ['Калах, школьный турнир', 'kalah'],
    ['Тоғызқұмалақ жарысы', 'toguz-kumalak'],
    ['Турнир по калаху', 'kalah'],
    ['Калах, играли с сыном на даче 7.08.25', 'kalah'],
    ['Kalaha night', 'kalah'],
    ['Togyzkumalak club ladder, Leeds, Nov 3rd 2025', 'toguz-kumalak'],
    ['Первенство школы № 17 по тогызкумалаку, 3 тур', 'toguz-kumalak'],
    ['Кружок, занятие 4. Тогыз кумалак', 'toguz-kumalak'],
    ['Тоғыз құмалақтан жарыс', 'toguz-kumalak'],
    ['Vai Lung Thlan: Ayo vs Ben', 'vai-lung-thlan'],
  ])('%j', (title, id) => {
    const game = read(`${title}\n1. 1`);
    expect([game.match.game.id, tags(game).Event]).toEqual([id, title]);
  });

  test.each([
    'Mancala club',
    'Ayo vs Ben',
    'Kalah and Oware night',
    'Кубок Калахари',
    'Toguz club',
    'Kalahari cup',
  ])('%j names none', (title) => {
    expect(refusalOf(() => read(`${title}\n1. 1`))).toContain('names no game');
  });

  test('gives way to the game that was chosen', () => {
    expect(read('Oware club\n1. A', 'kalah').match.game.id).toBe('kalah');
  });
});

test.each([
  ['1. D d\n2. E a nice move', '"nice" is not a move. Put words in brackets.'],
  ['1. D d well played 2. E a', '"well" is not a move. Put words in brackets.'],
  ['1. D d 2. Е a', 'Е is a Cyrillic letter that only looks like E'],
  ['DdEа', 'а is a Cyrillic letter that only looks like a'],
  ['1. Β b', 'Β is a Greek letter that only looks like B'],
  ['1. 4 З', 'З is a Cyrillic letter that only looks like 3'],
  [`Ann vs Bo\n${MOVES} 1-0\nBo won`, 'the result 1-0 disagrees with "Bo won"'],
  ['Me vs Dad: 4 4\n5 1', 'is not a move'],
  ['Player 1: 4\nPlayer 2: 4', 'is not a move'],
])('%j is refused', (text, message) => {
  expect(refusalOf(() => readAll(text, 'oware'))).toContain(message);
});

test('a line of thousands of labels is refused by its line', () => {
  expect(refusalOf(() => read(`${'Date: now, '.repeat(9000)}\n${MOVES}`, 'oware'))).toMatch(
    /^line 1/,
  );
});

describe('the paper scoresheet’s blanks', () => {
  const FILLED = {
    'side.south': 'Afua',
    'side.north': 'Kojo Owusu',
    'details.event': 'Cup',
    'details.date': '1/1/2027',
    'games.result': 'Kojo',
  };

  test.each(Object.keys(LANGUAGES))('are read in %s, if they have colons', (language) => {
    const heading = (colon) =>
      Object.entries(FILLED).map(
        ([label, text]) => `${LANGUAGES[language].t(label)}${colon} ${text}`,
      );
    const [game, bare] = [':', ''].map((colon) =>
      read(`${heading(colon).join('\n')}\n1. 4 4\n2. 5 1`, 'oware'),
    );
    expect([game.match.letters, game.status, tags(game)]).toEqual([
      'DdEa',
      'north',
      { South: 'Afua', North: 'Kojo Owusu', Event: 'Cup', Date: '1/1/2027', Result: '0-1' },
    ]);
    expect([bare.match.letters, bare.status, tags(bare), bare.notes.tree.comment]).toEqual([
      'DdEa',
      'playing',
      {},
      heading('').join(' '),
    ]);
  });

  test.each([
    ['Bo won', 'north'],
    ['Bo won by 4', 'north'],
    ['Bo resigned', 'south'],
    ['ann', 'south'],
    ['draw', 'draw'],
    ['not finished', 'playing'],
    ['...', 'playing'],
  ])('a result of %j is %s, above the moves or below', (result, status) => {
    for (const rest of [`Result: ${result}\n${MOVES}`, `${MOVES}\nResult: ${result}`]) {
      const game = read(`South: Ann\nNorth: Bo\n${rest}`, 'oware');
      expect([game.status, read(writeRecord(game)).status]).toEqual([status, status]);
      expect(writeRecord(game)).toContain(result);
    }
  });

  test('a result in words that the score contradicts is refused', () => {
    const sheet = `South: Ann\nNorth: Bo\nResult: Bo won\n${MOVES} 1-0`;
    expect(refusalOf(() => read(sheet, 'oware'))).toContain('1-0 disagrees with "Result: Bo won"');
  });

  test.each([
    'south afua\nnorth kojo owusu\nresult kojo won',
    'South van Dijk\nNorth de Wit',
    'South played well\nNorth was lucky',
    'South London club',
    'South won\nNorth lost',
  ])('%j is kept as text', (heading) => {
    const game = read(`${heading}\n${MOVES}`, 'oware');
    expect([tags(game), game.notes.tree.comment]).toEqual([{}, heading.replaceAll('\n', ' ')]);
  });

  test('a final score is the result', () => {
    expect(read(`${MOVES}\nFinal score: 22-26`, 'oware').status).toBe('north');
  });
});

test.each(Object.keys(LANGUAGES))(
  'each word of %s keeps its meaning beside the other languages’',
  (language) => {
    const { catalogue, t } = LANGUAGES[language];
    const each = (key) => catalogue[key].split('|');
    const status = (closing) => read(`Ann vs Bo\n${MOVES}\n${closing}`, 'oware').status;
    for (const word of each('read.won')) expect(status(`Bo ${word}`), word).toBe('north');
    for (const word of each('read.resigns')) expect(status(`Bo ${word}`), word).toBe('south');
    for (const word of each('read.draw')) expect(status(word), word).toBe('draw');
    for (const word of each('read.result')) expect(status(`${word}: Ann`), word).toBe('south');
    for (const word of each('read.moves'))
      expect(read(`${word}: 4 4`, 'oware').match.letters, word).toBe('Dd');
    for (const word of each('read.count'))
      expect(read(`${word} 2\n4 4`, 'oware').match.letters, word).toBe('Dd');
    for (const id of GAME_IDS)
      expect(read(`${t('games.game')}: ${t(`game.${id}`)}\n1. 1`).match.game.id).toBe(id);
  },
);
