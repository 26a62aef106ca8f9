/** What becomes of each table when the player `@from` is merged into `@into`. */
export const MERGE_PLAYERS = [
  `INSERT INTO results SELECT @into, game, rules, opponent, outcome, total FROM results WHERE player = @from
   ON CONFLICT DO UPDATE SET total = total + excluded.total`,
  // The higher rung stands.
  `INSERT INTO rungs SELECT @into, game, rung, stepped_in FROM rungs WHERE player = @from
   ON CONFLICT DO UPDATE SET rung = excluded.rung, stepped_in = excluded.stepped_in
   WHERE excluded.rung > rung`,
  // Where both tried a puzzle, the earlier try stands.
  `INSERT INTO tries SELECT @into, game, puzzle, rating, result, time, rated FROM tries WHERE player = @from
   ON CONFLICT DO UPDATE SET (rating, result, time, rated) =
     (excluded.rating, excluded.result, excluded.time, excluded.rated)
   WHERE excluded.time < time`,
  'INSERT OR IGNORE INTO dailies SELECT @into, day, ends FROM dailies WHERE player = @from',
  // Where both answered, whichever comes back sooner stands. Mistakes move with their games.
  `INSERT INTO practice SELECT @into, exercise, NULL, NULL, streak, due FROM practice WHERE player = @from
   ON CONFLICT DO UPDATE SET streak = excluded.streak, due = excluded.due
   WHERE excluded.due < due OR due IS NULL`,
  'INSERT OR IGNORE INTO ticks SELECT @into, game, step FROM ticks WHERE player = @from',
  // Where both began a step, the later bookmark stands.
  `INSERT INTO bookmarks SELECT @into, game, step, page, time FROM bookmarks WHERE player = @from
   ON CONFLICT DO UPDATE SET page = excluded.page, time = excluded.time WHERE excluded.time > time`,
  // The games that come in go behind the player's own, so that no game in hand is replaced.
  `UPDATE games SET chosen = place FROM (
     SELECT serial, row_number() OVER (ORDER BY player = @into, chosen) AS place
     FROM games WHERE player IN (@from, @into) AND chosen > 0
   ) AS places WHERE games.serial = places.serial`,
  ...['imports', 'tournaments', 'games', 'sessions', 'codes'].map(
    (table) => `UPDATE ${table} SET player = @into WHERE player = @from`,
  ),
  'DELETE FROM players WHERE id = @from',
];
