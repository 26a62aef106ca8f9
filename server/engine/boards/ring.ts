import type { Game } from '../../rules/game.ts';
import type { Match } from '../../rules/match.ts';
import { lead, NO_TUZDYK, other, type Position, seedsInPlay } from '../../rules/position.ts';
import { rowTotal } from './bits.ts';
import { type ExpertBoard, LONGEST_LINE } from './board.ts';
import { BOTH_ROWS, ruleFlags } from './rule-flags.ts';
import { LAST, SHIFT, sowingAt, sowingsOf, THEIRS, WORD } from './sowings.ts';

/* The layout of one position, as the side to move sees it. Six words of pits come first. */
/** The pit that the mover owns in the other row, + 1, and 16 times the same for the opponent. */
export const TUZDYKS = 6;
export const LEAD = 7;
export const LEFT = 8;
export const TURN = 9;
/** A bit for each legal pit. */
export const LEGAL = 10;
/** How many earlier positions had the same stores. Only those can be repeated. */
const QUIET = 11;
const HASH = 12;
/** Where the last earlier position starts whose hash starts the same way, or `NONE`. */
const ALIKE = 13;
const FRAME = 14;
const NONE = -1;

const SEEN_SHIFT = 20;

/**
 * A board for the games that sow only pits and end when a position repeats. It keeps a stack of
 * positions, which starts with those of the real game.
 */
export abstract class RingBoard implements ExpertBoard {
  /** A position with an empty row may come round again. */
  bothRows = false;
  /** Plays on past a majority. What a side can still gain then does not depend on the stores. */
  protected playsOut = false;
  protected cells = new Int32Array((LONGEST_LINE + 1) * FRAME);
  protected at = 0;
  protected readonly sowings: Int32Array;
  private readonly game: Game;
  /** At a dead end or a repetition, each side takes the seeds in its own row. */
  private readonly keepsRows: boolean;
  /** For each way that a hash can start, where the last such position in the stack starts. */
  private readonly seen = new Int32Array(1 << (32 - SEEN_SHIFT)).fill(NONE);
  /** The real game's earlier positions, as they lie at the bottom of the stack. */
  private readonly past: Position[] = [];

  constructor(game: Game) {
    this.game = game;
    this.keepsRows = game.repetition === 'owner';
    this.sowings = sowingsOf(game);
  }

  /** Makes any capture for a sowing of `seeds`. The position is already the next side's. */
  protected abstract land(last: number, seeds: number): void;
  /** Sets `LEGAL` for the side to move, and handles a pass or the end of the game. */
  protected abstract judge(): void;
  abstract evaluate(): number;
  abstract describe(inputs: Int32Array): void;
  /** A bit for each pit that seems to capture. It only orders moves, so it may be wrong. */
  abstract captures(): number;
  tableGain?(values: Int8Array): number;

  load(match: Match, playsOut = false): this {
    this.playsOut = playsOut;
    const { position, moves } = match;
    this.bothRows = (ruleFlags(match.setup.rules) & BOTH_ROWS) !== 0;
    const { past } = this;
    // A review loads one long game thousands of times, so what is already in place stays.
    let kept = Math.min(past.length, moves.length, this.at / FRAME);
    while (kept > 0 && past[kept - 1] !== moves[kept - 1].before) kept--;
    if (kept === 0) this.seen.fill(NONE);
    else while (this.at >= kept * FRAME) this.undo();
    past.length = kept;
    const needed = (moves.length + 1 + LONGEST_LINE) * FRAME;
    if (this.cells.length < needed) {
      const larger = new Int32Array(2 * needed);
      larger.set(this.cells);
      this.cells = larger;
    }
    for (let ply = kept; ply <= moves.length; ply++) {
      if (ply < moves.length) past.push(moves[ply].before);
      this.at = ply * FRAME;
      this.write(past[ply] ?? position);
      const { cells, at } = this;
      const isQuiet = ply > 0 && cells[at + LEFT] === cells[at - FRAME + LEFT];
      this.remember(isQuiet ? cells[at - FRAME + QUIET] + 1 : 0);
    }
    this.judge();
    return this;
  }

