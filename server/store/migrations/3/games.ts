export const GAMES = `
  -- How many of the moves came in a record. Undo stops there.
  ALTER TABLE games ADD COLUMN recorded INTEGER NOT NULL DEFAULT 0;
  UPDATE games SET recorded = length(moves) WHERE origin = 'import';

  -- How often moves were taken back, which changes what a move's number in a form means.
  ALTER TABLE games ADD COLUMN takebacks INTEGER NOT NULL DEFAULT 0;

  -- For two friends who play again: the serial of their first game.
  ALTER TABLE games ADD COLUMN series INTEGER;
  CREATE INDEX games_series ON games (series) WHERE series IS NOT NULL;

  UPDATE games SET listed = 1 WHERE NOT listed AND serial IN (SELECT game FROM notes);

  -- 0: nothing to clear. 1: text was deleted. 2: the notes are being written afresh.
  DROP TRIGGER notes_deleted;
  DROP TRIGGER notes_replaced;
  CREATE TRIGGER notes_deleted AFTER DELETE ON notes BEGIN
    UPDATE site SET text_deleted = 1 WHERE text_deleted <> 1;
  END;
  CREATE TRIGGER notes_replaced AFTER UPDATE ON notes BEGIN
    UPDATE site SET text_deleted = 1 WHERE text_deleted <> 1;
  END;
`;
