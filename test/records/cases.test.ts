import { expect, test } from 'vitest';
import { tagOf } from '../../server/records/record.ts';
import { formatPosition } from '../../server/rules/notation.ts';
import { refusalOf } from '../support/words.ts';
import { CASES, file, read, readAll, writeRecord } from './reading.ts';

test.each(CASES.filter((row) => !row.error))('$file', (row) => {
  const games = readAll(file(row.file), row.game);
  for (const game of [games[0], read(writeRecord(games[0]))]) {
    const { file: _file, game: _game, keeps = [], ...expected } = row;
    expect({
      moves: game.match.letters,
      position: formatPosition(game.match.position),
      status: game.status,
      games: games.length,
      names: ['South', 'North'].map((side) => tagOf(game.notes, side)),
    }).toMatchObject({ games: 1, ...expected });
    for (const words of keeps) expect(writeRecord(game)).toContain(words);
  }
});

const REFUSALS = {
  'oware-empty-pit.ogn': 'line 4, move 2: South plays A, which is empty',
  'oware-open-comment.ogn': 'line 3: the comment is never closed',
  'kalah-wrong-side.txt': 'line 1, move 1: C earns South another move, so a is out of turn',
  'toguz-wrong-landing.txt': 'line 1, move 1: pit 9 ends in pit 8, not 7',
  'chess.pgn': 'line 2: the game "Standard" is not one of',
  'typed-line-missed.txt': 'line 3: move 4 follows move 2',
  'typed-words-among-moves.txt': 'line 1: "nice" is not a move',
};

test.each(CASES.filter((row) => row.error))('$file is refused', (row) => {
  expect(refusalOf(() => readAll(file(row.file), row.game))).toContain(REFUSALS[row.file]);
});