  play(pit: number): void {
    const { cells, sowings } = this;
    const from = this.at;
    const at = from + FRAME;
    const seeds = this.seeds(pit);
    const sowing = sowingAt(pit, seeds);
    const mover = cells[from + TURN];
    const left = cells[from + LEFT];
    cells[at] = cells[from + 2] + sowings[sowing];
    cells[at + 1] = cells[from + 3] + sowings[sowing + 1];
    cells[at + 2] = cells[from] + sowings[sowing + 2];
    cells[at + 3] = cells[from + 1] + sowings[sowing + 3];
    cells[at + 4] = cells[from + 5] + sowings[sowing + 4];
    cells[at + 5] = cells[from + 4] + sowings[sowing + 5];
    cells[at + TUZDYKS] = (cells[from + TUZDYKS] >> 4) | ((cells[from + TUZDYKS] & 15) << 4);
    cells[at + LEAD] = 0 - cells[from + LEAD];
    cells[at + LEFT] = left;
    cells[at + TURN] = 1 - mover;
    this.at = at;
    this.land(sowings[sowing + LAST], seeds);
    this.judge();
    const alike = this.remember(cells[at + LEFT] === left ? cells[from + QUIET] + 1 : 0);
    if (alike !== NONE && cells[at + LEGAL] !== 0 && this.repeats()) {
      this.endWithLeftovers();
      if (cells[at + TURN] === mover) this.pass();
    }
  }

  undo(): void {
    const { cells, at } = this;
    this.seen[cells[at + HASH] >>> SEEN_SHIFT] = cells[at + ALIKE];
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
    return this.cells[this.at + LEAD];
  }

  inPlay(): number {
    return this.cells[this.at + LEFT];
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
    let hash = Math.imul(cells[at] | (cells[at + LEAD] << 24), multiplier);
    hash = Math.imul(
      hash ^ (hash >>> 15) ^ cells[at + 1] ^ (cells[at + TUZDYKS] << 24),
      multiplier,
    );
    hash = Math.imul(
      hash ^ (hash >>> 15) ^ cells[at + 2] ^ (cells[at + LEAD] & ~0xffffff),
      multiplier,
    );
    hash = Math.imul(hash ^ (hash >>> 15) ^ cells[at + 3], multiplier);
    if ((cells[at + 4] | cells[at + 5]) === 0) return hash;
    hash = Math.imul(hash ^ (hash >>> 15) ^ cells[at + 4], multiplier);
    return Math.imul(hash ^ (hash >>> 15) ^ cells[at + 5], multiplier);
  }

  protected seeds(place: number): number {
    return (this.cells[this.at + WORD[place]] >> SHIFT[place]) & 255;
  }

  /** The seeds in the mover's row, less those in the other. */
  protected rowLead(): number {
    const { cells, at } = this;
    return 2 * rowTotal(cells[at] + cells[at + 4], cells[at + 1]) - cells[at + LEFT];
  }

  protected hasMajority(): boolean {
    return Math.abs(this.lead()) > this.inPlay() && !this.playsOut;
  }

  /** Empties a place into a store: with `sign` 1 that of the side to move, with -1 the other. */
  protected take(place: number, sign: number): void {
    const { cells, at } = this;
    const seeds = this.seeds(place);
    cells[at + WORD[place]] -= seeds << SHIFT[place];
    cells[at + LEAD] += Math.imul(sign, seeds);
    cells[at + LEFT] -= seeds;
  }

  /** Gives the move to the other side, in a game of six pits a row. */
  protected pass(): void {
    const { cells, at } = this;
    for (let word = at; word < at + 2; word++) {
      const own = cells[word];
      cells[word] = cells[word + 2];
      cells[word + 2] = own;
    }
    cells[at + LEAD] = 0 - cells[at + LEAD];
    cells[at + TURN] = 1 - cells[at + TURN];
  }

  protected endWithLeftovers(): void {
    this.cells[this.at + LEGAL] = 0;
    if (this.keepsRows) this.cells[this.at + LEAD] += this.rowLead();
  }

  private write(position: Position): void {
    const { cells, at } = this;
    const { pits, turn, tuzdyks } = position;
    const row = this.game.rowLength;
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
  private remember(quiet: number): number {
    const hash = this.digest(0x9e3779b1 | 0);
    this.cells[this.at + QUIET] = quiet;
    this.cells[this.at + HASH] = hash;
    const alike = this.seen[hash >>> SEEN_SHIFT];
    this.cells[this.at + ALIKE] = alike;
    this.seen[hash >>> SEEN_SHIFT] = this.at;
    return alike;
  }

  private repeats(): boolean {
    const { cells, at } = this;
    if (this.bothRows && (cells[at + 2] | cells[at + 3]) === 0) return false;
    const earliest = at - cells[at + QUIET] * FRAME;
    for (let then = cells[at + ALIKE]; then >= earliest; then = cells[then + ALIKE]) {
      if (cells[then + HASH] !== cells[at + HASH]) continue;
      let cell = 0;
      while (cell <= TURN && cells[then + cell] === cells[at + cell]) cell++;
      if (cell > TURN) return true;
    }
    return false;
  }
}
