import { canRepeat, type Game } from '../../rules/game.ts';
import type { Match } from '../../rules/match.ts';
import { lead, NO_TUZDYK, other, type Position, seedsInPlay } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import * as bits from './bits.ts';
import * as frame from './frame.ts';
import { endgameIndex } from './order.ts';
import * as places from './sowings.ts';

// V8 reads an imported name afresh at each use, but compiles a local constant in. That is worth a quarter of the speed.
const { digest, mayClaim, seedsIn, tuzdykOf } = frame;
const { TUZDYKS, LEAD, LEFT, TURN, LEGAL, EXTRA, QUIET, HASH, ALIKE, FRAME, NONE } = frame.LAYOUT;
const { LAST, SHIFT, STORE, STORED, sowingAt, sowingsOf, THEIRS, WORD } = places;
const { filledInRow, highestPit, rowTotal } = bits;

/** A board has room for this many moves after the position that it loaded. */
export const LONGEST_LINE = 500;
/** No search goes deeper than this many moves. */
export const MAX_PLY = 200;

const SEEN_SHIFT = 20;
const HASHING = 0x9e3779b1 | 0;

/**
 * The board of every search, for any game and rules. It keeps a stack of positions, which starts with
 * those of the real game. It allocates nothing as it plays, and counts pits from 0. A property test
 * holds it equal to the plain rules.
 */
export class Board {
  readonly game: Game;
  /** Every field is set, so that all boards have one shape and the compiled code stays fast. */
  readonly rules: { readonly [K in keyof Required<Rules>]: Rules[K] };
  readonly sowings: Int32Array;
  cells = new Int32Array((LONGEST_LINE + 1) * FRAME);
  at = 0;
  private readonly row: number;
  private readonly repeats: boolean;
  private readonly reverses: boolean;
  /** A row in which each pit would end in the store, and a bit for each pit of which that can be so. */
  private readonly toStore = new Int32Array(6);
  private earning = 0;
  /** Plays on past a majority. What a side can still gain then does not depend on the stores. */
  private playsOut = false;
  /** For each way that a hash can start, where the last such position in the stack starts. */
  private readonly seen = new Int32Array(1 << (32 - SEEN_SHIFT)).fill(NONE);
  /** The real game's earlier positions, as they lie at the bottom of the stack. */
  private readonly past: Position[] = [];

  constructor(game: Game, rules: Rules) {
    const { opposite, capture, emptyRow, leftovers, majority } = rules;
    const { relay = false, noGrandSlam = false, tuzdyks = false, mustFeed = false } = rules;
    const { singlesLast = false, repeatsUntilFed = false } = rules;
    this.game = game;
    // biome-ignore format: a list
    this.rules = {
      relay, opposite, capture, noGrandSlam, tuzdyks, mustFeed, singlesLast, emptyRow, leftovers, majority, repeatsUntilFed,
    };
    this.sowings = sowingsOf(game);
    this.row = game.rowLength;
    this.repeats = canRepeat(game);
    this.reverses = game.ring.oddReverses === true;
    for (let pit = 0; game.ring.ownStore && pit < this.row; pit++) {
      let seeds = 1;
      while (this.sowings[sowingAt(THEIRS + pit, seeds) + LAST] !== STORE && seeds < 10) seeds++;
      this.toStore[WORD[pit]] |= seeds << SHIFT[pit];
      this.earning |= 1 << pit;
    }
  }

  /** Sets it to a match's position. With `playsOut`, a majority does not end the game. */
  load({ position, moves }: Match, playsOut = false): this {
    const { past } = this;
    const length = this.repeats ? moves.length : 0;
    this.playsOut = playsOut;
    // A review loads one long game thousands of times, so what is already in place stays.
    let kept = Math.min(past.length, length, this.at / FRAME);
    while (kept > 0 && past[kept - 1] !== moves[kept - 1].before) kept--;
    if (kept > 0) while (this.at >= kept * FRAME) this.undo();
    else if (this.repeats) this.seen.fill(NONE);
    past.length = kept;
    const needed = (length + 1 + LONGEST_LINE) * FRAME;
    if (this.cells.length < needed) {
      const larger = new Int32Array(2 * needed);
      larger.set(this.cells);
      this.cells = larger;
    }
    for (let ply = kept; ply <= length; ply++) {
      if (ply < length) past.push(moves[ply].before);
      this.at = ply * FRAME;
      this.write(past[ply] ?? position);
      if (this.repeats) this.remember();
    }
    this.judge();
    return this;
  }

