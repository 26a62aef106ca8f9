import { landing, lapLength, ownPlaces } from '../../rules/landing.ts';
import { mostSeeds } from '../../rules/notation.ts';
import * as bits from './bits.ts';
import type { Board } from './board.ts';
import * as frame from './frame.ts';
import * as layout from './inputs.ts';
import * as places from './sowings.ts';

const { mayClaim, seedsIn, tuzdykOf } = frame;
const { LAST, SHIFT, sowingAt, THEIRS, WORD } = places;
const { filledPits, lookUpRow, pitsOver, rowTable, seedsAt } = bits;
const { OWN_THREAT, PHASE, PHASES, THEIR_THREAT, TUZDYK_MARK } = layout;

const NEW_TUZDYK = 256;

/** A bit for each pit of a row that 1 more seed would bring to 2 or 3, then 2 more, then 3. */
function openPits(low: number, high: number): number {
  const filled = filledPits(low, high);
  const once = filled & ~pitsOver(low, high, 2);
  return once | ((63 ^ pitsOver(low, high, 1)) << 8) | ((63 ^ filled) << 16);
}

const emptyPits = (a: number, b: number, c: number, d: number): number =>
  4095 ^ filledPits(a, b) ^ (filledPits(c, d) << 6);

/**
 * What each side could capture on a board, for a network's inputs and the order of moves. It is a quick
 * guess that may be wrong: for a capture of a run, it sees only the first six pits of each row.
 */
export class Threats {
  private readonly board: Board;
  /** A capture can take a run of pits. */
  private readonly runs: boolean;
  /** For each pit and count, a bit for where it lands, as `targets` has its bits. */
  private readonly landings: Int32Array;
  /** Where even counts capture, for each count and pit: the opposing pit that it ends in, and 16 times the seeds that it adds there. */
  private readonly across = new Uint16Array(16 * 256);
  private readonly lap: number;
  private readonly phaseShift: number;

  constructor(board: Board) {
    const { game, rules } = board;
    this.board = board;
    this.runs = rules.capture === 'two-or-three' || rules.capture === 'one';
    this.lap = lapLength(game);
    const usualSeeds = 2 * game.rowLength * game.defaultSeeds;
    this.phaseShift = Math.max(2, Math.ceil(Math.log2((usualSeeds + 1) / PHASES)));
    for (let seeds = 1; rules.capture === 'even' && seeds <= mostSeeds(game); seeds++) {
      for (let pit = 0; pit < game.rowLength; pit++) {
        const sowing = sowingAt(THEIRS + pit, seeds);
        const last = board.sowings[sowing + LAST];
        if (last < THEIRS)
          this.across[16 * seeds + pit] = last + 16 * seedsIn(board.sowings, sowing, last);
      }
    }
    this.landings = rowTable((pit, seeds) => {
      const { place } = landing(game, pit + 1, seeds);
      const across = place - ownPlaces(game) - 1;
      const laps = Math.floor((seeds - 1) / this.lap);
      if (across > 5 || (across < 0 && place > 6)) return 0;
      if (rules.capture === 'one')
        return seeds < this.lap ? 1 << (across < 0 ? place - 1 : across + 6) : 0;
      return across >= 0 && laps < 3 ? 1 << (across + 8 * laps) : 0;
    });
  }

  /** A bit for each pit that seems to capture. */
  captures(): number {
    if (!this.runs) return this.hauls(0) >> 9;
    const { cells, at } = this.board;
    let pits = 0;
    const low = cells[at];
    const high = cells[at + 1];
    const targets = this.targets(low, high, cells[at + 2], cells[at + 3]);
    for (let pit = 0; targets !== 0 && pit < 6; pit++) {
      if (this.landings[128 * pit + seedsAt(low, high, pit)] & targets) pits |= 1 << pit;
    }
    return pits;
  }

