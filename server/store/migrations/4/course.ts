export const COURSE = `
  -- The steps of a game's path that a player has done: its tutorial, a lesson, counting or an ending.
  CREATE TABLE ticks (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (player, game, step)
  ) STRICT, WITHOUT ROWID;

  -- The puzzles, exercises and endings that a player has answered. The columns are those of mistakes.
  CREATE TABLE answers (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    streak INTEGER NOT NULL,
    due INTEGER,
    PRIMARY KEY (player, exercise)
  ) STRICT, WITHOUT ROWID;
  INSERT OR IGNORE INTO answers
    SELECT player, puzzle, 0, time / 86400000 + 1 FROM tries WHERE result = 'failed';
`;
