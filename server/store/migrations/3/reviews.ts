import type { Database } from 'better-sqlite3';
import { parseSetup } from '../../../games/games.ts';
import { Match } from '../../../rules/match.ts';
import { letterOf } from '../../../rules/notation.ts';
import { NORTH, SOUTH } from '../../../rules/position.ts';

/** A game's moves change only at their end, so what was found of the moves that remain still holds. */
export const REVIEWS = `
  -- The side that the player has said was theirs, in a game between people.
  ALTER TABLE reviews ADD COLUMN side INTEGER CHECK (side IN (0, 1));
  DROP TRIGGER reviews_outdated;
  CREATE TRIGGER reviews_shortened AFTER UPDATE OF moves ON games
  WHEN length(new.moves) < length(old.moves) BEGIN
    DELETE FROM analyses WHERE game = new.serial AND ply > length(new.moves);
    DELETE FROM mistakes WHERE game = new.serial AND ply >= length(new.moves);
    DELETE FROM reviews WHERE game = new.serial AND new.moves = '';
  END;
`;

/** Schema 1 kept only the pits of the best turn, and not the letters of the expected line. */
export function spellBestLines(db: Database): void {
  db.function('letters_of', (pits: string, side: number) =>
    (JSON.parse(pits) as number[]).map((pit) => letterOf(side ? NORTH : SOUTH, pit)).join(''),
  );
  db.function(
    'side_to_move',
    (game: string, rules: string, start: string, moves: string) =>
      new Match(parseSetup({ game, rules, start }), moves).position.turn,
  );
  db.exec(`
    UPDATE analyses
    SET analysis = json_set(analysis, '$.expected',
      letters_of(analysis -> 'line', substr(moves, ply + 1, 1) >= 'a'))
    FROM games WHERE serial = analyses.game AND analysis -> 'expected' IS NULL;

    UPDATE games
    SET hint = json_set(hint, '$.expected',
      letters_of(hint -> 'line', side_to_move(game, rules, start, moves)))
    WHERE hint IS NOT NULL AND hint -> 'expected' IS NULL;
  `);
}
