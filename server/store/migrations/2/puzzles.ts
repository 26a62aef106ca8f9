export const PUZZLES = `
  -- A player's first try at each puzzle. Their ratings are worked out from these.
  CREATE TABLE tries (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    -- The puzzle's, at the time.
    rating INTEGER NOT NULL,
    result TEXT NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (player, game, puzzle)
  ) STRICT, WITHOUT ROWID;

  -- The days, counted from 1970 in UTC, whose daily puzzle a player solved.
  CREATE TABLE dailies (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (player, day)
  ) STRICT, WITHOUT ROWID;

  -- The key moments that a player has practised. They go wherever their review goes.
  CREATE TABLE mistakes (
    game INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    -- Right answers since it was last missed.
    streak INTEGER NOT NULL,
    -- The day that it comes back; null once it is learnt.
    due INTEGER,
    PRIMARY KEY (game, ply)
  ) STRICT, WITHOUT ROWID;
`;
