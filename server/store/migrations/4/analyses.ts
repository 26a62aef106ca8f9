/** A saved analysis was stored just as an import is. It is the one with no import, no tags and no word of importing. */
export const ANALYSES = `
  ALTER TABLE games ADD COLUMN is_analysis INTEGER NOT NULL DEFAULT 0;
  UPDATE games SET is_analysis = 1
  WHERE serial IN (SELECT game FROM notes WHERE tags = '[]' AND game NOT IN (SELECT game FROM imported))
    AND origin = 'import' AND coalesce(notice, '') NOT LIKE '%"notice.imported"%';
`;
