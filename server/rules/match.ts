import { type Ending, type EndReason, endedBy, endingOf } from './ending.ts';
import { canRepeat, type Game } from './game.ts';
import { land } from './last-seed.ts';
import { type WhyUnplayable, whyUnplayable } from './legal-moves.ts';
import { letterOf, parseLetter } from './notation.ts';
import {
  lead,
  other,
  type Position,
  positionKey,
  rowSeeds,
  rowSlots,
  SIDE_IDS,
  SIDES,
  type Side,
  SOUTH,
  slotOf,
} from './position.ts';
import { type Rules, rulesInForce } from './rules.ts';
import type { Setup } from './setup.ts';
import { type Remark, Sowing } from './sowing.ts';
import type { Step } from './step.ts';

export const STATUSES = ['playing', ...SIDE_IDS, 'draw'] as const;
export type Status = (typeof STATUSES)[number];

export interface End {
  readonly reason: EndReason;
  /** The leftover seeds that each side took. */
  readonly taken: readonly [number, number];
}

export interface Move {
  readonly side: Side;
  readonly pit: number;
  readonly before: Position;
  readonly after: Position;
  /** The slot that got the last seed. */
  readonly last: number;
  readonly captured: number;
  readonly remarks: readonly Remark[];
  readonly steps: readonly Step[];
  readonly end: End | undefined;
}

function finish(sowing: Sowing, { reason, leftovers }: Ending): End {
  const taken: [number, number] = [0, 0];
  if (leftovers !== 'nobody') {
    for (const side of SIDES) {
      const taker = leftovers === 'owner' ? side : leftovers;
      taken[taker] += sowing.collect(rowSlots(sowing, side), taker);
    }
  }
  sowing.turn = other(sowing.mover);
  return { reason, taken };
}

/** Where a match stands, without the moves that led there. */
export type Snapshot = Pick<Match, 'game' | 'setup' | 'position' | 'over'>;

/** One game being played: a setup and its moves. Everything else derives from those two. */
export class Match {
  readonly setup: Setup;
  readonly game: Game;
  readonly rules: Rules;
  readonly moves: Move[] = [];
  /** Each position that may not come again, and how many moves led to it, in that order. */
  private readonly seen = new Map<string, number>();

  /** `letters` must be a legal line of play. */
  constructor(setup: Setup, letters = '') {
    this.setup = setup;
    this.game = setup.game;
    this.rules = rulesInForce(setup);
    if (canRepeat(this.game)) this.seen.set(positionKey(setup.start), 0);
    for (const letter of letters) this.play(parseLetter(letter).pit);
  }

  get lastMove(): Move | undefined {
    return this.moves.at(-1);
  }

  get position(): Position {
    return this.lastMove?.after ?? this.setup.start;
  }

  get over(): boolean {
    return this.lastMove?.end !== undefined;
  }

  /** A resignation ends a game that the rules have not. */
  status(resigned: Side | null = null): Status {
    if (resigned !== null) return SIDE_IDS[other(resigned)];
    if (!this.over) return 'playing';
    const margin = lead(this.position, SOUTH);
    return margin === 0 ? 'draw' : SIDE_IDS[margin > 0 ? 0 : 1];
  }

  get letters(): string {
    return this.lettersFrom(0);
  }

  lettersFrom(ply: number): string {
    let letters = '';
    for (const move of this.moves.slice(ply)) letters += letterOf(move.side, move.pit);
    return letters;
  }

  whyUnplayable(pit: number): WhyUnplayable | 'over' | undefined {
    const { position, game, rules } = this;
    if (this.over) return 'over';
    return whyUnplayable(position, game.ring, rules, slotOf(position, position.turn, pit));
  }

  legalPits(): number[] {
    const pits: number[] = [];
    for (let pit = 1; pit <= this.game.rowLength; pit++)
      if (!this.whyUnplayable(pit)) pits.push(pit);
    return pits;
  }

  play(pit: number): Move {
    if (pit < 1 || pit > this.game.rowLength || this.whyUnplayable(pit)) {
      throw new RangeError(`pit ${pit} is not a legal move`);
    }
    const before = this.position;
    const sowing = new Sowing(before, this.game.ring, slotOf(before, before.turn, pit));
    land(sowing, this.rules);
    const ending = this.handOver(sowing);
    const end = ending && finish(sowing, ending);
    const { pits, stores, turn, tuzdyks, last, captured, remarks, steps } = sowing;
    const after = { pits, stores, turn, tuzdyks };
    const move = { side: before.turn, pit, before, after, last, captured, remarks, steps, end };
    this.moves.push(move);
    return move;
  }

  undo(): void {
    const move = this.moves.pop();
    if (move && !move.end && this.seen.size > 0) this.seen.delete(positionKey(move.after));
  }

  /** Takes back all but the first `kept` moves. */
  rewind(kept: number): void {
    while (this.moves.length > kept) this.undo();
  }

  /** Another match, as this one was after `kept` moves. Nothing is replayed. */
  upTo(kept: number): Match {
    const copy = new Match(this.setup);
    for (const move of this.moves.slice(0, kept)) copy.moves.push(move);
    for (const [key, ply] of this.seen) {
      if (ply > kept) break;
      copy.seen.set(key, ply);
    }
    return copy;
  }

  /** Looks at the match as it would be after a move, and leaves it as it was. */
  trying<T>(pit: number, look: (move: Move) => T): T {
    const move = this.play(pit);
    try {
      return look(move);
    } finally {
      this.undo();
    }
  }

  /** Settles who moves next, or that the game ends here. */
  private handOver(sowing: Sowing): Ending | undefined {
    if (!sowing.remarks.includes('again')) sowing.turn = other(sowing.mover);
    const ending = endingOf(sowing, this.game.ring, this.rules);
    if (ending) return ending;
    if (rowSeeds(sowing, sowing.turn) === 0) {
      sowing.turn = other(sowing.turn);
      sowing.remarks.push('pass');
    }
    if (!canRepeat(this.game)) return undefined;
    const isHungry = (side: Side): boolean => rowSeeds(sowing, side) === 0;
    if (this.rules.repeatsUntilFed && SIDES.some(isHungry)) return undefined;
    const key = positionKey(sowing);
    if (this.seen.has(key)) return endedBy('repetition', sowing, this.rules);
    this.seen.set(key, this.moves.length + 1);
    return undefined;
  }
}
