import type { Game } from '../../rules/game.ts';
import { landing } from '../../rules/landing.ts';
import { filledPits, lookUpRow, pitsOver, rowTable, rowTotal, seedsAt } from './bits.ts';
import { SEED } from './board.ts';
import { describeRows } from './inputs.ts';
import { endgameIndex } from './order.ts';
import { LEAD, LEFT, LEGAL, RingBoard } from './ring.ts';
import { THEIRS } from './sowings.ts';

/** A bit for each pit of a row that 1 more seed would bring to 2 or 3, then 2 more, then 3. */
function openPits(low: number, high: number): number {
  const filled = filledPits(low, high);
  const once = filled & ~pitsOver(low, high, 2);
  return once | ((63 ^ pitsOver(low, high, 1)) << 8) | ((63 ^ filled) << 16);
}

const inOneByte = (pits: number): number => (pits | (pits >> 8) | (pits >> 16)) & 63;

/** Oware and Cross-Wari. */
export class OwareBoard extends RingBoard {
  private readonly crossed: boolean;
  /** For each pit and count, the opposing pit where it lands, as `openPits` has its bits. */
  private readonly landings: Int32Array;

  constructor(game: Game) {
    super(game);
    this.crossed = game.ring.oddReverses === true;
    this.landings = rowTable((pit, seeds) => {
      const { place } = landing(game, pit + 1, seeds);
      const laps = Math.floor((seeds - 1) / 11);
      return place > 6 && laps < 3 ? 1 << (place - 7 + 8 * laps) : 0;
    });
  }

  /** For the table: sets the pits and empties the stores. Only captures may be played from here. */
  setRows(a: number, b: number, c: number, d: number): void {
    const { cells, at } = this;
    this.playsOut = true;
    cells[at] = a;
    cells[at + 1] = b;
    cells[at + 2] = c;
    cells[at + 3] = d;
    cells[at + LEAD] = 0;
    cells[at + LEFT] = rowTotal(a + c, b + d);
    this.judge();
  }

  protected land(last: number, seeds: number): void {
    if (last >= THEIRS || this.seeds(last) >> 1 !== 1) return;
    const step = this.crossed && seeds & 1 ? -1 : 1;
    let end = last;
    let run = 0;
    for (; end >= 0 && end < 6 && this.seeds(end) >> 1 === 1; end -= step) run += this.seeds(end);
    if (run === rowTotal(this.cells[this.at], this.cells[this.at + 1])) return;
    for (let place = last; place !== end; place -= step) this.take(place, -1);
  }

  protected judge(): void {
    const { cells, at } = this;
    cells[at + LEGAL] = 0;
    if (this.hasMajority()) return;
    let legal = filledPits(cells[at], cells[at + 1]);
    if ((cells[at + 2] | cells[at + 3]) === 0) {
      for (let pit = 0; pit < 6; pit++) {
        const seeds = this.seeds(pit);
        const feeds = this.crossed && seeds & 1 ? seeds > pit : seeds > 5 - pit;
        if (!feeds) legal &= ~(1 << pit);
      }
    }
    cells[at + LEGAL] = legal;
    if (legal === 0) this.endWithLeftovers();
  }

  captures(): number {
    const { cells, at, landings } = this;
    const low = cells[at];
    const high = cells[at + 1];
    const open = openPits(cells[at + 2], cells[at + 3]) & lookUpRow(landings, low, high);
    let pits = 0;
    for (let pit = 0; open !== 0 && pit < 6; pit++) {
      if (landings[128 * pit + seedsAt(low, high, pit)] & open) pits |= 1 << pit;
    }
    return pits;
  }

  /** A threat is a bit for each pit where a capture could start. */
  describe(inputs: Int32Array): void {
    const { cells, at, landings } = this;
    const a = cells[at];
    const b = cells[at + 1];
    const c = cells[at + 2];
    const d = cells[at + 3];
    const own = inOneByte(lookUpRow(landings, a, b) & openPits(c, d));
    describeRows(inputs, a, b, c, d, own, inOneByte(lookUpRow(landings, c, d) & openPits(a, b)));
  }

  tableIndex(): number {
    const { cells, at } = this;
    return endgameIndex(cells[at], cells[at + 1], cells[at + 2], cells[at + 3]);
  }

  /** The table counts eighths of a seed. */
  override tableGain(values: Int8Array): number {
    return values[this.tableIndex()] / 8;
  }

  evaluate(): number {
    return SEED * this.lead() + ((this.strength(0) - this.strength(THEIRS)) >> 3);
  }

  /** In 32nds of a seed: seeds to play with and pits that can lap are good, bare pits are targets. */
  private strength(first: number): number {
    let strength = 0;
    for (let place = first; place < first + 6; place++) {
      const seeds = this.seeds(place);
      strength += (this.crossed ? 2 : 4) * seeds;
      if (seeds === 0) strength -= 16;
      else if (seeds < 3) strength -= 10;
      else if (seeds > 11) strength += 10;
    }
    return strength;
  }
}
