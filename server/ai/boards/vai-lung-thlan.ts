import { SEED } from '../search/board.ts';
import { LEGAL, RingBoard, TURN } from './ring.ts';

export class VaiLungThlanBoard extends RingBoard {
  constructor() {
    super(6, false);
  }

  protected sow(origin: number, mover: number): void {
    const { cells, at } = this;
    let seeds = cells[at + origin];
    let last = origin;
    cells[at + origin] = 0;
    for (; seeds > 0; seeds--) {
      last = last === 11 ? 0 : last + 1;
      cells[at + last]++;
    }
    for (; cells[at + last] === 1; last = last === 0 ? 11 : last - 1) this.take(last, mover);
  }

  protected judge(): void {
    const { cells, at } = this;
    const turn = this.turn();
    cells[at + LEGAL] = this.filled(turn);
    if (cells[at + LEGAL] !== 0) return;
    cells[at + LEGAL] = this.filled(1 - turn);
    if (cells[at + LEGAL] !== 0) cells[at + TURN] = 1 - turn;
  }

  /** Seeds in a row are moves in hand, and their owner can usually pick off a good share. */
  evaluate(): number {
    const turn = this.turn();
    return SEED * this.lead() + this.rowSeeds(turn) - this.rowSeeds(1 - turn);
  }
}
