import { SEED } from '../search/board.ts';
import { LEGAL, RingBoard, TUZDYKS } from './ring.ts';

/** Roughly the seeds that a tuzdyk in each pit goes on to earn, when the board is full. */
const TUZDYK_WORTH = [12, 14, 16, 17, 17, 16, 13, 11];

export class ToguzKumalakBoard extends RingBoard {
  constructor() {
    super(9, true);
  }

  protected sow(origin: number, mover: number): void {
    const { cells, at } = this;
    let seeds = cells[at + origin];
    let last = origin;
    cells[at + origin] = seeds > 1 ? 1 : 0;
    for (seeds -= cells[at + origin]; seeds > 0; seeds--) {
      last = last === 17 ? 0 : last + 1;
      cells[at + last]++;
    }

    const own = cells[at + TUZDYKS + mover];
    const theirs = cells[at + TUZDYKS + 1 - mover];
    if (own >= 0) this.take(own, mover);
    if (theirs >= 0) this.take(theirs, 1 - mover);
    const pit = last - 9 * (1 - mover);
    if (pit < 0 || pit > 8) return;
    if (cells[at + last] % 2 === 0) {
      this.take(last, mover);
    } else if (cells[at + last] === 3 && own < 0 && pit < 8 && theirs !== pit + 9 * mover) {
      this.take(last, mover);
      cells[at + TUZDYKS + mover] = last;
    }
  }

  protected judge(): void {
    const legal = this.filled(this.turn());
    this.cells[this.at + LEGAL] = this.hasMajority() ? 0 : legal;
    if (legal === 0) this.endWithLeftovers();
  }

  evaluate(): number {
    const turn = this.turn();
    const own = this.rowSeeds(turn);
    const theirs = this.rowSeeds(1 - turn);
    const tuzdyks = (this.tuzdykWorth(turn) - this.tuzdykWorth(1 - turn)) * (own + theirs);
    return SEED * this.lead() + own - theirs + (tuzdyks >> 5);
  }

  override evaluateFully(): number {
    const turn = this.turn();
    return this.evaluate() + ((5 * (this.spareMoves(turn) - this.spareMoves(1 - turn))) >> 4);
  }

  /** Roughly the moves that a side can make without giving a seed away. They decide the ending. */
  private spareMoves(side: number): number {
    let moves = 0;
    for (let pit = 0; pit < 9; pit++) {
      const seeds = this.cells[this.at + 9 * side + pit];
      if (seeds > 0 && seeds <= 9 - pit) moves += 8 - pit + (seeds - 1) * (8 - pit - (seeds >> 1));
    }
    return moves;
  }

  private tuzdykWorth(side: number): number {
    const slot = this.cells[this.at + TUZDYKS + side];
    return slot < 0 ? 0 : TUZDYK_WORTH[slot % 9];
  }
}
