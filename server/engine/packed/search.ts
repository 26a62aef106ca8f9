import type { Game } from '../../rules/game.ts';
import { other, type Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import { endgameIndex } from '../boards/order.ts';
import type { Endgames } from '../endgames/table.ts';
import { type Instance, instantiate } from '../network/instance.ts';
import { readWeights } from '../network/network.ts';
import { Budget } from '../search/budget.ts';
import { flagsOf } from './flags.ts';

/** The depth of a search that goes to the end of the game. */
export const PROOF = 63;

/** A position as four words of three pits each: the mover's row, and then the other. */
export function pack({ pits, turn }: Position): [number, number, number, number] {
  const word = (at: number): number => pits[at] | (pits[at + 1] << 8) | (pits[at + 2] << 16);
  const own = turn * 6;
  const theirs = other(turn) * 6;
  return [word(own), word(own + 3), word(theirs), word(theirs + 3)];
}

/** Null-window search, by `../assembly/search.ts`. */
export class PackedSearch {
  private endgames: Int8Array = new Int8Array(0);
  private budget = new Budget();
  private readonly game: Game;
  private readonly wasm: Instance;

  /** Its transposition table takes `16 << tableBits` bytes. */
  constructor(game: Game, tableBits: number) {
    this.game = game;
    this.wasm = instantiate(game.rowLength, readWeights(game), {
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

  prepare(rules: Rules, table: Endgames | undefined): void {
    this.wasm.useRules(flagsOf(this.game, rules), table?.seeds ?? 0);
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
