import { filledPits, lookUpRow, rowTable } from './bits.ts';
import { SEED } from './board.ts';
import { describeRows } from './inputs.ts';
import { LEGAL, RingBoard } from './ring.ts';
import { THEIRS } from './sowings.ts';

/** For each pit and count, a bit for where it lands in its first lap: the own row, then the other. */
const LANDINGS = rowTable((pit, seeds) => (seeds < 12 ? 1 << ((pit + seeds) % 12) : 0));

const emptyPits = (a: number, b: number, c: number, d: number): number =>
  4095 ^ filledPits(a, b) ^ (filledPits(c, d) << 6);

/** Which of the rows `a`, `b` could capture in, and whether two or three empty pits lie in a run there. */
function threat(a: number, b: number, c: number, d: number): number {
  const empty = emptyPits(a, b, c, d);
  const ones = lookUpRow(LANDINGS, a, b) & empty;
  const twos = ones & ((empty << 1) | (empty >> 11));
  const threes = twos & ((empty << 2) | (empty >> 10));
  const several = ones & (ones - 1);
  return (
    (ones & 63 ? 1 : 0) |
    (ones >> 6 ? 2 : 0) |
    (twos ? 4 : 0) |
    (threes ? 8 : 0) |
    (several ? 16 : 0)
  );
}

const before = (place: number): number =>
  place === 0 ? THEIRS + 5 : place === THEIRS ? 5 : place - 1;

export class VaiLungThlanBoard extends RingBoard {
  protected land(last: number): void {
    for (let place = last; this.seeds(place) === 1; place = before(place)) this.take(place, -1);
  }

  protected judge(): void {
    const { cells, at } = this;
    if ((cells[at] | cells[at + 1]) === 0 && this.inPlay() > 0) this.pass();
    cells[at + LEGAL] = filledPits(cells[at], cells[at + 1]);
  }

  captures(): number {
    const { cells, at } = this;
    const empty = emptyPits(cells[at], cells[at + 1], cells[at + 2], cells[at + 3]);
    let pits = 0;
    for (let pit = 0; pit < 6; pit++) {
      if (LANDINGS[128 * pit + this.seeds(pit)] & empty) pits |= 1 << pit;
    }
    return pits;
  }

  describe(inputs: Int32Array): void {
    const { cells, at } = this;
    const a = cells[at];
    const b = cells[at + 1];
    const c = cells[at + 2];
    const d = cells[at + 3];
    describeRows(inputs, a, b, c, d, threat(a, b, c, d), threat(c, d, a, b));
  }

  /** Seeds in a row are moves in hand, and their owner can usually pick off a good share. */
  evaluate(): number {
    return SEED * this.lead() + this.rowLead();
  }
}
