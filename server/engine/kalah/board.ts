import type { Match } from '../../rules/match.ts';
import { lead } from '../../rules/position.ts';
import { filledPits, rowTotal, seedsAt } from '../boards/bits.ts';
import { type ExpertBoard, LONGEST_LINE, SEED } from '../boards/board.ts';
import { endgameIndex } from '../boards/order.ts';
import { ruleFlags } from '../boards/rule-flags.ts';
import { describeKalah } from './describe.ts';
import { EXTRA, GAIN, OUTCOME, pack, SIGN, sow } from './sow.ts';

const TURN = OUTCOME;
const LEAD = OUTCOME + 1;
const FRAME = OUTCOME + 2;

export class KalahBoard implements ExpertBoard {
  private readonly frames = new Int32Array((LONGEST_LINE + 1) * FRAME);
  private at = 0;
  private rules = 0;

  load({ position, setup }: Match): this {
    this.rules = ruleFlags(setup.rules);
    this.at = 0;
    this.frames.set(pack(position));
    this.frames[TURN] = position.turn;
    this.frames[LEAD] = lead(position, position.turn);
    return this;
  }

  legal(): number {
    return filledPits(this.frames[this.at], this.frames[this.at + 1]);
  }

  earners(): number {
    // The counts that reach the store without a lap are 6 down to 1, and they cancel to zero here.
    return 63 ^ filledPits(this.frames[this.at] ^ 0x040506, this.frames[this.at + 1] ^ 0x010203);
  }

  play(pit: number): void {
    const { frames, at } = this;
    const to = at + FRAME;
    const a = frames[at];
    const b = frames[at + 1];
    sow(frames, to, this.rules, a, b, frames[at + 2], frames[at + 3], pit, seedsAt(a, b, pit));
    const gained = frames[at + LEAD] + frames[to + GAIN];
    const again = frames[to + SIGN] > 0;
    frames[to + TURN] = again ? frames[at + TURN] : 1 - frames[at + TURN];
    frames[to + LEAD] = again ? gained : 0 - gained;
    this.at = to;
  }

  undo(): void {
    this.at -= FRAME;
  }

  turn(): number {
    return this.frames[this.at + TURN];
  }

  extra(): boolean {
    return this.frames[this.at + EXTRA] === 1;
  }

  lead(): number {
    return this.frames[this.at + LEAD];
  }

  evaluate(): number {
    const { frames, at } = this;
    const rows = rowTotal(frames[at], frames[at + 1]) - rowTotal(frames[at + 2], frames[at + 3]);
    return SEED * frames[at + LEAD] + rows;
  }

  inPlay(): number {
    const { frames, at } = this;
    return rowTotal(frames[at] + frames[at + 2], frames[at + 1] + frames[at + 3]);
  }

  describe(inputs: Int32Array): void {
    describeKalah(inputs, this.frames, this.at);
  }

  tableGain(values: Int8Array): number {
    const { frames, at } = this;
    return values[endgameIndex(frames[at], frames[at + 1], frames[at + 2], frames[at + 3])];
  }
}
