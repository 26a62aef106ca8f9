import { highest, sum } from '../../lists.ts';
import type { Move } from '../../rules/match.ts';
import { sideOf, slotOf } from '../../rules/position.ts';
import { type Line, leadAfter, type Turn, type Whose } from '../lines.ts';

/** The line after a fault, and the line after the best move. */
export interface Pair {
  readonly played: Line;
  readonly better: Line;
  /** A difference explains the fault only if it is at least this many seeds. */
  readonly enough: number;
}

/** Where an idea pays. The numbers are those of its sentences. */
export interface Payoff {
  /** Who gains: the mover in the better line, or the other side in the played one. */
  readonly whose: Whose;
  /** In which of that side's turns, from 1. */
  readonly turns: number;
  readonly seeds: number;
  /** The same count in the other line. */
  readonly instead: number;
  /** What is counted in a turn, where the other line could get more of it at once than it does. */
  readonly count?: (turn: Turn) => number;
  /** The moves that do it. */
  readonly by: readonly Move[];
  /** The pits to mark, if they are not those that are captured. */
  readonly slots?: readonly number[];
  /** A case of the idea that has words of its own. */
  readonly how?: string;
}

/** A test on two lines of play. */
export type Idea = (pair: Pair) => Payoff | undefined;

/** No person is asked to see further ahead than this many turns. */
export const FURTHEST = 10;

/** The line in which that side does well, and then the other. */
export const linesFor = ({ played, better }: Pair, whose: Whose): [Line, Line] =>
  whose === 'own' ? [better, played] : [played, better];

/**
 * The first number of turns in a range after which one side has clearly more of something in its good
 * line, and the lead in the stores differs by as much, or half as much at once, so that it was no
 * mere exchange.
 */
export function gap(
  pair: Pair,
  whose: Whose,
  count: (turn: Turn) => number,
  [first, last]: readonly [number, number],
): Payoff | undefined {
  const [good, bad] = linesFor(pair, whose);
  for (let turns = 1; turns <= Math.min(last, good[whose].length); turns++) {
    const [seeds, instead] = [good, bad].map((line) => sum(line[whose].slice(0, turns), count));
    const edge = leadAfter(pair.better, turns) - leadAfter(pair.played, turns);
    if (turns < first || count(good[whose][turns - 1]) === 0) continue;
    const leastEdge = turns === 1 ? Math.max(2, pair.enough / 2) : pair.enough;
    if (seeds - instead >= Math.max(pair.enough, seeds / 3) && edge >= leastEdge) {
      const { moves } = highest(good[whose].slice(0, turns), count) as Turn;
      return { whose, turns, seeds, instead, count, by: moves };
    }
  }
  return undefined;
}

export const origin = ({ before, side, pit }: Move): number => slotOf(before, side, pit);

/** The pits that these moves capture from, but for any that held only the capturing seed. */
export const targetsOf = (moves: readonly Move[]): number[] =>
  moves.flatMap(({ steps, captured, last, before, side }) => {
    const slots = (captured > 0 && steps.find((step) => step[0] === 'take')?.[1]) || [];
    const across = slots.filter((slot) => slot !== last || sideOf(before, slot) !== side);
    return across.length > 0 ? across : slots;
  });
