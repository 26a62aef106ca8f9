export const AGREEMENTS = `
  -- How two players agreed to end the game, if they did: 'count' or 'draw'.
  ALTER TABLE games ADD COLUMN agreed TEXT;
`;
