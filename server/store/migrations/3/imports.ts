export const IMPORTS = `
  -- A game may be in several imports.
  DROP TRIGGER imports_emptied;
  DROP INDEX imported_import;
  ALTER TABLE imported RENAME TO imported_once;
  CREATE TABLE imported (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (import, game)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX imported_game ON imported (game);
  INSERT INTO imported SELECT import, game FROM imported_once;
  DROP TABLE imported_once;
  CREATE TRIGGER imports_emptied AFTER DELETE ON imported BEGIN
    DELETE FROM imports WHERE id = old.import AND NOT EXISTS (SELECT 1 FROM imported WHERE import = id);
  END;

  -- The games of an import that was cut short have been on show, and may have been commented.
  UPDATE imports SET finished = (
    SELECT max(started) FROM imported JOIN games ON serial = imported.game WHERE import = imports.id
  ) WHERE finished IS NULL;
  DELETE FROM imports WHERE finished IS NULL;
`;
