import { readFileSync } from 'node:fs';
import { gameById } from '../../server/games/games.ts';
import { decodeRecord } from '../../server/records/decode.ts';
import { readEach } from '../../server/records/read.ts';
import { recordLines } from '../../server/records/write.ts';
import { VOCABULARY } from '../../server/words/vocabulary.ts';
import { fixture, jsonLines } from '../support/vectors.js';

export const CASES = ['expected', 'expected-clubs', 'expected-more', 'expected-typed'].flatMap(
  (name) => jsonLines(`records/${name}.jsonl`),
);

export const REFUSALS = {
  'oware-empty-pit.ogn': 'line 4, move 2: South plays A, which is empty',
  'oware-open-comment.ogn': 'line 3: the comment is never closed',
  'kalah-wrong-side.txt': 'line 1, move 1: C earns South another move, so a is out of turn',
  'toguz-wrong-landing.txt': 'line 1, move 1: pit 9 ends in pit 8, not 7',
  'chess.pgn': 'line 2: the game "Standard" is not one of',
  'typed-line-missed.txt': 'line 3: move 4 follows move 2',
  'typed-words-among-moves.txt': 'line 1: "nice" is not a move',
};

export const file = (name) =>
  decodeRecord(
    readFileSync(fixture(`records/${name}`)),
    CASES.find((row) => row.file === name)?.encoding,
  );
/** Each game, or why it is refused. */
export const readGames = (text, game?, options = {}) => [
  ...readEach(text, game && gameById(game), { vocabulary: VOCABULARY, ...options }),
];
/** Throws at the first game that is refused. */
export const readAll = (text, game?) =>
  readGames(text, game).map((read) => {
    if (read instanceof Error) throw read;
    return read;
  });
export const read = (text, game?) => readAll(text, game)[0];
export const writeRecord = (record) => [...recordLines(record)].join('');