  /** For a table of two rows of six: sets the pits, and empties the stores. Only captures may be played from here. */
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

  /** A bit for each legal pit; none once the game is over. */
  legal(): number {
    return this.cells[this.at + LEGAL];
  }

  /** A bit for each pit that ends in the store without a lap. These are searched first. */
  earners(): number {
    const { cells, at, toStore, earning } = this;
    if (earning === 0) return 0;
    return (
      earning &
      ~filledInRow(cells[at] ^ toStore[0], cells[at + 1] ^ toStore[1], cells[at + 4] ^ toStore[4])
    );
  }

  /** The side to move; once the game is over, the side that did not move last. */
  turn(): number {
    return this.cells[this.at + TURN];
  }

  /** True if the last move earned another. A pass is not an extra move. */
  extra(): boolean {
    return this.cells[this.at + EXTRA] === 1;
  }

  /** The store lead of the side to move. */
  lead(): number {
    return this.cells[this.at + LEAD];
  }

  /** The seeds in the mover's row, less those in the other. */
  rowLead(): number {
    const { cells, at } = this;
    return 2 * rowTotal(cells[at] + cells[at + 4], cells[at + 1]) - cells[at + LEFT];
  }

  inPlay(): number {
    return this.cells[this.at + LEFT];
  }

  /** True if no earlier position can come round again, so that the past does not affect the value. */
  forgetsPast(): boolean {
    return this.cells[this.at + QUIET] === 0;
  }

  hash(): number {
    return this.repeats ? this.cells[this.at + HASH] : digest(this.cells, this.at, HASHING);
  }

  tableIndex(): number {
    const { cells, at } = this;
    return endgameIndex(cells[at], cells[at + 1], cells[at + 2], cells[at + 3]);
  }

  /** The seeds that the side to move will still gain. Where positions repeat, a table counts eighths. */
  tableGain(values: Int8Array): number {
    return values[this.tableIndex()] / (this.repeats ? 8 : 1);
  }

  /** The new position is written for the other side, and turned back if the mover goes on. */
  play(pit: number): void {
    const { cells, sowings, rules } = this;
    const from = this.at;
    const at = from + FRAME;
    const mover = cells[from + TURN];
    let seeds = seedsIn(cells, from, pit);
    const sowing = sowingAt(THEIRS + pit, seeds);
    let last = sowings[sowing + LAST];
    cells[at] = cells[from + 2] + sowings[sowing];
    cells[at + 1] = cells[from + 3] + sowings[sowing + 1];
    cells[at + 2] = cells[from] + sowings[sowing + 2];
    cells[at + 3] = cells[from + 1] + sowings[sowing + 3];
    cells[at + 4] = cells[from + 5] + sowings[sowing + 4];
    cells[at + 5] = cells[from + 4] + sowings[sowing + 5];
    cells[at + LEAD] = 0 - cells[from + LEAD] - sowings[sowing + STORED];
    cells[at + LEFT] = cells[from + LEFT] - sowings[sowing + STORED];
    cells[at + TURN] = 1 - mover;
    this.at = at;
    if (rules.tuzdyks) {
      cells[at + TUZDYKS] = (cells[from + TUZDYKS] >> 4) | ((cells[from + TUZDYKS] & 15) << 4);
      this.emptyTuzdyks();
    }
    while (rules.relay && last !== STORE && seedsIn(cells, at, last) > 1) {
      seeds = seedsIn(cells, at, last);
      last = this.sowOn(sowingAt(last, seeds));
    }
    if (last === STORE) this.pass();
    else this.land(last, seeds);
    this.judge();
    if (this.repeats && this.remember() !== NONE && this.isRepeated()) this.end();
    if (cells[at + LEGAL] === 0 && cells[at + TURN] === mover) this.pass();
    cells[at + EXTRA] = last === STORE && cells[at + TURN] === mover ? 1 : 0;
  }

  undo(): void {
    const { cells, at } = this;
    if (this.repeats) this.seen[cells[at + HASH] >>> SEEN_SHIFT] = cells[at + ALIKE];
    this.at = at - FRAME;
  }

