import { type ExpertBoard, highestPit, LONGEST_LINE } from '../../engine/boards/board.ts';
import { INPUTS } from '../../engine/boards/inputs.ts';
import type { Endgames } from '../../engine/endgames/table.ts';
import { FINE, type Network } from '../../engine/network/network.ts';
import type { Random } from '../../rules/random.ts';

/** A game starts with up to this many moves by chance, and has a share of them later. */
const CHANCE = { opening: 10, later: 0.04 };
/** A position's target is this much what followed it, and the rest its own search. */
const HINDSIGHT = 0.8;
/** The share of games that go on inside the table. The network stands in while that is built. */
const INTO_TABLE = 0.1;
const INFINITE = 1 << 20;

export type Keep = (inputs: Int32Array, gain: number) => void;

/**
 * Games of a network against itself. The search is a plain one of its own, so that a change to
 * Expert's does not change the weights that a fit gives.
 */
export class SelfPlay {
  private readonly board: ExpertBoard;
  private readonly network: Network;
  private readonly table: Endgames | undefined;
  private readonly inputs = new Int32Array(INPUTS);
  /** For each depth, a bit for the pit that was last best there. */
  private readonly killers = new Int32Array(32);

  constructor(board: ExpertBoard, network: Network, table: Endgames | undefined) {
    this.board = board;
    this.network = network;
    this.table = table;
  }

  /** Plays on from the board's position, and gives each position with what its mover should gain. */
  play(depth: number, random: Random, keep: Keep): void {
    const { board } = this;
    const opening = random() * CHANCE.opening;
    const last = random() < INTO_TABLE ? 0 : (this.table?.seeds ?? 0);
    const line: { score: number; byChance: boolean }[] = [];
    const southern = (): number => 1 - 2 * board.turn();
    while (board.legal() !== 0 && board.inPlay() > last && line.length < LONGEST_LINE - 2 * depth) {
      if (depth > 3) this.search(depth - 2, -INFINITE, INFINITE, depth - 2);
      this.killers.copyWithin(2, 0);
      const score = southern() * this.search(depth, -INFINITE, INFINITE, depth);
      const byChance = line.length < opening || random() < CHANCE.later;
      line.push({ score, byChance });
      let pit = highestPit(this.killers[depth]);
      if (byChance) {
        do pit = Math.floor(random() * 9);
        while (!(board.legal() & (1 << pit)));
      }
      board.play(pit);
    }

    let target = southern() * this.search(0, -INFINITE, INFINITE, 0);
    for (const { score, byChance } of line.reverse()) {
      board.undo();
      target = byChance ? score : score + HINDSIGHT * (target - score);
      board.describe(this.inputs);
      keep(this.inputs, (southern() * target) / FINE - board.lead());
    }
  }

  private search(depth: number, alpha: number, beta: number, rootDepth: number): number {
    const { board, table } = this;
    let pits = board.legal();
    if (pits === 0) return FINE * board.lead();
    if (table && board.tableGain && board.inPlay() <= table.seeds) {
      if (depth === 0 || depth < rootDepth)
        return FINE * (board.lead() + board.tableGain(table.values));
    }
    if (depth === 0) {
      board.describe(this.inputs);
      return FINE * board.lead() + this.network.gain(this.inputs);
    }
    const mover = board.turn();
    const early = board.earners();
    let best = -INFINITE;
    while (pits !== 0 && best < beta) {
      const pit = highestPit(pits & this.killers[depth] || pits & early || pits);
      pits ^= 1 << pit;
      const floor = Math.max(alpha, best);
      board.play(pit);
      const score =
        board.turn() === mover
          ? this.search(depth - 1, floor, beta, rootDepth)
          : 0 - this.search(depth - 1, 0 - beta, 0 - floor, rootDepth);
      board.undo();
      if (score > floor) this.killers[depth] = 1 << pit;
      best = Math.max(best, score);
    }
    return best;
  }
}
