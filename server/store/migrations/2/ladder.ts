export const LADDER = `
  -- The rung that a ladder game is played at, and how far its result moved the player.
  ALTER TABLE games ADD COLUMN rung INTEGER;
  ALTER TABLE games ADD COLUMN climbed INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE rungs (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    rung INTEGER NOT NULL,
    PRIMARY KEY (player, game)
  ) STRICT, WITHOUT ROWID;
`;
