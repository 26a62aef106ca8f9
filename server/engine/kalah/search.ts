import { kalah } from '../../rules/kalah.ts';
import { endgameIndex } from '../boards/order.ts';
import type { Endgames } from '../endgames/table.ts';
import { type Instance, instantiate } from '../network/instance.ts';
import { readWeights } from '../network/weights-file.ts';
import { Budget } from '../search/budget.ts';

/** The depth of a search that goes to the end of the game. */
export const PROOF = 63;

/** Null-window search of Kalah, by `../assembly/kalah-search.ts`. */
export class KalahSearch {
  private endgames: Int8Array = new Int8Array(0);
  private budget = new Budget();
  private readonly wasm: Instance;

  /** Its transposition table takes `16 << tableBits` bytes. */
  constructor(tableBits: number) {
    this.wasm = instantiate(kalah.rowLength, readWeights(kalah), {
      tableGain: (a, b, c, d) => this.endgames[endgameIndex(a, b, c, d)],
      spend: (nodes) => {
        this.budget.spend(nodes);
        return this.budget.spent;
      },
    });
    this.wasm.reserve(tableBits);
  }

  /** The pit that reached the target in the last test. */
  get bestPit(): number {
    return this.wasm.bestPit.value;
  }

  /** The budget ran out, so the last test's result means nothing. */
  get stopped(): boolean {
    return this.wasm.stopped.value === 1;
  }

  /** Positions generated, whether or not they were expanded. */
  get seen(): number {
    return Number(this.wasm.seen.value);
  }

  forget(): void {
    this.wasm.clear();
  }

  prepare(rules: number, table: Endgames | undefined): void {
    this.wasm.useRules(rules, table?.seeds ?? 0);
    if (table) this.endgames = table.values;
  }

  /**
   * Can the side to move still gain `target` seeds on the other? Gives twice a bound on the gain,
   * plus 1 if the bound is proven. Depth is counted in turns.
   */
  test([a, b, c, d]: readonly number[], depth: number, target: number, budget: Budget): number {
    this.budget = budget;
    return this.wasm.test(a, b, c, d, depth, target);
  }
}
