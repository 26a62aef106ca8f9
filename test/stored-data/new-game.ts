/** What a player has stored in one game. `lines` maps a path to its comment, or to '' for a bare move. */
export const newGame = (id, moves = '') => ({
  id,
  moves,
  listed: false,
  flipped: false,
  /** True after a resignation, or else a result that was agreed or set. Undo clears either. */
  resigned: false,
  lines: new Map(),
  tags: {},
  /** The imports that hold it, and the moves that no undo may take. */
  imports: new Set(),
  recorded: 0,
  reviewed: 0,
  ownSide: null,
  practised: new Set(),
});
