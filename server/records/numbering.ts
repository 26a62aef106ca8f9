import type { Fact } from '../rules/facts.ts';
import type { Match, Move } from '../rules/match.ts';
import { SOUTH } from '../rules/position.ts';

/** Says whether a new number begins after the move just played. */
type Scheme = (move: Move, match: Match) => boolean;

/** People number South's turn with North's, the starter's with the reply, or turns, pairs or moves. */
const SCHEMES: readonly Scheme[] = [
  ({ side, after }) => side !== SOUTH && after.turn === SOUTH,
  ({ side, after }, { setup }) => side !== after.turn && after.turn === setup.start.turn,
  ({ side, after }) => side !== after.turn,
  (_, { moves }) => moves.length % 2 === 0,
  () => true,
];

/** Follows the move numbers of one line, which must all fit one scheme, so that a gap is noticed. */
export class Numbering {
  /** The number last written. */
  last: number | undefined;
  private counts = SCHEMES.map((scheme) => ({ scheme, count: 1 }));
  private readonly startsAtOne: boolean;

  constructor(startsAtOne: boolean) {
    this.startsAtOne = startsAtOne;
  }

  get current(): number {
    return this.counts[0].count;
  }

  /** True if the line has numbers, and its next move would have a new one before it. */
  get due(): boolean {
    return this.last !== undefined && this.current !== this.last;
  }

  played(move: Move, match: Match): void {
    for (const counter of this.counts) if (counter.scheme(move, match)) counter.count++;
  }

  /** Takes a written number, or says what is wrong with it. */
  written(number: number): Fact | undefined {
    const { last } = this;
    if (last === undefined && !this.startsAtOne) {
      for (const counter of this.counts) counter.count = number;
    }
    const fitting = this.counts.filter(({ count }) => count === number);
    if (fitting.length === 0) {
      if (last === undefined) return { code: 'record.first-number', number };
      if (number === last + 1) return { code: 'record.number-place', number };
      return { code: 'record.number-order', number, last };
    }
    this.counts = fitting;
    this.last = number;
    return undefined;
  }
}
