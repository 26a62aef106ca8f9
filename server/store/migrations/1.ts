export const SCHEMA_1 = `
  CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    settings TEXT NOT NULL DEFAULT '{}',
    -- The last visit of a player with nothing to keep yet; null from their first move on.
    idle_since INTEGER
  ) STRICT;
  CREATE INDEX players_idle ON players (idle_since) WHERE idle_since IS NOT NULL;

  CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX sessions_player ON sessions (player);

  -- A player has one code, or more after joining with a player who also had one.
  CREATE TABLE codes (
    code_hash BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX codes_player ON codes (player);

  CREATE TABLE games (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    start TEXT NOT NULL,
    opponent TEXT NOT NULL,
    seat INTEGER NOT NULL,
    origin TEXT NOT NULL,
    status TEXT NOT NULL,
    outcome TEXT NOT NULL,
    counts INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    -- Rises each time a game becomes the current one; 0 if it never was.
    chosen INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 0,
    resigned INTEGER,
    hinted INTEGER NOT NULL DEFAULT 0,
    undone INTEGER NOT NULL DEFAULT 0,
    flipped INTEGER NOT NULL DEFAULT 0,
    started INTEGER NOT NULL,
    moves TEXT NOT NULL,
    hint TEXT,
    notice TEXT,
    notes TEXT
  ) STRICT;
  CREATE INDEX games_history ON games (player, serial, listed, game, opponent, outcome);
  CREATE INDEX games_chosen ON games (player, chosen, game);
  CREATE INDEX games_unplayed ON games (started) WHERE NOT listed;

  CREATE TABLE reviews (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    analyses TEXT NOT NULL DEFAULT '[]',
    -- When it last had a turn with the engine; null once it is complete.
    waiting_since INTEGER
  ) STRICT;
  CREATE INDEX reviews_waiting ON reviews (waiting_since) WHERE waiting_since IS NOT NULL;
  CREATE TRIGGER reviews_outdated AFTER UPDATE OF moves ON games WHEN old.moves <> new.moves BEGIN
    DELETE FROM reviews WHERE game = old.serial;
  END;

  -- The count of finished games that count, kept by triggers so that it cannot drift from them.
  CREATE TABLE results (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    opponent TEXT NOT NULL,
    outcome TEXT NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (player, game, rules, opponent, outcome)
  ) STRICT, WITHOUT ROWID;
  CREATE TRIGGER results_insert AFTER INSERT ON games WHEN new.counts AND new.outcome <> 'playing' BEGIN
    INSERT INTO results VALUES (new.player, new.game, new.rules, new.opponent, new.outcome, 1)
    ON CONFLICT DO UPDATE SET total = total + 1;
  END;
  CREATE TRIGGER results_update AFTER UPDATE OF outcome, counts ON games BEGIN
    UPDATE results SET total = total - 1 WHERE old.counts
    AND (player, game, rules, opponent, outcome) = (old.player, old.game, old.rules, old.opponent, old.outcome);
    INSERT INTO results SELECT new.player, new.game, new.rules, new.opponent, new.outcome, 1
    WHERE new.counts AND new.outcome <> 'playing'
    ON CONFLICT DO UPDATE SET total = total + 1;
  END;
  CREATE TRIGGER results_delete AFTER DELETE ON games WHEN old.counts BEGIN
    UPDATE results SET total = total - 1
    WHERE (player, game, rules, opponent, outcome) = (old.player, old.game, old.rules, old.opponent, old.outcome);
  END;
`;
