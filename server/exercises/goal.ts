import type { Findings } from '../coach/findings.ts';
import type { Fact } from '../rules/facts.ts';
import type { Game } from '../rules/game.ts';
import { slotOfPlace } from '../rules/landing.ts';
import { endsTurn, goesAgain } from '../rules/line.ts';
import { Match, type Move } from '../rules/match.ts';
import { lead, type Position, seedsInPlay, slotOf } from '../rules/position.ts';
import type { Question } from './drills.ts';

declare module '../rules/facts.ts' {
  interface Facts extends Record<`miss.${'store' | 'again' | 'star' | 'tuzdyk' | 'win'}`, Bare> {
    'miss.capture': { captured: number };
  }
}

/*
 * A puzzle is played in a match that starts at its position, so repetitions count from there.
 * The solver is the side that moves first.
 */

/** To win against any defence, or to be `seeds` further ahead when turn number `turns` ends. */
export type ProofGoal =
  | { readonly kind: 'win' }
  | { readonly kind: 'gain'; readonly seeds: number; readonly turns: number };

/** What one move must do, in a tutorial. The rules bar every pit that does not `feed`. */
export type MoveGoal =
  | { readonly kind: 'sow' | 'feed' | 'store' | 'again' | 'tuzdyk' | 'finish' }
  | { readonly kind: 'star'; readonly place: number }
  | { readonly kind: 'capture'; readonly seeds: number };

export type Goal =
  | ProofGoal
  | MoveGoal
  | { readonly kind: 'better'; readonly findings: Findings }
  | { readonly kind: 'count'; readonly question: Question };

export const WIN: ProofGoal = { kind: 'win' };

export const formatGoal = (goal: ProofGoal): string =>
  goal.kind === 'win' ? 'win' : `${goal.seeds}/${goal.turns}`;

export function parseGoal(text: string): ProofGoal {
  const [seeds, turns] = text.split('/').map(Number);
  return text === 'win' ? WIN : { kind: 'gain', seeds, turns };
}

export const solversMoves = ({ moves, setup }: Match): Move[] =>
  moves.filter((move) => move.side === setup.start.turn);

export const turnsPlayed = (match: Match): number => solversMoves(match).filter(endsTurn).length;

/** The solver's moves that earn no other. Each is a step that has to be foreseen. */
export const plainMoves = (match: Match): number =>
  solversMoves(match).filter((move) => move.end || !move.remarks.includes('again')).length;

/** How much the solver's lead in the stores has grown. */
export const gained = ({ position, setup: { start } }: Match): number =>
  lead(position, start.turn) - lead(start, start.turn);

/** Whether the goal has been reached or missed. Nothing while it is still open. */
export function outcome(match: Match, goal: ProofGoal): boolean | undefined {
  if (goal.kind === 'gain') {
    return match.over || turnsPlayed(match) >= goal.turns ? gained(match) >= goal.seeds : undefined;
  }
  const ahead = lead(match.position, match.setup.start.turn);
  const left = match.over ? 0 : seedsInPlay(match.position);
  if (ahead > left) return true;
  return ahead + left <= 0 ? false : undefined;
}

/** True if a gain has been made, and nothing that either side can play would undo it. */
export function isSecured(match: Match, goal: ProofGoal): boolean {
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

/** How a move falls short of a goal, if it does. */
export function missOf(game: Game, goal: MoveGoal, move: Move): Fact | undefined {
  const { side, before, after, last, captured, remarks, end } = move;
  const { kind } = goal;
  if (kind === 'store' && after.stores[side] === before.stores[side]) return { code: 'miss.store' };
  if (kind === 'again' && !goesAgain(move)) return { code: 'miss.again' };
  if (kind === 'star' && last !== slotOfPlace(game, before, side, goal.place))
    return { code: 'miss.star' };
  if (kind === 'capture' && captured < goal.seeds) return { code: 'miss.capture', captured };
  if (kind === 'tuzdyk' && !remarks.includes('tuzdyk')) return { code: 'miss.tuzdyk' };
  return kind === 'finish' && !(end && lead(after, side) > 0) ? { code: 'miss.win' } : undefined;
}
