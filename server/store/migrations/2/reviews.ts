/** A row for each move, so that saving one does not write the whole review again. */
export const REVIEWS = `
  CREATE TABLE analyses (
    game INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    -- The number of moves played before the position.
    ply INTEGER NOT NULL,
    analysis TEXT NOT NULL,
    PRIMARY KEY (game, ply)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO analyses SELECT serial, length(moves) - 1 - done.key, done.value
  FROM reviews JOIN games ON serial = reviews.game, json_each(reviews.analyses) AS done;
  ALTER TABLE reviews DROP COLUMN analyses;

  -- From here on, waiting_since is when the review was last asked for.
  ALTER TABLE reviews ADD COLUMN failed INTEGER NOT NULL DEFAULT 0;
`;
