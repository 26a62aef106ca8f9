import { type Position, type Side, sideOf, storeSlot, tuzdykOwner } from './position.ts';
import type { Step } from './step.ts';

/** How seeds travel round the board. The landing arithmetic follows from this alone. */
export interface Ring {
  /** The mover's own store is sown. */
  readonly ownStore?: true;
  /** The emptied pit is skipped on every lap. */
  readonly skipsOrigin?: true;
  /** The first of two or more seeds goes back into the emptied pit. */
  readonly startsAtOrigin?: true;
  /** An odd count is sown against the numbering of the pits. */
  readonly oddReverses?: true;
}

export type TuzdykRefusal = 'no-second-tuzdyk' | 'no-last-pit-tuzdyk' | 'no-mirrored-tuzdyk';

/** Something about a move that its note should mention. */
export type Remark =
  | 'again'
  | 'pass'
  | 'nothing-opposite'
  | 'grand-slam'
  | 'tuzdyk'
  | 'ends-in-tuzdyk'
  | TuzdykRefusal;

/** A move while it is being made: a working copy of the position, sown seed by seed. */
export class Sowing implements Position {
  readonly pits: number[];
  readonly stores: [number, number];
  readonly tuzdyks: [number, number];
  readonly mover: Side;
  turn: Side;
  readonly steps: Step[] = [];
  readonly remarks: Remark[] = [];
  /** The slot that got the last seed. */
  last: number;
  captured = 0;
  private readonly ring: Ring;
  private direction: 1 | -1 = 1;

  constructor(before: Position, ring: Ring, origin: number) {
    this.pits = before.pits.slice();
    this.stores = [before.stores[0], before.stores[1]];
    this.tuzdyks = [before.tuzdyks[0], before.tuzdyks[1]];
    this.mover = this.turn = before.turn;
    this.ring = ring;
    this.last = origin;
    this.sowOn();
  }

  /** Lifts the seeds where the last one fell, and sows them. */
  sowOn(): void {
    const { ring, last: origin } = this;
    const seeds = this.pits[origin];
    const path: number[] = [];
    this.direction = ring.oddReverses && seeds % 2 === 1 ? -1 : 1;
    this.pits[origin] = 0;
    if (ring.startsAtOrigin && seeds > 1) path.push(this.drop(origin));
    while (path.length < seeds) {
      this.last = this.after(this.last, ring);
      if (!(ring.skipsOrigin && this.last === origin)) path.push(this.drop(this.last));
    }
    this.steps.push(['sow', origin, path]);
  }

  get endsOnOwnSide(): boolean {
    return sideOf(this, this.last) === this.mover;
  }

  /** The unbroken run of pits that pass a test, from the last seed back along the path. */
  runBack(passes: (slot: number) => boolean): number[] {
    const size = this.pits.length;
    const run: number[] = [];
    let slot = this.last;
    while (run.length < size && passes(slot)) {
      run.push(slot);
      slot = (slot - this.direction + size) % size;
    }
    return run;
  }

  capture(slots: number[]): void {
    this.captured += this.collect(slots, this.mover);
  }

  /** Moves the seeds of these slots to a store, and says how many there were. */
  collect(slots: number[], side: Side): number {
    const filled = slots.filter((slot) => this.pits[slot] > 0);
    let seeds = 0;
    for (const slot of filled) {
      seeds += this.pits[slot];
      this.pits[slot] = 0;
    }
    this.stores[side] += seeds;
    if (seeds > 0) this.steps.push(['take', filled, storeSlot(this, side)]);
    return seeds;
  }

  private after(slot: number, ring: Ring): number {
    const size = this.pits.length;
    if (ring.ownStore) {
      const rowEnd = ((this.mover + 1) * size) / 2 - 1;
      if (slot === rowEnd) return storeSlot(this, this.mover);
      if (slot >= size) return (rowEnd + 1) % size;
    }
    return (slot + this.direction + size) % size;
  }

  /** Drops one seed, and returns the slot where it comes to rest. */
  private drop(slot: number): number {
    const owner = slot >= this.pits.length ? this.mover : tuzdykOwner(this, slot);
    if (owner === undefined) {
      this.pits[slot]++;
      return slot;
    }
    this.stores[owner]++;
    return storeSlot(this, owner);
  }
}
