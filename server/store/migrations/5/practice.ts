export const PRACTICE = `
  -- What a player has answered, and when it comes back. A row is one of two things:
  CREATE TABLE practice (
    -- a shipped puzzle, exercise or ending, by its id,
    player INTEGER REFERENCES players ON DELETE CASCADE,
    exercise TEXT,
    -- or a mistake in a reviewed game, which belongs to whoever has the game.
    game INTEGER REFERENCES reviews ON DELETE CASCADE,
    ply INTEGER,
    -- Right answers since it was last missed.
    streak INTEGER NOT NULL,
    -- The day that it comes back; null once it is learnt.
    due INTEGER,
    UNIQUE (player, exercise),
    UNIQUE (game, ply),
    CHECK ((player IS NULL) = (exercise IS NULL) AND (game IS NULL) = (ply IS NULL)),
    CHECK ((player IS NULL) <> (game IS NULL))
  ) STRICT;
  INSERT INTO practice SELECT player, exercise, NULL, NULL, streak, due FROM answers;
  INSERT INTO practice SELECT NULL, NULL, game, ply, streak, due FROM mistakes;

  DROP TRIGGER reviews_shortened;
  DROP TABLE answers;
  DROP TABLE mistakes;
  CREATE TRIGGER reviews_shortened AFTER UPDATE OF moves ON games
  WHEN length(new.moves) < length(old.moves) BEGIN
    DELETE FROM analyses WHERE game = new.serial AND ply > length(new.moves);
    DELETE FROM practice WHERE game = new.serial AND ply >= length(new.moves);
    DELETE FROM reviews WHERE game = new.serial AND new.moves = '';
  END;
`;
