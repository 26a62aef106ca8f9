export const PLAYERS = `
  -- The day on which a game was played, by its player's calendar. Older games keep the UTC date that their exports have.
  ALTER TABLE games ADD COLUMN day INTEGER;

  -- The time at which the day ended where the player was. Until now, every day was UTC's.
  ALTER TABLE dailies ADD COLUMN ends INTEGER NOT NULL DEFAULT 0;
  UPDATE dailies SET ends = (day + 1) * 86400000;

  -- Where a player last was in each step of a game's path that they have begun, and when.
  CREATE TABLE bookmarks (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    step TEXT NOT NULL,
    page INTEGER NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (player, game, step)
  ) STRICT, WITHOUT ROWID;
`;
