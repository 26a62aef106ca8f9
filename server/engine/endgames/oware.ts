import { lowestPit, rowTotal, seedsAt } from '../boards/bits.ts';
import { Board } from '../boards/board.ts';
import { endgameIndex, positionsUpTo, rowsOf } from '../boards/order.ts';
import { Threats } from '../boards/threats.ts';
import type { TablePlan } from './table.ts';

/*
 * What the side to move gains in Oware, in eighths of a seed. Play that goes round for ever counts
 * as nothing gained. In a real game it ends at a repetition, with a result that depends on the way
 * there, so these values are very good estimates and never proofs.
 *
 * A gain is short of a whole number by one to seven eighths, more the further off the next capture
 * is. That is what leads a search towards it.
 */
const MOVES_AN_EIGHTH = 8;
const SETTLED = 255;
const NO_CAPTURE = -128;

const wholeSeeds = (eighths: number): number => (eighths > 0 ? eighths + 7 : eighths) >> 3;

/** No pit holds 16 seeds, so a row's two words fit in one. */
const NIBBLES = 0x0f0f0f;

/** True if a sowing that ended in this pit of a row would have captured there. */
function wouldCapture(low: number, high: number, last: number): boolean {
  let run = 0;
  for (let pit = last; pit >= 0 && seedsAt(low, high, pit) >> 1 === 1; pit--) {
    run += seedsAt(low, high, pit);
  }
  return run > 0 && run < rowTotal(low, high);
}

/** The positions with one number of seeds, solved backwards from their captures and dead ends. */
class Layer {
  private readonly values: Int8Array;
  private readonly seeds: number;
  private readonly first: number;
  /** For each position, its quiet moves that are not yet known to lose more than `gain`. */
  private readonly open: Uint8Array;
  private readonly words = new Int32Array(4);
  /** The positions settled at this gain, in order, as two rows each. Little of it is ever touched. */
  private readonly queue: Int32Array;
  private queued = 0;
  /** The gain that is being settled, and the eighths that stand for it at this distance. */
  private gain = 0;
  private eighths = 0;

  constructor(values: Int8Array, seeds: number) {
    this.values = values;
    this.seeds = seeds;
    this.first = positionsUpTo(seeds - 1);
    this.open = new Uint8Array(positionsUpTo(seeds) - this.first);
    this.queue = new Int32Array(2 * this.open.length);
  }

  solve(board: Board): void {
    const { values, open, first, queue } = this;
    const threats = new Threats(board);
    this.each((index, a, b, c, d) => {
      board.setRows(a, b, c, d);
      this.tryMoves(board, threats.captures(), index);
    });
    // Until a position is settled, its value is that of its best capture, in whole seeds.
    for (let gain = this.seeds; gain > 0; gain--) {
      this.gain = gain;
      this.queued = 0;
      this.eighths = 8 * gain - 1;
      this.each((index, a, b, c, d) => {
        const moves = open[index - first];
        if (values[index] === gain && moves !== SETTLED) this.settle(index, 1, a, b, c, d);
        else if (values[index] === -gain && moves === 0) this.settle(index, -1, a, b, c, d);
      });
      for (let moves = 1, at = 0; at < this.queued; moves++) {
        this.eighths = 8 * gain - Math.min(7, 1 + Math.floor(moves / MOVES_AN_EIGHTH));
        for (const end = this.queued; at < end; at += 2)
          this.takeBackMoves(queue[at], queue[at + 1]);
      }
    }
    for (let i = 0; i < open.length; i++) if (open[i] !== SETTLED) values[first + i] = 0;
  }

  private each(visit: (index: number, a: number, b: number, c: number, d: number) => void): void {
    let index = this.first;
    for (let own = 0; own <= this.seeds; own++) {
      const owns = rowsOf(own);
      const theirs = rowsOf(this.seeds - own);
      for (let i = 0; i < owns.length; i += 2) {
        for (let j = 0; j < theirs.length; j += 2) {
          visit(index++, owns[i], owns[i + 1], theirs[j], theirs[j + 1]);
        }
      }
    }
  }

  private tryMoves(board: Board, captures: number, index: number): void {
    let best = board.legal() === 0 ? board.lead() : NO_CAPTURE;
    for (let pits = board.legal(); pits !== 0; pits &= pits - 1) {
      let taken = 0;
      if (captures & pits & -pits) {
        board.play(lowestPit(pits));
        taken = this.seeds - board.inPlay();
        if (taken > 0) best = Math.max(best, taken - wholeSeeds(this.values[board.tableIndex()]));
        board.undo();
      }
      if (taken === 0) this.open[index - this.first]++;
    }
    this.values[index] = best;
  }

  private settle(index: number, sign: number, a: number, b: number, c: number, d: number): void {
    this.values[index] = sign * this.eighths;
    this.open[index - this.first] = SETTLED;
    this.queue[this.queued++] = a | (b << 4);
    this.queue[this.queued++] = c | (d << 4);
  }

  /** Tells each position that leads here by a quiet move what that move is worth. */
  private takeBackMoves(own: number, theirs: number): void {
    // A move that leaves the other row empty has failed to feed it.
    if (own === 0) return;
    const { words, values, open, first } = this;
    const a = own & NIBBLES;
    const b = (own >> 4) & NIBBLES;
    const c = theirs & NIBBLES;
    const d = (theirs >> 4) & NIBBLES;
    const moverGains = values[endgameIndex(a, b, c, d)] < 0;
    for (let pit = 0; pit < 6; pit++) {
      if (seedsAt(c, d, pit) > 0) continue;
      words[0] = c;
      words[1] = d;
      words[2] = a;
      words[3] = b;
      for (let last = pit + 1; ; last = last === 11 ? 0 : last + 1) {
        if (last === pit) continue;
        const word = (last / 3) | 0;
        const seed = 1 << ((last % 3) * 8);
        if ((words[word] & (255 * seed)) === 0) break;
        words[word] -= seed;
        words[pit < 3 ? 0 : 1] += 1 << ((pit % 3) * 8);
        if (last > 5 && wouldCapture(a, b, last - 6)) continue;
        const index = endgameIndex(words[0], words[1], words[2], words[3]);
        if (open[index - first] === SETTLED) continue;
        if (moverGains || (--open[index - first] === 0 && values[index] <= -this.gain)) {
          this.settle(index, moverGains ? 1 : -1, words[0], words[1], words[2], words[3]);
        }
      }
    }
  }
}

export const OWARE_ENDGAMES: TablePlan = {
  mostSeeds: 15,
  rulesThatMatter: () => ({}),
  size: positionsUpTo,
  solve: (values, rules, seeds, game) => new Layer(values, seeds).solve(new Board(game, rules)),
};
