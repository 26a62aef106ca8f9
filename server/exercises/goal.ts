import { Match, type Move } from '../rules/match.ts';
import { lead, type Position, seedsInPlay, slotOf } from '../rules/position.ts';

/*
 * A puzzle is played in a match that starts at its position, so repetitions count from there.
 * The solver is the side that moves first.
 */

/** To win against any defence, or to be `seeds` further ahead when turn number `turns` ends. */
export type Goal =
  | { readonly kind: 'win' }
  | { readonly kind: 'gain'; readonly seeds: number; readonly turns: number };

export const WIN: Goal = { kind: 'win' };

export const formatGoal = (goal: Goal): string =>
  goal.kind === 'win' ? 'win' : `${goal.seeds}/${goal.turns}`;

export function parseGoal(text: string): Goal {
  const [seeds, turns] = text.split('/').map(Number);
  return text === 'win' ? WIN : { kind: 'gain', seeds, turns };
}

export const solversMoves = ({ moves, setup }: Match): Move[] =>
  moves.filter((move) => move.side === setup.start.turn);

export const turnsPlayed = (match: Match): number =>
  solversMoves(match).filter((move) => move.end || !move.remarks.includes('again')).length;

/** How much the solver's lead in the stores has grown. */
export const gained = ({ position, setup: { start } }: Match): number =>
  lead(position, start.turn) - lead(start, start.turn);

/** Whether the goal has been reached or missed. Nothing while it is still open. */
export function outcome(match: Match, goal: Goal): boolean | undefined {
  if (goal.kind === 'gain') {
    return match.over || turnsPlayed(match) >= goal.turns ? gained(match) >= goal.seeds : undefined;
  }
  const ahead = lead(match.position, match.setup.start.turn);
  const left = match.over ? 0 : seedsInPlay(match.position);
  if (ahead > left) return true;
  return ahead + left <= 0 ? false : undefined;
}

/** True if a gain has been made, and nothing that either side can play would undo it. */
export function isSecured(match: Match, goal: Goal): boolean {
  const holds = (): boolean =>
    outcome(match, goal) ?? match.legalPits().every((pit) => match.trying(pit, holds));
  return goal.kind === 'gain' && gained(match) >= goal.seeds && holds();
}

/** How much a move adds to its player's lead at once. */
export const takings = ({ before, after, side }: Move): number =>
  lead(after, side) - lead(before, side);

export const seedsSown = ({ before, side, pit }: Move): number =>
  before.pits[slotOf(before, side, pit)];

/** Every move that could be made from a position. */
export function movesFrom({ setup }: Match, start: Position): Move[] {
  const match = new Match({ ...setup, start });
  return match.legalPits().map((pit) => match.trying(pit, (move) => move));
}
