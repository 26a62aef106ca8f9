import { solversMoves, turnsPlayed } from '../../exercises/goal.ts';
import { playSolution } from '../../exercises/prover.ts';
import { matchOf, type Puzzle, type Task } from '../../exercises/puzzles/puzzle.ts';
import type { Game } from '../../rules/game.ts';
import { type Position, rowSlots } from '../../rules/position.ts';
import { type Random, seededRandom } from '../../rules/random.ts';
import { carelessEndings, gainTask, holdTask, plausibleGame, winTask } from './candidates.ts';
import type { Greed } from './difficulty.ts';
import { greedOf } from './difficulty.ts';
import { ifProven, provePuzzle } from './prove-puzzle.ts';
import { isSound } from './soundness.ts';

const ENDINGS_SHARE = 0.16;
const SHORT_TURNS = 2;
const MOST_TURNS = 6;
const MOST_MOVES = 8;
const LEAST_CHOICES = 3;
/** Two gains from one game are at least this many moves apart. */
const SPACING = 12;
/** Some games have few endings that can be proven, so the search for them stops after so many. */
const MOST_ENDINGS = 250_000;
const HANDFUL = 10;
/** No more endings than this have the same solution. */
const MOST_ALIKE = 5;

/**
 * Positions are nearly the same if fewer than four pits differ, or fewer than three seeds have
 * moved. On a board with a handful of seeds each one tells, and two are enough.
 */
export function nearlySame(a: readonly number[], b: readonly number[]): boolean {
  let pits = 0;
  let apart = 0;
  let seeds = 0;
  for (let slot = 0; slot < a.length; slot++) {
    if (a[slot] !== b[slot]) pits++;
    apart += Math.abs(a[slot] - b[slot]);
    seeds += a[slot] + b[slot];
  }
  return pits < 4 || apart < (seeds <= 2 * HANDFUL ? 4 : 6);
}

const hasChoices = (position: Position): boolean =>
  rowSlots(position, position.turn).filter((slot) => position.pits[slot] > 0).length >=
  LEAST_CHOICES;

/** The share of a quota that may be solved by a move that takes as much as any other. */
type Allowance = Record<Exclude<Greed, 'takes-less'>, number>;

/** Room for so many puzzles of one kind. */
class PuzzleQuota {
  readonly size: number;
  private readonly allowance: Allowance;
  private readonly kept: Greed[] = [];

  constructor(size: number, allowance: Allowance) {
    this.size = size;
    this.allowance = allowance;
  }

  get full(): boolean {
    return this.kept.length >= this.size;
  }

  wants(greed: Greed): boolean {
    if (this.full || greed === 'takes-less') return !this.full;
    return this.kept.filter((kept) => kept === greed).length < this.size * this.allowance[greed];
  }

  add(greed: Greed): void {
    this.kept.push(greed);
  }
}

class Miner {
  readonly puzzles: Puzzle[] = [];
  private readonly game: Game;
  private readonly random: Random;
  private readonly boards: (readonly number[])[];

  constructor(game: Game, seed: number, earlier: readonly Puzzle[] = []) {
    this.boards = earlier.map((puzzle) => matchOf(puzzle).position.pits);
    this.game = game;
    this.random = seededRandom(seed);
  }

  /** Up to `most` endings, half of them short. */
  mineWins(most: number): void {
    const short = new PuzzleQuota(Math.round(most / 2), {
      'takes-most': 0.3,
      'takes-as-much': 0.7,
    });
    const long = new PuzzleQuota(most - short.size, { 'takes-most': 0.15, 'takes-as-much': 0.7 });
    const shelfFor = (turns: number): PuzzleQuota => (turns <= SHORT_TURNS ? short : long);
    const tried = new Set<string>();
    while (tried.size < MOST_ENDINGS && !(short.full && long.full)) {
      for (const position of carelessEndings(plausibleGame(this.game, this.random), this.random)) {
        const key = `${position.pits} ${position.turn}`;
        if (!hasChoices(position) || tried.has(key)) continue;
        tried.add(key);
        if (this.offer(winTask(this.game, position), shelfFor)) break;
      }
    }
  }

