export interface Limits {
  readonly ms?: number;
  /** Time is then counted in nodes, this many to a millisecond, so load changes no answer. */
  readonly pace?: number;
  /** A limit that gives the same answer on every machine. */
  readonly nodes?: number;
  /** How far to look ahead: in turns for Kalah, in moves for the other games. */
  readonly depth?: number;
  /** Asked now and then; true ends the search at once. */
  readonly interrupted?: () => boolean;
}

/** Searches ask the budget once for each batch of this many nodes. */
export const BATCH = 1024;

/** How much longer a search may run. What a share spends, the whole has spent too. */
export class Budget {
  nodes = 0;
  private readonly pace: number | undefined;
  private readonly deadline: number;
  private readonly limit: number;
  private readonly depth: number;
  private readonly interrupted: (() => boolean) | undefined;
  private readonly whole: Budget | undefined;

  constructor(limits: Limits = {}, whole?: Budget) {
    const { ms = Infinity, pace, nodes = Infinity, depth = Infinity, interrupted } = limits;
    this.depth = depth;
    this.pace = pace;
    this.deadline = this.now() + ms;
    this.limit = nodes;
    this.interrupted = interrupted;
    this.whole = whole;
  }

  /** The time that is left. */
  get ms(): number {
    return Math.max(0, this.deadline - this.now());
  }

  /** Far more than anyone would wait for a move. */
  get ample(): boolean {
    return this.ms > 5_000 && this.limit - this.nodes > 5_000_000;
  }

  get spent(): boolean {
    return this.nodes >= this.limit || this.now() >= this.deadline || !!this.interrupted?.();
  }

  /** True if a search this deep may start. */
  allows(depth: number): boolean {
    return depth <= this.depth && !this.spent;
  }

  spend(nodes: number): void {
    this.nodes += nodes;
    this.whole?.spend(nodes);
  }

  /** A fraction of what is left, and no more than `mostNodes`. */
  share(fraction: number, mostNodes = Infinity): Budget {
    const ms = this.ms * fraction;
    const nodes = Math.min((this.limit - this.nodes) * fraction, mostNodes);
    const { pace, depth, interrupted } = this;
    return new Budget({ ms, pace, nodes, depth, interrupted }, this);
  }

  private now(): number {
    return this.pace ? this.nodes / this.pace : performance.now();
  }
}
