import { SEED } from '../search/board.ts';
import { LEGAL, RingBoard } from './ring.ts';

/** Oware, and with `crossed` Cross-Wari. */
export class OwareBoard extends RingBoard {
  private readonly crossed: boolean;

  constructor(crossed: boolean) {
    super(6, !crossed);
    this.crossed = crossed;
  }

  protected sow(origin: number, mover: number): void {
    const { cells, at } = this;
    let seeds = cells[at + origin];
    const step = this.crossed && seeds & 1 ? -1 : 1;
    let last = origin;
    cells[at + origin] = 0;
    while (seeds > 0) {
      last += step;
      if (last === 12) last = 0;
      else if (last < 0) last = 11;
      if (last === origin) continue;
      cells[at + last]++;
      seeds--;
    }

    const theirs = 6 - 6 * mover;
    let end = last;
    let run = 0;
    for (; end >= theirs && end < theirs + 6 && cells[at + end] >> 1 === 1; end -= step) {
      run += cells[at + end];
    }
    if (run === 0 || run === this.rowSeeds(1 - mover)) return;
    for (let slot = last; slot !== end; slot -= step) this.take(slot, mover);
  }

  protected judge(): void {
    const { cells, at } = this;
    const turn = this.turn();
    cells[at + LEGAL] = 0;
    if (this.hasMajority()) return;
    let legal = this.filled(turn);
    if (this.filled(1 - turn) === 0) {
      for (let pit = 0; pit < 6; pit++) {
        const seeds = cells[at + 6 * turn + pit];
        const feeds = this.crossed && seeds & 1 ? seeds > pit : seeds > 5 - pit;
        if (!feeds) legal &= ~(1 << pit);
      }
    }
    cells[at + LEGAL] = legal;
    if (legal === 0) this.endWithLeftovers();
  }

  evaluate(): number {
    const turn = this.turn();
    return SEED * this.lead() + ((this.strength(turn) - this.strength(1 - turn)) >> 3);
  }

  /** In 32nds of a seed: seeds to play with and pits that can lap are good, bare pits are targets. */
  private strength(side: number): number {
    const start = this.at + 6 * side;
    let strength = 0;
    for (let i = start; i < start + 6; i++) {
      const seeds = this.cells[i];
      strength += (this.crossed ? 2 : 4) * seeds;
      if (seeds === 0) strength -= 16;
      else if (seeds < 3) strength -= 10;
      else if (seeds > 11) strength += 10;
    }
    return strength;
  }
}