  /** Adds a relay's sowing, and gives the place where it ends. */
  private sowOn(sowing: number): number {
    const { cells, at, sowings } = this;
    for (let word = 0; word < 6; word++) cells[at + word] += sowings[sowing + word];
    cells[at + LEAD] -= sowings[sowing + STORED];
    cells[at + LEFT] -= sowings[sowing + STORED];
    if (this.rules.tuzdyks) this.emptyTuzdyks();
    return sowings[sowing + LAST];
  }

  private emptyTuzdyks(): void {
    const waiting = tuzdykOf(this.cells, this.at, 0);
    const movers = tuzdykOf(this.cells, this.at, THEIRS);
    if (waiting > 0) this.take(THEIRS + waiting - 1, 1);
    if (movers > 0) this.take(movers - 1, -1);
  }

  /** Makes any capture for a sowing of `seeds`. The mover's row starts at `THEIRS`. */
  private land(last: number, seeds: number): void {
    const { cells, at, rules } = this;
    const count = seedsIn(cells, at, last);
    if (last >= THEIRS) {
      if (count !== 1) return;
      if (rules.opposite !== undefined) this.takeOpposite(last);
      else if (rules.capture === 'one') this.takeRun(last, seeds, 1, 1);
    } else if (rules.tuzdyks && count === 3) {
      if (!mayClaim(cells, at, THEIRS, last, this.row - 1)) return;
      cells[at + TUZDYKS] |= (last + 1) << 4;
      this.take(last, -1);
    } else if (rules.capture === 'two-or-three') {
      if (count >> 1 === 1) this.takeRun(last, seeds, 2, 3);
    } else if (rules.capture === 'even') {
      if ((count & 1) === 0 && !this.isSpared(count)) this.take(last, -1);
    } else if (rules.capture === 'one' && count === 1) {
      this.takeRun(last, seeds, 1, 1);
    }
  }

  private takeOpposite(last: number): void {
    const { opposite: how } = this.rules;
    const opposite = this.row - 1 - (last - THEIRS);
    if (how !== 'always' && seedsIn(this.cells, this.at, opposite) === 0) return;
    this.take(opposite, -1);
    if (how !== 'alone') this.take(last, -1);
  }

  /** Takes the unbroken run of pits that hold from `least` to `most`. Only a run of ones turns a corner. */
  private takeRun(last: number, seeds: number, least: number, most: number): void {
    const { cells, at, row } = this;
    const step = this.reverses && (seeds & 1) === 1 ? 1 : -1;
    let run = 0;
    let opposing = 0;
    for (let place = last; (run & (1 << place)) === 0 && (place < THEIRS || most === 1); ) {
      const count = seedsIn(cells, at, place);
      if (count < least || count > most) break;
      run |= 1 << place;
      const first = place < THEIRS ? 0 : THEIRS;
      if (first === 0) opposing += count;
      const pit = place - first + step;
      place = pit >= 0 && pit < row ? first + pit : THEIRS - first + (pit < 0 ? row - 1 : 0);
    }
    if (this.isSpared(opposing)) return;
    for (; run !== 0; run ^= 1 << highestPit(run)) this.take(highestPit(run), -1);
  }

  /** True if taking so many opposing seeds would be a grand slam that the rules refuse. */
  private isSpared(seeds: number): boolean {
    const { cells, at } = this;
    return (
      this.rules.noGrandSlam === true &&
      seeds > 0 &&
      seeds === rowTotal(cells[at] + cells[at + 4], cells[at + 1])
    );
  }

  /** Empties a place into a store: with `sign` 1 that of the side to move, with -1 the other. */
  private take(place: number, sign: number): void {
    const { cells, at } = this;
    const seeds = seedsIn(cells, at, place);
    cells[at + WORD[place]] -= seeds << SHIFT[place];
    cells[at + LEAD] += Math.imul(sign, seeds);
    cells[at + LEFT] -= seeds;
  }

  /** Gives the move to the other side. */
  private pass(): void {
    const { cells, at } = this;
    const a = cells[at];
    const b = cells[at + 1];
    const e = cells[at + 4];
    const tuzdyks = cells[at + TUZDYKS];
    cells[at] = cells[at + 2];
    cells[at + 1] = cells[at + 3];
    cells[at + 4] = cells[at + 5];
    cells[at + 2] = a;
    cells[at + 3] = b;
    cells[at + 5] = e;
    cells[at + TUZDYKS] = (tuzdyks >> 4) | ((tuzdyks & 15) << 4);
    cells[at + LEAD] = 0 - cells[at + LEAD];
    cells[at + TURN] = 1 - cells[at + TURN];
  }

