export const SHARES = `
  -- The key of a study's read-only link. It is kept as it is, since its owner is shown it again.
  CREATE TABLE shares (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    key TEXT NOT NULL UNIQUE
  ) STRICT;
`;
