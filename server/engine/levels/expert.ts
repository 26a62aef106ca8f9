import { goesAgain } from '../../rules/line.ts';
import type { Match } from '../../rules/match.ts';
import { valueOfPit } from '../search/analysis.ts';
import type { Budget } from '../search/budget.ts';
import type { BestMove, Solver } from '../search/solver.ts';
import { playTurn } from './levels.ts';

/** Nodes for proving another move equal, and for judging one of the opponent's answers. */
const EQUALITY_NODES = 20_000;
const ANSWER_NODES = 2_000;
const RELAY_SHARE = 0.3;

/** The share of the opponent's answers to this move that would be mistakes. */
function roomForError(pit: number, match: Match, solver: Solver, budget: Budget): number {
  return match.trying(pit, (move) => {
    if (move.end || budget.spent) return 0;
    if (move.after.turn === move.side) {
      const next = solver.solve(match, budget.share(1, ANSWER_NODES)).pit;
      return roomForError(next, match, solver, budget);
    }
    const margins = match
      .legalPits()
      .map((answer) => valueOfPit(answer, match, solver, budget.share(1, ANSWER_NODES)).margin);
    const best = Math.max(...margins);
    return margins.filter((margin) => margin < best).length / margins.length;
  });
}

/** Among the moves proven as good as the best, the one that is easiest to answer wrongly. */
export function trickiestEqual(
  best: BestMove,
  match: Match,
  solver: Solver,
  budget: Budget,
): number {
  const isEqual = (pit: number): boolean => {
    const value = valueOfPit(pit, match, solver, budget.share(0.3, EQUALITY_NODES));
    return value.exact && value.margin === best.margin;
  };
  const equals = [best.pit, ...match.legalPits().filter((pit) => pit !== best.pit && isEqual(pit))];
  if (equals.length === 1) return best.pit;
  const room = equals.map((pit) => roomForError(pit, match, solver, budget));
  return equals[room.indexOf(Math.max(...room))];
}

/** Expert's move, with a `share` of the budget for finding the best. */
export function expertMove(match: Match, solver: Solver, budget: Budget, share: number): BestMove {
  const forced = match.legalPits().length === 1;
  const best = solver.solve(match, budget.share(share, forced ? 0 : Infinity));
  if (forced || !best.exact) return best;
  return { ...best, pit: trickiestEqual(best, match, solver, budget.share(0.15)) };
}

/** What is held back serves any extra move, whose search starts from a warm table. */
export function expertPit(match: Match, solver: Solver, budget: Budget): number {
  // With relays a turn can have dozens of moves, so each gets a little, unless it seems to be the last.
  if (match.rules.relay) {
    const { pit } = solver.solve(match, budget.share(RELAY_SHARE));
    if (match.trying(pit, goesAgain)) return pit;
  }
  return expertMove(match, solver, budget, 0.85).pit;
}

/** Plays Expert's whole turn, extra moves included, within one budget. */
export function playExpertTurn(match: Match, solver: Solver, budget: Budget): void {
  playTurn(match, () => expertPit(match, solver, budget));
}
