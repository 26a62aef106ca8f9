export const PLAYERS = `
  -- Another browser signed this one out. The row stays, so that this one can be told.
  ALTER TABLE sessions ADD COLUMN ended INTEGER NOT NULL DEFAULT 0;

  -- A try that came along from another browser may be kept out of the rating.
  ALTER TABLE tries ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;

  -- The serial of the game that made the latest step, while that step can be undone.
  ALTER TABLE rungs ADD COLUMN stepped_in INTEGER;
  UPDATE rungs SET stepped_in = (
    SELECT serial FROM games
    WHERE player = rungs.player AND game = rungs.game AND climbed <> 0 AND rung + climbed = rungs.rung
    ORDER BY chosen DESC LIMIT 1
  );
`;
