import { expect, test } from 'vitest';
import { tagOf } from '../../server/records/record.ts';
import { formatPosition } from '../../server/rules/notation.ts';
import { refusalOf } from '../support/words.ts';
import { CASES, file, REFUSALS, read, readAll, writeRecord } from './reading.ts';

test.each(CASES.filter((row) => !row.error))('$file', (row) => {
  const games = readAll(file(row.file), row.game);
  for (const game of [games[0], read(writeRecord(games[0]))]) {
    const {
      file: _file,
      game: _game,
      encoding: _encoding,
      keeps = [],
      notNames = [],
      ...expected
    } = row;
    expect({
      moves: game.match.letters,
      position: formatPosition(game.match.position),
      status: game.status,
      games: games.length,
      names: ['South', 'North'].map((side) => tagOf(game.notes, side)),
    }).toMatchObject({ games: 1, ...expected });
    for (const side of ['South', 'North']) expect(notNames).not.toContain(tagOf(game.notes, side));
    for (const words of keeps) expect(writeRecord(game)).toContain(words);
  }
});

test.each(CASES.filter((row) => row.error))('$file is refused', (row) => {
  expect(refusalOf(() => readAll(file(row.file), row.game))).toContain(REFUSALS[row.file]);
});
