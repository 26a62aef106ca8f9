export const IMPORTS = `
  CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Null while its games are being saved.
    finished INTEGER
  ) STRICT;
  CREATE INDEX imports_player ON imports (player);

  CREATE TABLE imported (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    -- A hash of the game as it was read.
    fingerprint TEXT NOT NULL
  ) STRICT;
  CREATE INDEX imported_import ON imported (import);
  CREATE TRIGGER imports_emptied AFTER DELETE ON imported BEGIN
    DELETE FROM imports WHERE id = old.import AND NOT EXISTS (SELECT 1 FROM imported WHERE import = id);
  END;
`;
