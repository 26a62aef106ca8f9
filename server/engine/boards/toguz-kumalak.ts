import { SEED } from './board.ts';
import { OWN_THREAT, PHASE, THEIR_THREAT, TUZDYK_MARK } from './inputs.ts';
import { LEGAL, RingBoard, TUZDYKS } from './ring.ts';
import { LAST, SHIFT, sowingAt, THEIRS, WORD } from './sowings.ts';

/** Roughly the seeds that a tuzdyk goes on to earn when the board is full: none, then by pit. */
const TUZDYK_WORTH = [0, 12, 14, 16, 17, 17, 16, 13, 11];
/** Stands for a new tuzdyk among the sizes of captures. */
const NEW_TUZDYK = 256;

/** A bit for each pit of a word that holds seeds. Here a count can pass 127. */
function filled(word: number): number {
  const bytes = ((((word & 0x7f7f7f) + 0x7f7f7f) | word) >> 7) & 0x010101;
  return (bytes | (bytes >> 7) | (bytes >> 14)) & 7;
}

export class ToguzKumalakBoard extends RingBoard {
  protected land(last: number): void {
    const waiting = this.tuzdyk(0);
    const movers = this.tuzdyk(THEIRS);
    if (waiting > 0) this.take(THEIRS + waiting - 1, 1);
    if (movers > 0) this.take(movers - 1, -1);
    if (last >= THEIRS) return;
    const seeds = this.seeds(last);
    const claims = seeds === 3 && this.mayClaim(THEIRS, last);
    if (claims) this.cells[this.at + TUZDYKS] |= (last + 1) << 4;
    if (claims || (seeds & 1) === 0) this.take(last, -1);
  }

  protected judge(): void {
    const { cells, at } = this;
    const legal = filled(cells[at]) | (filled(cells[at + 1]) << 3) | (filled(cells[at + 4]) << 6);
    cells[at + LEGAL] = this.hasMajority() ? 0 : legal;
    if (legal === 0) this.endWithLeftovers();
  }

  captures(): number {
    let pits = 0;
    for (let pit = 0; pit < 9; pit++) if (this.haul(0, pit) > 0) pits |= 1 << pit;
    return pits;
  }

  describe(inputs: Int32Array): void {
    for (let word = 0; word < 6; word++) inputs[word] = this.cells[this.at + word];
    for (let row = 0; row <= THEIRS; row += THEIRS) {
      const place = THEIRS - row + this.tuzdyk(row) - 1;
      if (this.tuzdyk(row) > 0) inputs[WORD[place]] |= TUZDYK_MARK << SHIFT[place];
    }
    inputs[OWN_THREAT] = this.threat(0);
    inputs[THEIR_THREAT] = this.threat(THEIRS);
    inputs[PHASE] = this.inPlay() >> 3;
  }

  evaluate(): number {
    const tuzdyks = TUZDYK_WORTH[this.tuzdyk(0)] - TUZDYK_WORTH[this.tuzdyk(THEIRS)];
    return SEED * this.lead() + this.rowLead() + ((tuzdyks * this.inPlay()) >> 5);
  }

  /** The number of the opposing pit that is owned by the side whose places start at `row`, or 0. */
  private tuzdyk(row: number): number {
    return (this.cells[this.at + TUZDYKS] >> (row === 0 ? 0 : 4)) & 15;
  }

  private mayClaim(row: number, pit: number): boolean {
    return this.tuzdyk(row) === 0 && pit < 8 && this.tuzdyk(THEIRS - row) !== pit + 1;
  }

  /** What the last seed from a pit would capture. */
  private haul(row: number, pit: number): number {
    const seeds = this.seeds(row + pit);
    if (pit + seeds < 9) return 0;
    const sowing = sowingAt(pit, seeds);
    const last = this.sowings[sowing + LAST];
    if (last >= THEIRS) return 0;
    const sown = seeds < 19 ? 1 : Math.ceil((seeds - 1) / 18);
    const reached = this.seeds(THEIRS - row + last) + sown;
    if ((reached & 1) === 0) return reached;
    return reached === 3 && this.mayClaim(row, last) ? NEW_TUZDYK : 0;
  }

  /** Half of a side's largest capture, and 32 more if it could make a tuzdyk. */
  private threat(row: number): number {
    let most = 0;
    let claim = 0;
    for (let pit = 0; pit < 9; pit++) {
      const haul = this.haul(row, pit);
      if (haul === NEW_TUZDYK) claim = 32;
      else if (haul > most) most = haul;
    }
    return Math.min(most >> 1, 31) + claim;
  }
}