  /** Exactly `count` gains. Those of one turn are for beginners, and the greedy move solves them. */
  mineGains(count: number): void {
    const one = new PuzzleQuota(Math.round(count * 0.1), { 'takes-most': 1, 'takes-as-much': 1 });
    const two = new PuzzleQuota(Math.round(count * 0.42), {
      'takes-most': 0.04,
      'takes-as-much': 0.2,
    });
    const three = new PuzzleQuota(count - one.size - two.size, {
      'takes-most': 0.03,
      'takes-as-much': 0.1,
    });
    this.fill([one, two, three], gainTask);
  }

  /** Exactly `count` defences, of one turn and of two. Hardly any yields to the move that takes most. */
  mineHolds(count: number): void {
    const allowance = { 'takes-most': 0.05, 'takes-as-much': 0.6 };
    const one = new PuzzleQuota(Math.round(count * 0.45), allowance);
    this.fill([one, new PuzzleQuota(count - one.size, allowance)], holdTask);
  }

  /** The first quota is for tasks of one turn, the next for those of two, and so on. */
  private fill(quotas: readonly PuzzleQuota[], taskOf: typeof gainTask): void {
    const keeps = (position: Position): boolean =>
      quotas.some(
        (quota, index) =>
          !quota.full &&
          // One-turn gains are everywhere, and would all come from the first few games.
          (index > 0 || taskOf !== gainTask || this.random() < 0.2) &&
          this.offer(taskOf(this.game, position, index + 1), () => quota),
      );
    while (quotas.some((quota) => !quota.full)) {
      const { moves } = plausibleGame(this.game, this.random);
      for (let ply = SPACING / 2; ply < moves.length; ply++) {
        const { before } = moves[ply];
        if (hasChoices(before) && keeps(before)) ply += SPACING;
      }
    }
  }

  /** Keeps a task if it is wanted and makes a good puzzle. The cheap tests come first. */
  private offer(task: Task | undefined, shelfFor: (turns: number) => PuzzleQuota): boolean {
    if (!task) return false;
    const match = matchOf(task);
    const { pits } = match.position;
    if (match.legalPits().length < LEAST_CHOICES) return false;
    if (this.boards.some((board) => nearlySame(board, pits))) return false;
    ifProven(() => playSolution(match, task.goal));
    const turns = turnsPlayed(match, task.goal);
    if (turns === 0 || turns > MOST_TURNS || solversMoves(match).length > MOST_MOVES) return false;
    // A solver cannot be expected to count on a repetition.
    if (match.lastMove?.end?.reason === 'repetition') return false;
    const [quota, greed] = [shelfFor(turns), greedOf(match)];
    if (!quota.wants(greed) || this.isHackneyed(task, match.letters)) return false;
    const puzzle = provePuzzle(task);
    if (!puzzle || puzzle.themes.length === 0 || !isSound(puzzle)) return false;
    quota.add(greed);
    this.boards.push(pits);
    this.puzzles.push(puzzle);
    return true;
  }

  private isHackneyed({ goal }: Task, line: string): boolean {
    if (goal.kind !== 'win') return false;
    return this.puzzles.filter((puzzle) => puzzle.line === line).length >= MOST_ALIKE;
  }
}

/** Mines puzzles from seeded games. Every limit is in positions, so any machine finds the same ones. */
export function mine(game: Game, size: number, seed: number): Puzzle[] {
  const miner = new Miner(game, seed);
  miner.mineWins(Math.round(size * ENDINGS_SHARE));
  miner.mineGains(size - miner.puzzles.length);
  return miner.puzzles;
}

/** Defences, none of them nearly the same as an `earlier` puzzle. */
export function mineDefences(
  game: Game,
  size: number,
  seed: number,
  earlier: readonly Puzzle[],
): Puzzle[] {
  const miner = new Miner(game, seed, earlier);
  miner.mineHolds(size);
  return miner.puzzles;
}
