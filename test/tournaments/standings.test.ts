import { expect, test } from 'vitest';
import { upTo } from '../../server/lists.ts';
import { readNames } from '../../server/tournaments/names.ts';
import { standingsOf } from '../../server/tournaments/standings.ts';

/*
 * The Swiss of 16 in "Exercises in Tie-Breaking" (FIDE Technical Commission, 2023). A game is the
 * starter, their result and the opponent, with F for a forfeit. A lone number is a bye.
 */
const ROUNDS = [
  '1+9 10-2 3=11 12-4 5-13 14+6 7+15 16=8',
  '13=1 2+7 6-3 15+5 8+14 9-10 11-16 12',
  '1=2 3+8 4+13 5+11 16+7 10-15 12+14F 6',
  '15-1 2+16 4=3 7=5 6+10 8+13 11+9F',
  '1=4 3=2 5+10 8-6 11+7 13-14 16+15 9',
];
const RESULTS = { '+': 'south', '-': 'north', '=': 'draw' };

function contestOf(system, size, rounds) {
  const [tables, byes] = [[], []];
  for (const [index, games] of rounds.entries()) {
    for (const game of games.split(' ')) {
      const [, south, sign, north, forfeit] = /(\d+)(\D?)(\d*)(F?)/.exec(game);
      const [round, result] = [index + 1, RESULTS[sign]];
      if (!sign) byes.push({ round, entrant: south - 1 });
      else tables.push({ round, south: south - 1, north: north - 1, result, forfeit: !!forfeit });
    }
  }
  return { system, names: upTo(size).map(String), tables, byes };
}

const tiebreaksOf = (contest) =>
  Object.fromEntries(standingsOf(contest).map(({ entrant, tiebreak }) => [entrant + 1, tiebreak]));

/*
 * The site has no half-point bye. Players 4 and 9 each had one, so the printed figure of an opponent
 * of theirs is half a point higher, and only those who met neither are compared.
 */
test('Buchholz is as FIDE’s exercises give it', () => {
  expect(tiebreaksOf(contestOf('swiss', 16, ROUNDS))).toMatchObject({
    2: 13,
    5: 8.5,
    8: 13.5,
    16: 12.5,
  });
});

test('so is Sonneborn–Berger', () => {
  expect(tiebreaksOf(contestOf('all', 16, ROUNDS))).toMatchObject({ 2: 9.5, 16: 7.25 });
});

test('points come first, then the tie-break, and those who are level on both share a place', () => {
  const ranksOf = (...contest) =>
    standingsOf(contestOf(...contest)).map(({ entrant, rank, points }) => [
      entrant + 1,
      rank,
      points,
    ]);
  expect(ranksOf('all', 4, ['1+2 3+4', '3+1 2+4', '4+1 2+3'])).toEqual([
    [2, 1, 2],
    [3, 2, 2],
    [1, 3, 1],
    [4, 4, 1],
  ]);
  expect(ranksOf('all', 3, ['1+2 3', '2+3 1', '3+1 2']).map(([, rank]) => rank)).toEqual([1, 1, 1]);
});

test.each([
  ['plain lines', 'Ama\nKofi B\nIşık\n'],
  ['Windows, with a byte order mark and gaps', '\ufeffAma\r\n\r\n Kofi  B \r\nIşık\r\n'],
  ['a numbered list', '1. Ama\n2) Kofi B\n3.Işık'],
  ['bullets', '- Ama\n• Kofi B\n* Işık'],
  ['a spreadsheet’s columns', '1\tAma\t\n2\tKofi\tB\n3\tIs\u0327ık\t'],
  ['quoted cells', '"Ama"\r"Kofi B"\r"Işık"'],
  ['lines that end in a comma', 'Ama,\nKofi B;\nIşık,'],
])('names are read alike from %s', (_, text) => {
  expect(readNames(text)).toEqual(['Ama', 'Kofi B', 'Işık']);
});
