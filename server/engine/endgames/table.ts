import type { Game } from '../../rules/game.ts';
import type { HouseRules } from '../../rules/house-rules.ts';
import { type Rules, rulesInForce } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';

/** How a game fills its endgame table. */
export interface TablePlan {
  readonly mostSeeds: number;
  /** Setups that agree in these share a table. */
  rulesThatMatter(rules: HouseRules): HouseRules;
  /** Bytes for all positions with up to this many seeds in play. */
  size(seeds: number): number;
  /** Solves the positions with exactly this many. Those with fewer are done. */
  solve(values: Int8Array, rules: Rules, seeds: number, game: Game): void;
}

export interface Endgames {
  readonly values: Int8Array;
  /** Positions with up to this many seeds in play can be looked up. */
  readonly seeds: number;
}

/** An endgame table in memory that threads share. One fills it, and all use what is ready. */
export class Table implements Endgames {
  readonly memory: SharedArrayBuffer;
  readonly values: Int8Array;
  private readonly progress: Int32Array;

  constructor(memory: SharedArrayBuffer) {
    this.memory = memory;
    this.progress = new Int32Array(memory, 0, 1);
    this.values = new Int8Array(memory, 4);
  }

  static empty(plan: TablePlan, seeds: number): Table {
    return new Table(new SharedArrayBuffer(4 + plan.size(seeds)));
  }

  get seeds(): number {
    return Atomics.load(this.progress, 0);
  }

  set seeds(seeds: number) {
    Atomics.store(this.progress, 0, seeds);
  }

  fill(
    plan: TablePlan,
    setup: Pick<Setup, 'game' | 'rules'>,
    upTo: number,
    report?: (seeds: number) => void,
  ): this {
    for (let seeds = this.seeds + 1; seeds <= upTo; seeds++) {
      plan.solve(this.values, rulesInForce(setup), seeds, setup.game);
      this.seeds = seeds;
      report?.(seeds);
    }
    return this;
  }
}
