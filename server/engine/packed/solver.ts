import type { Match } from '../../rules/match.ts';
import { lead, seedsInPlay } from '../../rules/position.ts';
import type { Endgames } from '../endgames/table.ts';
import { BATCH, Budget } from '../search/budget.ts';
import type { BestMove, Solver } from '../search/solver.ts';
import { type PackedSearch, PROOF, pack } from './search.ts';

/** How many seeds beyond the endgame table a proof is worth trying with. Each takes 1.4 times as long. */
const provableSeeds = (ms: number): number => Math.min(29, 22 + Math.log(ms / 50) / Math.log(1.4));
/** An estimate this deep is a good enough first guess for a proof. */
const GUESSING_DEPTH = 22;

interface Root {
  readonly words: readonly number[];
  readonly left: number;
  /** The bounds on the mover's gain that are proven so far, and a pit that reaches the lower. */
  lower: number;
  upper: number;
  safePit: number;
  /** The likeliest gain and best pit so far. */
  gain: number;
  pit: number;
}

/** Deepens an estimate, then uses it as the first guess of a proof. */
export class PackedSolver implements Solver {
  private readonly search: PackedSearch;
  private readonly table: Endgames | undefined;

  constructor(search: PackedSearch, table?: Endgames) {
    this.search = search;
    this.table = table;
  }

  solve(match: Match, budget: Budget): BestMove {
    const { position } = match;
    const left = seedsInPlay(position);
    const pit = match.legalPits()[0] - 1;
    const words = pack(position);
    const root: Root = { words, left, lower: -left, upper: left, safePit: pit, gain: -left, pit };
    this.search.prepare(match.rules, this.table);

    // Even with the budget spent. One avalanche turn can have millions of lines, so this has a limit
    // too, and climbs from the worst gain: wherever it stops, it has the best line found so far.
    this.narrow(root, 1, new Budget({ nodes: BATCH }, budget));
    const provable = budget.ample || left <= (this.table?.seeds ?? 0) + provableSeeds(budget.ms);
    const guessing = budget.share(provable ? 0.4 : 1);
    const deepest = provable ? GUESSING_DEPTH : PROOF - 1;
    for (let depth = 2; depth <= deepest && guessing.allows(depth); depth += 2) {
      this.narrow(root, depth, guessing);
    }
    if (budget.allows(PROOF)) this.narrow(root, PROOF, budget);
    return {
      pit: (root.gain > root.lower ? root.pit : root.safePit) + 1,
      margin: lead(position, position.turn) + root.gain || 0,
      exact: root.lower === root.upper,
    };
  }

  pitReaching(match: Match, margin: number, budget: Budget): number | undefined {
    const { position, rules } = match;
    const target = margin - lead(position, position.turn);
    if (Math.abs(target) > seedsInPlay(position)) return target < 0 ? match.legalPits()[0] : 0;
    this.search.prepare(rules, this.table);
    const result = this.search.test(pack(position), PROOF, target, budget);
    if (this.search.stopped) return undefined;
    return result >> 1 >= target ? this.search.bestPit + 1 : 0;
  }

  /** MTD(f): null-window tests that close in on the value, starting from the last one found. */
  private narrow(root: Root, depth: number, budget: Budget): void {
    const { search } = this;
    let { lower, upper, gain } = root;
    while (lower < upper) {
      const target = Math.max(lower + 1, Math.min(gain, upper));
      const result = search.test(root.words, depth, target, budget);
      if (search.stopped) break;
      const proven = result & 1;
      gain = result >> 1;
      // Every seed ends in a store, so a true gain is odd or even as the seeds in play are.
      const rounding = proven & (gain + root.left);
      if (gain >= target) {
        lower = gain += rounding;
        root.pit = search.bestPit;
        if (proven) [root.lower, root.safePit] = [lower, root.pit];
      } else {
        upper = gain -= rounding;
        if (proven) root.upper = upper;
      }
    }
    const found = lower >= upper ? gain : Math.max(lower, Math.min(root.gain, upper));
    root.gain = Math.max(root.lower, Math.min(found, root.upper));
  }
}