  /** Sets `LEGAL`, and handles a pass or the end of the game. */
  private judge(): void {
    const { cells, at, rules } = this;
    const filled = filledInRow(cells[at], cells[at + 1], cells[at + 4]);
    const isWon =
      rules.majority !== undefined &&
      Math.abs(cells[at + LEAD]) > cells[at + LEFT] &&
      !this.playsOut;
    if (isWon && rules.majority === 'first') {
      cells[at + LEGAL] = 0;
      return;
    }
    let legal = filled === 0 || this.isOtherRowEmpty() ? this.besideEmptyRow(filled) : filled;
    if (rules.singlesLast) legal = this.largerAmong(legal) || legal;
    cells[at + LEGAL] = isWon ? 0 : legal;
    if (legal === 0) this.end();
  }

  private isOtherRowEmpty(): boolean {
    const { cells, at } = this;
    return (cells[at + 2] | cells[at + 3] | cells[at + 5]) === 0;
  }

  /** The legal pits while a row is empty. */
  private besideEmptyRow(filled: number): number {
    const { cells, at, rules, sowings } = this;
    if (rules.emptyRow === 'ends') return 0;
    if (filled === 0 && rules.emptyRow === 'passes') this.pass();
    let legal = filledInRow(cells[at], cells[at + 1], cells[at + 4]);
    const tuzdyk = tuzdykOf(cells, at, 0) - 1;
    for (let pit = 0; rules.mustFeed && pit < this.row; pit++) {
      const sowing = sowingAt(THEIRS + pit, seedsIn(cells, at, pit));
      const fed = filledInRow(sowings[sowing], sowings[sowing + 1], sowings[sowing + 4]);
      if ((fed & ~(1 << tuzdyk)) === 0) legal &= ~(1 << pit);
    }
    return legal;
  }

  private largerAmong(pits: number): number {
    let larger = pits;
    for (let pit = 0; pit < this.row; pit++) {
      if (seedsIn(this.cells, this.at, pit) < 2) larger &= ~(1 << pit);
    }
    return larger;
  }

  /** Ends the game, and shares out the leftovers. */
  private end(): void {
    const { cells, at, rules } = this;
    const rowLead = this.rowLead();
    const isEmptied = rules.leftovers === 'emptied' && Math.abs(rowLead) === cells[at + LEFT];
    cells[at + LEGAL] = 0;
    if (rules.leftovers !== 'nobody') cells[at + LEAD] += isEmptied ? 0 - rowLead : rowLead;
  }

  private write(position: Position): void {
    const { cells, at, row } = this;
    const { pits, turn, tuzdyks } = position;
    cells.fill(0, at, at + FRAME);
    [turn, other(turn)].forEach((side, index) => {
      for (let pit = 0; pit < row; pit++) {
        cells[at + WORD[index * THEIRS + pit]] += pits[side * row + pit] << SHIFT[pit];
      }
      if (tuzdyks[side] === NO_TUZDYK) return;
      cells[at + TUZDYKS] |= ((tuzdyks[side] % row) + 1) << (4 * index);
    });
    cells[at + LEAD] = lead(position, turn);
    cells[at + LEFT] = seedsInPlay(position);
    cells[at + TURN] = turn;
  }

  /** Gives where the last earlier position starts that may be the same as this one. */
  private remember(): number {
    const { cells, at, seen } = this;
    const hash = digest(cells, at, HASHING);
    const alike = seen[hash >>> SEEN_SHIFT];
    const isQuiet = at > 0 && cells[at + LEFT] === cells[at - FRAME + LEFT];
    cells[at + QUIET] = isQuiet ? cells[at - FRAME + QUIET] + 1 : 0;
    cells[at + HASH] = hash;
    cells[at + ALIKE] = alike;
    seen[hash >>> SEEN_SHIFT] = at;
    return alike;
  }

  private isRepeated(): boolean {
    const { cells, at } = this;
    if (cells[at + LEGAL] === 0 || (this.rules.repeatsUntilFed && this.isOtherRowEmpty()))
      return false;
    const earliest = at - cells[at + QUIET] * FRAME;
    for (let then = cells[at + ALIKE]; then >= earliest; then = cells[then + ALIKE]) {
      let cell = 0;
      while (cell <= TURN && cells[then + cell] === cells[at + cell]) cell++;
      if (cell > TURN) return true;
    }
    return false;
  }
}
