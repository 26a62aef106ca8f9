import type { Findings } from '../coach/findings.ts';
import type { Fact } from '../rules/facts.ts';
import type { Game } from '../rules/game.ts';
import { slotOfPlace } from '../rules/landing.ts';
import { endsTurn, goesAgain } from '../rules/line.ts';
import { Match, type Move } from '../rules/match.ts';
import { lead, other, type Position, type Side, seedsInPlay, slotOf } from '../rules/position.ts';
import type { Reading } from './course/reading.ts';
import type { Question } from './drills.ts';

/*
 * A puzzle is played in a match that starts at its position, so repetitions count from there.
 * The solver is the side that moves first.
 */

/**
 * To `gain` is to be `seeds` further ahead when the solver's turn number `turns` ends. To `hold` is
 * to have fallen back by no more than `seeds` when the other side's does.
 */
export interface SeedGoal {
  readonly kind: 'gain' | 'hold';
  readonly seeds: number;
  readonly turns: number;
}

/** To win, or to draw, against any defence. */
export interface ResultGoal {
  readonly kind: 'win' | 'draw';
}

export type ProofGoal = ResultGoal | SeedGoal;

/** What one move must do, in a tutorial. The rules bar every pit that does not `feed`. */
export type MoveGoal =
  | { readonly kind: 'sow' | 'feed' | 'store' | 'again' | 'tuzdyk' | 'finish' }
  | { readonly kind: 'star'; readonly place: number }
  | { readonly kind: 'capture'; readonly seeds: number };

export type Goal =
  | ProofGoal
  | MoveGoal
  | { readonly kind: 'better'; readonly findings: Findings }
  /** The first of these letters, after which the rest are played. */
  | { readonly kind: 'line'; readonly line: string }
  | { readonly kind: 'lesson'; readonly reading: Reading }
  | { readonly kind: 'count'; readonly question: Question };

export const WIN: ResultGoal = { kind: 'win' };
export const DRAW: ResultGoal = { kind: 'draw' };

export const isSeedGoal = (goal: Goal): goal is SeedGoal => 'turns' in goal;

export const isProofGoal = (goal: Goal): goal is ProofGoal =>
  isSeedGoal(goal) || goal.kind === 'win' || goal.kind === 'draw';

/** The least final lead that meets a goal. */
export const leastLead = ({ kind }: ResultGoal): number => (kind === 'win' ? 1 : 0);

export const formatGoal = (goal: ProofGoal): string =>
  isSeedGoal(goal) ? `${goal.kind === 'hold' ? '-' : ''}${goal.seeds}/${goal.turns}` : goal.kind;

export function parseGoal(text: string): ProofGoal {
  if (text === 'win' || text === 'draw') return { kind: text };
  const [seeds, turns] = text.split('/').map((part) => Math.abs(Number(part)));
  return { kind: text.startsWith('-') ? 'hold' : 'gain', seeds, turns };
}

/** The least change in the solver's lead that meets a goal. */
export const leastGain = ({ kind, seeds }: SeedGoal): number =>
  kind === 'hold' ? 0 - seeds : seeds;

/** The side whose turns a goal counts. */
export const countedSide = ({ setup: { start } }: Match, { kind }: ProofGoal): Side =>
  kind === 'hold' ? other(start.turn) : start.turn;

export const solversMoves = ({ moves, setup }: Match): Move[] =>
  moves.filter((move) => move.side === setup.start.turn);

export const turnsPlayed = (match: Match, goal: ProofGoal): number =>
  match.moves.filter((move) => move.side === countedSide(match, goal) && endsTurn(move)).length;

/** The solver's moves that earn no other. Each is a step that has to be foreseen. */
export const plainMoves = (match: Match): number =>
  solversMoves(match).filter((move) => move.end || !move.remarks.includes('again')).length;

/** How much the solver's lead in the stores has grown. */
export const gained = ({ position, setup: { start } }: Match): number =>
  lead(position, start.turn) - lead(start, start.turn);

/** Whether the goal has been reached or missed. Nothing while it is still open. */
export function outcome(match: Match, goal: ProofGoal): boolean | undefined {
  if (isSeedGoal(goal)) {
    const settled = match.over || turnsPlayed(match, goal) >= goal.turns;
    return settled ? gained(match) >= leastGain(goal) : undefined;
  }
  const ahead = lead(match.position, match.setup.start.turn);
  const left = match.over ? 0 : seedsInPlay(match.position);
  if (ahead - left >= leastLead(goal)) return true;
  return ahead + left < leastLead(goal) ? false : undefined;
}

/** True if the seeds are as the goal asks, and nothing that either side can play would undo that. */
export function isSecured(match: Match, goal: ProofGoal): boolean {
  const holds = (): boolean =>
    outcome(match, goal) ?? match.legalPits().every((pit) => match.trying(pit, holds));
  return isSeedGoal(goal) && gained(match) >= leastGain(goal) && holds();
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
