import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tidy } from '../../server/records/record.ts';
import { InputError } from '../../server/rules/errors.ts';
import { Match } from '../../server/rules/match.ts';
import { treeOf } from '../../server/rules/tree.ts';
import { ENGLISH } from '../../server/words/words.ts';
import { anyFinishedMatch } from '../support/matches.ts';
import { refusalOf } from '../support/words.ts';
import { file, read, readAll, writeRecord } from './reading.ts';

test.each(['oware.ogn', 'oware-utf16.ogn', 'oware-cp1252.ogn', 'oware-windows.ogn'])(
  '%s is written back byte for byte as Aualé writes it',
  (name) => expect(writeRecord(read(file(name)))).toBe(file('oware.ogn')),
);

test.each(['Ann "Bo"]', 'Ann " ] and \\"]'])('Aualé does not end a tag inside %j', (name) => {
  const game = read('[Variant "Oware"] D');
  const exported = writeRecord({ ...game, notes: { ...game.notes, tags: [['South', name]] } });
  // It takes the first quote that has a bracket after it, escaped or not.
  expect(/\[South "(.*?)"\s*\](.*)/.exec(exported)[2]).toBe('');
  expect(read(exported).notes.tags).toEqual([['South', name]]);
});

describe('a record as people type it', () => {
  test.each([
    '1. D d\r2. E a',
    'D,d,E,a',
    'D; d; E; a',
    '1.\u00a0D\td\n\n\n2.\u00a0E\ta',
    '1 D d 2 E a',
    '1) D d 2) E a',
    '1. D 1... d 2. E 2… a',
    'Club night, game 2\n========\nD d E a',
    'Первая партия\nDdEa',
    "a bad face\n[VARIANT 'Awélé']\nDdEa",
    '[ variant = „Oware (Abapa)“ ]\nD!? d $3 { E a b } (E (a {)} b)) E a',
    '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S DdEa',
    '4 4 5 1',
  ])('%j', (text) => expect(read(text, 'oware').match.letters).toBe('DdEa'));

  test('several games, with or without results and titles between them', () => {
    const text =
      '[Variant "Oware"]\nD d\n\nSecond round\n[Variant "Kalah"]\nC F *\n1. E a *\n4-4-4-4-4-4-4-4-4-4-4-4-0-0-N b';
    expect(readAll(text, 'oware').map(({ match }) => match.letters)).toEqual([
      'Dd',
      'CF',
      'Ea',
      'b',
    ]);
  });
});

test.each(
  [
    ['1. D d 2. Z a', 'oware', 'line 1, move 2: "Z" is not a move'],
    ['DdEaZe\nFb', 'oware', 'line 1, move 3: "Ze" is not a move'],
    ['Played: DdEa\nAeFb', 'oware', 'line 1, move 1: "Played:" is not a move'],
    ['D d E oops\na', 'oware', '"oops" is not a move'],
    ['D d 5 a', 'oware', 'move 2: "5" is not written like the other moves'],
    ['D+2', 'oware', 'D captures nothing, not 2'],
    ['G', 'oware', 'Oware has no pit G'],
    ['D d * E', 'oware', '"E" comes after the result'],
    ['D { one\nd { two } E', 'oware', 'line 1: the comment is never closed'],
    ['D\n( d', 'oware', 'line 2: the variation is never closed'],
    ['D ) d', 'oware', '")" is not a move'],
    ['[South "A"]\n[south "B"]', 'oware', 'line 2: the tag "south" is given twice'],
    ['\n[Seeds "9"]\nC', 'kalah', 'line 2: seeds must be'],
    ['362', 'kalah', 'Put spaces between moves'],
    ['4 4 5-1', 'oware', '5-1 is not the score'],
    ['76 98 66-76', 'toguz-kumalak', '66-76 is not the score'],
    ['76X', 'toguz-kumalak', '76X makes no tuzdyk'],
    ['0-0-0-0-0-1-1-0-0-0-0-0-5-5-S F a', 'kalah', 'a is played after the game ended'],
    ['D d', undefined, 'names no game'],
    ['just some words', 'oware', 'no moves'],
    [`D ${'('.repeat(52)}`, 'oware', 'nested more than 50 deep'],
    ['Dd'.repeat(5001), 'oware', 'at most 10,000 moves'],
    ['1. D *\n'.repeat(5001), 'oware', 'line 5001: a record may hold at most 5,000 games'],
  ].map(([text, game, message]) => ({ text, game, message })),
)('refused: $message', ({ text, game, message }) => {
  expect(refusalOf(() => readAll(text, game))).toContain(message);
});

const anyText = fc
  .oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...'"\\[]()“” Aa1.*-;%') }),
  )
  .map((text) => tidy(`${text}!`));

const anyRecord = fc
  .tuple(
    anyFinishedMatch,
    fc.nat(),
    fc.nat(),
    fc.boolean(),
    anyText,
    anyText,
    fc.array(fc.tuple(fc.nat(), anyText)),
  )
  .map(([whole, from, to, resigns, south, club, remarks]) => {
    const first = from % 2 ? 0 : from % whole.moves.length;
    const last = to % 2 ? undefined : first + (to % 30);
    const match = new Match(
      { ...whole.setup, start: whole.moves[first].before },
      whole.letters.slice(first, last),
    );
    const comments = remarks.map(([ply, text]) => [
      ply % (match.moves.length + 1),
      tidy(text.replace(/[{}]/g, '')),
    ]);
    const tags = [
      ['South', south],
      ['Club', club],
    ];
    const resigned = resigns && !match.over ? match.position.turn : null;
    return {
      match,
      resigned,
      notes: {
        tags,
        tree: treeOf([{ from: 0, moves: match.letters, comments: Object.fromEntries(comments) }]),
      },
    };
  });

const facts = ({ match, resigned, notes }) => ({
  setup: match.setup,
  moves: match.letters,
  status: match.status(resigned),
  notes,
});

test('export then import is the identity', () => {
  fc.assert(
    fc.property(fc.array(anyRecord, { minLength: 1, maxLength: 3 }), (records) => {
      expect(readAll(records.map(writeRecord).join('\n')).map(facts)).toEqual(records.map(facts));
    }),
  );
});

test('a mutated record gives either a game or a named error', () => {
  const outcomes = { read: 0, refused: 0 };
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(4),
    fc.string({ unit: fc.constantFrom(...'{}()[]"\\\n .+-*0159AaFfXxé\ud83d'), maxLength: 3 }),
  );
  fc.assert(
    fc.property(anyRecord, fc.array(edit, { minLength: 1, maxLength: 4 }), (record, edits) => {
      let text = writeRecord(record);
      for (const [at, cut, added] of edits) {
        text = text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut);
      }
      let games = [];
      try {
        games = readAll(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(ENGLISH.tell(error.fact)).toMatch(/^line \d+/);
        outcomes.refused++;
        return;
      }
      expect(read(writeRecord(games[0])).match.letters).toBe(games[0].match.letters);
      outcomes.read++;
    }),
    { numRuns: 1500 },
  );
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(200);
});
