import type { Match } from '../../rules/match.ts';
import type { Position } from '../../rules/position.ts';
import { type Board, MAX_PLY } from '../search/board.ts';
import { BOTH_ROWS, ruleFlags } from '../search/rule-flags.ts';

/** The layout of one position. The pits come first, by slot. */
const STORES = 18;
export const TUZDYKS = 20;
export const TURN = 22;
/** A bit for each legal pit. */
export const LEGAL = 23;
/** How many earlier positions had the same stores. Only those can be repeated. */
const QUIET = 24;
const HASH = 25;
const FRAME = 26;

/**
 * A board for the games that sow only pits and end when a position repeats. It keeps a stack of
 * positions, which starts with those of the real game that could still come round again.
 */
export abstract class RingBoard implements Board {
  protected cells = new Int32Array(0);
  protected at = 0;
  protected readonly row: number;
  protected readonly size: number;
  private readonly keepsRows: boolean;
  private total = 0;
  /** A position with an empty row may come round again. */
  bothRows = false;

  /** `keepsRows`: at a dead end or a repetition, each side takes the seeds in its own row. */
  constructor(row: number, keepsRows: boolean) {
    this.row = row;
    this.size = 2 * row;
    this.keepsRows = keepsRows;
  }

  /** Sows a slot and makes any capture, in the current position. */
  protected abstract sow(slot: number, mover: number): void;
  /** Sets `LEGAL` for the side to move, and handles a pass or the end of the game. */
  protected abstract judge(): void;
  abstract evaluate(): number;

  /** Expert's evaluation, where a game has one that is worth its extra cost. */
  evaluateFully(): number {
    return this.evaluate();
  }

  load(match: Match): this {
    const { position, moves } = match;
    this.bothRows = (ruleFlags(match.setup.rules) & BOTH_ROWS) !== 0;
    const stored = ({ stores }: Position): number => stores[0] + stores[1];
    const earlier = moves.map((move) => move.before).filter((p) => stored(p) === stored(position));
    const needed = (earlier.length + MAX_PLY + 1) * FRAME;
    if (this.cells.length < needed) this.cells = new Int32Array(2 * needed);
    [...earlier, position].forEach(({ pits, stores, tuzdyks, turn }, quiet) => {
      this.at = quiet * FRAME;
      this.cells.set(pits, this.at);
      this.cells.set([...stores, ...tuzdyks, turn, 0, quiet], this.at + STORES);
      this.cells[this.at + HASH] = this.digest(0x9e3779b1);
    });
    this.total = stored(position) + this.inPlay();
    this.judge();
    return this;
  }

  play(pit: number): void {
    const { cells } = this;
    const from = this.at;
    const at = from + FRAME;
    const mover = cells[from + TURN];
    for (let i = 0; i < this.size; i++) cells[at + i] = cells[from + i];
    for (let i = STORES; i < TURN; i++) cells[at + i] = cells[from + i];
    cells[at + TURN] = 1 - mover;
    this.at = at;
    this.sow(mover * this.row + pit, mover);
    this.judge();

    const quiet =
      cells[at + STORES] === cells[from + STORES] &&
      cells[at + STORES + 1] === cells[from + STORES + 1];
    cells[at + QUIET] = quiet ? cells[from + QUIET] + 1 : 0;
    cells[at + HASH] = this.digest(0x9e3779b1);
    if (cells[at + LEGAL] !== 0 && this.repeats()) {
      this.endWithLeftovers();
      cells[at + TURN] = 1 - mover;
    }
  }

  undo(): void {
    this.at -= FRAME;
  }

  legal(): number {
    return this.cells[this.at + LEGAL];
  }

  earners(): number {
    return 0;
  }

  turn(): number {
    return this.cells[this.at + TURN];
  }

  extra(): boolean {
    return false;
  }

  lead(): number {
    const turn = this.turn();
    return this.cells[this.at + STORES + turn] - this.cells[this.at + STORES + 1 - turn];
  }

  /** True if no earlier position can come round again, so that the past does not affect the value. */
  forgetsPast(): boolean {
    return this.cells[this.at + QUIET] === 0;
  }

  hash(): number {
    return this.cells[this.at + HASH];
  }

  /** A hash of the whole position. Each odd multiplier gives an independent one. */
  digest(multiplier: number): number {
    const { cells, at } = this;
    let hash =
      (cells[at + STORES] | (cells[at + STORES + 1] << 8) | (cells[at + TURN] << 16)) +
      ((cells[at + TUZDYKS] + 1) << 17) +
      ((cells[at + TUZDYKS + 1] + 1) << 22);
    for (let i = at; i < at + this.size; i += 3) {
      hash = Math.imul(hash, multiplier);
      hash ^= (hash >>> 15) ^ (cells[i] | (cells[i + 1] << 8) | (cells[i + 2] << 16));
    }
    hash = Math.imul(hash, multiplier);
    return hash ^ (hash >>> 15);
  }

  inPlay(): number {
    return this.rowSeeds(0) + this.rowSeeds(1);
  }

  protected rowSeeds(side: number): number {
    const start = this.at + side * this.row;
    let seeds = 0;
    for (let i = 0; i < this.row; i++) seeds += this.cells[start + i];
    return seeds;
  }

  protected filled(side: number): number {
    const start = this.at + side * this.row;
    let pits = 0;
    for (let i = 0; i < this.row; i++) pits |= (-this.cells[start + i] >>> 31) << i;
    return pits;
  }

  protected hasMajority(): boolean {
    const { cells, at } = this;
    return 2 * Math.max(cells[at + STORES], cells[at + STORES + 1]) > this.total;
  }

  protected take(slot: number, side: number): void {
    this.cells[this.at + STORES + side] += this.cells[this.at + slot];
    this.cells[this.at + slot] = 0;
  }

  protected endWithLeftovers(): void {
    this.cells[this.at + LEGAL] = 0;
    if (!this.keepsRows) return;
    for (let slot = 0; slot < this.size; slot++) this.take(slot, slot < this.row ? 0 : 1);
  }

  private repeats(): boolean {
    const { cells, at } = this;
    if (this.bothRows && this.filled(1 - this.turn()) === 0) return false;
    for (let then = at - cells[at + QUIET] * FRAME; then < at; then += FRAME) {
      if (cells[then + HASH] !== cells[at + HASH] || cells[then + TURN] !== this.turn()) continue;
      let slot = 0;
      while (slot < this.size && cells[then + slot] === cells[at + slot]) slot++;
      if (slot === this.size) return true;
    }
    return false;
  }
}
