export const IMPORT_NAMES = `
  -- The name of the file that an import came in. It is a player's text, and is cleared as notes are.
  CREATE TABLE import_names (
    import INTEGER PRIMARY KEY REFERENCES imports ON DELETE CASCADE,
    name TEXT NOT NULL
  ) STRICT;
  CREATE TRIGGER import_names_deleted AFTER DELETE ON import_names BEGIN
    UPDATE site SET text_deleted = 1 WHERE text_deleted <> 1;
  END;
`;
