import type { Match } from '../../rules/match.ts';
import { lead, type Side } from '../../rules/position.ts';
import type { Budget } from './budget.ts';
import type { Solver } from './solver.ts';

/** By pit, from pit 1: whether it keeps a draw or a win. Null where that is not proven. */
export type Holds = readonly (boolean | null)[];

function pitHolds(pit: number, match: Match, solver: Solver, budget: Budget): boolean | null {
  return match.trying(pit, ({ side, after, end }) => {
    if (end) return lead(after, side) >= 0;
    const own = after.turn === side;
    const found = solver.pitReaching?.(match, own ? 0 : 1, budget);
    return found === undefined ? null : found > 0 === own;
  });
}

/**
 * Takes the match back to the last position that a side had not yet lost, or as far as the budget
 * allows. Gives what it proved of each of that side's positions on the way, by ply.
 */
export function lastChance(
  side: Side,
  match: Match,
  solver: Solver,
  budget: Budget,
): Map<number, Holds> {
  const proven = new Map<number, Holds>();
  for (let move = match.lastMove; move; move = match.lastMove) {
    match.undo();
    if (move.side !== side) continue;
    const saving = solver.pitReaching?.(match, 0, budget);
    if (saving === undefined) break;
    // The pit played led to a position that is proven lost, unless it was the side's last.
    const failed = proven.size > 0 ? move.pit : undefined;
    const holds = Array.from({ length: match.game.rowLength }, (_, index) => {
      const pit = index + 1;
      if (match.whyUnplayable(pit)) return null;
      if (!saving || pit === saving || pit === failed) return pit === saving;
      return pitHolds(pit, match, solver, budget.share(0.5));
    });
    proven.set(match.moves.length, holds);
    if (saving) break;
  }
  return proven;
}
