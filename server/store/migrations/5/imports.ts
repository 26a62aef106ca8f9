/**
 * The notice of a slip quoted the player's text, outside the tables that are scrubbed. That text is
 * also the game's last comment, so the notice keeps only the place, and any cause that quotes nothing.
 */
export const IMPORTS = `
  UPDATE games SET notice = json_remove(notice, '$[0].rest')
  WHERE notice LIKE '[{"code":"record.slip"%';
  UPDATE games SET notice = json_set(notice, '$[0].cause.cause', json_object('code', 'record.not-move'))
  WHERE notice LIKE '[{"code":"record.slip"%' AND instr(notice, '\\"');
`;