  /** Writes the position as a network takes it. */
  describe(inputs: Int32Array): void {
    const { cells, at, rules } = this.board;
    const a = cells[at];
    const b = cells[at + 1];
    const c = cells[at + 2];
    const d = cells[at + 3];
    inputs[0] = a;
    inputs[1] = b;
    inputs[2] = c;
    inputs[3] = d;
    inputs[4] = cells[at + 4];
    inputs[5] = cells[at + 5];
    for (let row = 0; rules.tuzdyks && row <= THEIRS; row += THEIRS) {
      const place = THEIRS - row + tuzdykOf(cells, at, row) - 1;
      if (place >= THEIRS - row) inputs[WORD[place]] |= TUZDYK_MARK << SHIFT[place];
    }
    inputs[OWN_THREAT] = this.runs ? this.runThreat(a, b, c, d) : this.pitThreat(0);
    inputs[THEIR_THREAT] = this.runs ? this.runThreat(c, d, a, b) : this.pitThreat(THEIRS);
    inputs[PHASE] = Math.min(this.board.inPlay() >> this.phaseShift, PHASES - 1);
  }

  /** The pits in which the row `a`, `b` could start a run. */
  private targets(a: number, b: number, c: number, d: number): number {
    const open = this.board.rules.capture === 'one' ? emptyPits(a, b, c, d) : openPits(c, d);
    return lookUpRow(this.landings, a, b) & open;
  }

  /** A bit for each target, or with ones: which rows have one, and whether two or three lie in a run. */
  private runThreat(a: number, b: number, c: number, d: number): number {
    const targets = this.targets(a, b, c, d);
    if (this.board.rules.capture !== 'one')
      return (targets | (targets >> 8) | (targets >> 16)) & 63;
    const empty = emptyPits(a, b, c, d);
    const twos = targets & ((empty << 1) | (empty >> 11));
    const threes = twos & ((empty << 2) | (empty >> 10));
    const rows = (targets & 63 ? 1 : 0) | (targets >> 6 ? 2 : 0);
    return rows | (twos ? 4 : 0) | (threes ? 8 : 0) | (targets & (targets - 1) ? 16 : 0);
  }

  /**
   * For the side whose places start at `row`: the opposing seeds of its largest capture of one pit, then
   * from bit 8 whether it could make a tuzdyk, and from bit 9 a bit for each pit that does either.
   */
  private hauls(row: number): number {
    const { cells, at, rules, game } = this.board;
    const { across } = this;
    const other = THEIRS - row;
    let most = 0;
    let found = 0;
    for (let pit = 0; pit < game.rowLength; pit++) {
      const seeds = seedsIn(cells, at, row + pit);
      const sowing = across[16 * seeds + pit];
      let haul = 0;
      if (sowing !== 0) {
        const reached = seedsIn(cells, at, other + (sowing & 15)) + (sowing >> 4);
        haul = (reached & 1) === 0 ? reached : 0;
        if (
          reached === 3 &&
          rules.tuzdyks &&
          mayClaim(cells, at, row, sowing & 15, game.rowLength - 1)
        ) {
          found |= NEW_TUZDYK | (512 << pit);
        }
      } else if (rules.opposite !== undefined && seeds > 0) {
        haul = this.opposite(row, pit, seeds);
      }
      if (haul > most) most = haul;
      if (haul > 0) found |= 512 << pit;
    }
    return found | most;
  }

  /** What lies opposite, if the last seed from a pit would fall in an empty pit of its own row. */
  private opposite(row: number, pit: number, seeds: number): number {
    const { cells, at, sowings, game } = this.board;
    const own = sowings[sowingAt(THEIRS + pit, seeds) + LAST] - THEIRS;
    if (own < 0 || own >= game.rowLength || seeds > this.lap) return 0;
    if (own !== pit && seedsIn(cells, at, row + own) > 0) return 0;
    return seedsIn(cells, at, THEIRS - row + game.rowLength - 1 - own) + (own <= pit ? 1 : 0);
  }

  /** A side's largest capture, which counts half where captures are even, and 32 more if it could make a tuzdyk. */
  private pitThreat(row: number): number {
    const hauls = this.hauls(row);
    const most = hauls & 255;
    const size = this.board.rules.capture === 'even' ? Math.min(most >> 1, 31) : Math.min(most, 15);
    return size + (hauls & NEW_TUZDYK ? 32 : 0);
  }
}
