import { highestPit } from '../engine/boards/bits.ts';
import { type Board, MAX_PLY } from '../engine/boards/board.ts';
import { boardFor } from '../engine/boards/shared.ts';
import type { Match } from '../rules/match.ts';
import { lead, seedsInPlay } from '../rules/position.ts';
import {
  countedSide,
  gained,
  isSeedGoal,
  leastGain,
  leastLead,
  outcome,
  type ProofGoal,
  takings,
  turnsPlayed,
} from './goal.ts';

/** The part of the fast board that the rules fix, so that a change to the engine changes no puzzle's answer. */
type RulesBoard = Pick<Board, 'legal' | 'play' | 'undo' | 'turn' | 'extra' | 'lead'>;

const leadOf = (board: RulesBoard, side: number): number =>
  board.turn() === side ? board.lead() : 0 - board.lead();

/** The most positions searched to answer one move, with the defence or refutation that follows. */
const MOST_NODES = 50_000;
/** No result is proven or refuted further ahead than this many moves. */
const MOST_PLIES = 24;
const INFINITE = 1000;

/** The prover gave up: it never guesses. */
export class Unproven extends Error {}

interface Proof {
  /** For seeds, the most that the solver can be sure to gain. For a result, 1 if it is forced, else -1. */
  readonly value: number;
  /** The best pit of the side to move: the quickest for the winner, the stubbornest for the loser. */
  readonly pit: number;
}

/**
 * Alpha-beta with no estimates. It keeps no table, because a repetition ends the game, so that the
 * value of a position depends on the path to it.
 */
export class Prover {
  private readonly match: Match;
  private readonly goal: ProofGoal;
  private readonly solver: number;
  private readonly counted: number;
  private readonly killers = new Int32Array(MAX_PLY);
  private board!: RulesBoard;
  /** No more seeds than this are in the pits: each one that changed the lead has left them. */
  private inPlay = 0;
  private nodesLeft: number;

  /** Every question is about `match` as it then stands, and all of them share `nodes`. */
  constructor(match: Match, goal: ProofGoal, nodes = MOST_NODES) {
    this.match = match;
    this.goal = goal;
    this.solver = match.setup.start.turn;
    this.counted = countedSide(match, goal);
    this.nodesLeft = nodes;
  }

  /** True if the solver reaches the goal from here against any defence. */
  reaches(): boolean {
    const { match, goal } = this;
    return outcome(match, goal) ?? this.prove().value >= (isSeedGoal(goal) ? leastGain(goal) : 1);
  }

  /** The most that the solver can be sure to gain in the goal's turns, whatever its seeds. */
  mostGain(): number {
    return outcome(this.match, this.goal) === undefined ? this.prove().value : gained(this.match);
  }

  bestPit(): number {
    return this.prove().pit;
  }

  /** Plays the best moves of both sides until the goal is settled, or for as long as `goesOn`. */
  playOn(goesOn = (): boolean => true): void {
    const { match, goal } = this;
    while (outcome(match, goal) === undefined && goesOn()) match.play(this.bestPit());
  }

  private prove(): Proof {
    const { match, goal } = this;
    // Of equal moves the first is kept, and the one that takes most looks most natural.
    const pits = match
      .legalPits()
      .map((pit) => ({ pit, takes: match.trying(pit, takings) }))
      .sort((a, b) => b.takes - a.takes)
      .map(({ pit }) => pit);
    this.board = boardFor(match);
    this.inPlay = seedsInPlay(match.position);
    if (isSeedGoal(goal)) {
      const { value, pit } = this.choose(pits, goal.turns - turnsPlayed(match, goal), INFINITE);
      return { value: value - lead(match.setup.start, match.setup.start.turn), pit };
    }
    const loss = match.position.turn === this.solver ? -1 : 1;
    let [stubbornest] = pits;
    for (let plies = 1; plies <= MOST_PLIES; plies++) {
      const { value, pit } = this.choose(pits, plies, 1);
      if (value !== 0) return { value, pit: value === loss ? stubbornest : pit };
      stubbornest = pit;
    }
    throw new Unproven();
  }

  /** The first of the best pits. No value is further from 0 than `bound`. */
  private choose(pits: readonly number[], depth: number, bound: number): Proof {
    const sign = this.board.turn() === this.solver ? 1 : -1;
    let best = { value: -sign * bound, pit: pits[0] };
    for (const pit of pits) {
      const [alpha, beta] = sign > 0 ? [best.value, bound] : [-bound, best.value];
      if (alpha >= beta) break;
      const value = this.after(pit - 1, depth, 0, alpha, beta);
      if (sign * value > sign * best.value) best = { value, pit };
    }
    return best;
  }

  /**
   * The solver's value after a move. For seeds, `depth` counts the goal's turns and the value
   * is its lead. For a result, `depth` counts moves, and 0 means that they do not settle it.
   */
  private after(pit: number, depth: number, ply: number, alpha: number, beta: number): number {
    const { board, solver, goal, inPlay } = this;
    if (--this.nodesLeft < 0) throw new Unproven();
    const mover = board.turn();
    const before = leadOf(board, solver);
    board.play(pit);
    const open = board.legal() !== 0;
    const ahead = leadOf(board, solver);
    let value: number;
    if (isSeedGoal(goal)) {
      // Players would not agree on how to count the turns around a pass.
      if (open && board.turn() === mover && !board.extra()) throw new Unproven();
      const turns = mover === this.counted && !board.extra() ? depth - 1 : depth;
      value = open && turns > 0 ? this.search(turns, ply + 1, alpha, beta) : ahead;
    } else {
      this.inPlay = open ? inPlay - Math.abs(ahead - before) : 0;
      if (ahead - this.inPlay >= leastLead(goal)) value = 1;
      else if (ahead + this.inPlay < leastLead(goal)) value = -1;
      else value = depth > 1 ? this.search(depth - 1, ply + 1, alpha, beta) : 0;
    }
    board.undo();
    this.inPlay = inPlay;
    return value;
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    const { board, killers } = this;
    const solving = board.turn() === this.solver;
    for (let pits = board.legal(); pits !== 0 && alpha < beta; ) {
      const pit = highestPit(pits & killers[ply] || pits);
      pits ^= 1 << pit;
      const value = this.after(pit, depth, ply, alpha, beta);
      if (solving) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      if (alpha >= beta) killers[ply] = 1 << pit;
    }
    return solving ? alpha : beta;
  }
}

export type Answer = 'solved' | 'right' | 'wrong';

/**
 * Plays the solver's pit and what follows it: the best defence if the goal can still be reached,
 * and otherwise the whole refutation.
 */
export function answer(match: Match, goal: ProofGoal, pit: number): Answer {
  const prover = new Prover(match, goal);
  match.play(pit);
  const right = prover.reaches();
  prover.playOn(() => !right || match.position.turn !== match.setup.start.turn);
  if (!right) return 'wrong';
  return outcome(match, goal) ? 'solved' : 'right';
}

/** Plays the solution as a solver would meet it, a move and its defence at a time. */
export function playSolution(match: Match, goal: ProofGoal): void {
  while (answer(match, goal, new Prover(match, goal).bestPit()) === 'right');
}
