export const TOURNAMENTS = `
  CREATE TABLE tournaments (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    system TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    day INTEGER NOT NULL,
    -- The entrants who are left out of the next round, as JSON.
    away TEXT NOT NULL DEFAULT '[]',
    -- How often a round has been paired, so that a form can tell that its tables are gone.
    draws INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX tournaments_player ON tournaments (player);

  -- Its title, and its entrants' names as JSON. They are a player's text, and are cleared as notes are.
  CREATE TABLE tournament_names (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    title TEXT NOT NULL,
    names TEXT NOT NULL
  ) STRICT;
  CREATE TRIGGER tournament_names_deleted AFTER DELETE ON tournament_names BEGIN
    UPDATE site SET text_deleted = 1 WHERE text_deleted <> 1;
  END;
  CREATE TRIGGER tournament_names_replaced AFTER UPDATE ON tournament_names BEGIN
    UPDATE site SET text_deleted = 1 WHERE text_deleted <> 1;
  END;

  -- A table of a round. With no north, it is a bye.
  CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    south INTEGER NOT NULL,
    north INTEGER,
    result TEXT,
    forfeit INTEGER NOT NULL DEFAULT 0,
    seeds TEXT,
    game INTEGER REFERENCES games ON DELETE SET NULL,
    PRIMARY KEY (tournament, round, number)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX pairings_game ON pairings (game) WHERE game IS NOT NULL;

  -- A game's end fills in its table's result. An undo clears that, but not a result that was set by hand since.
  CREATE TRIGGER pairings_decided AFTER UPDATE OF status ON games WHEN old.status <> new.status BEGIN
    UPDATE pairings SET result = nullif(new.status, 'playing'), forfeit = 0, seeds = NULL
    WHERE game = new.serial AND (new.status <> 'playing' OR result = old.status);
  END;
`;
