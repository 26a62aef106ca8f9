import type { Match } from '../../rules/match.ts';
import { lead, seedsInPlay } from '../../rules/position.ts';
import { MAX_PLY } from '../boards/board.ts';
import type { Endgames } from '../endgames/table.ts';
import type { Budget } from './budget.ts';
import type { RingSearch } from './ring-search.ts';
import { INFINITE, isDecided, marginOf } from './scores.ts';
import type { BestMove, Solver } from './solver.ts';

/** What the table gives is no proof. Once it settles the game, a search without it gets this share. */
const PROOF_SHARE = 0.3;
/** How far from the last score the next is first looked for. */
const WINDOW = 24;

/** Searches a narrow window round the last score, and widens it until the score lies inside. */
function scoreNear(search: RingSearch, last: number, depth: number, budget: Budget): number {
  let reach = depth > 4 && !isDecided(last) ? WINDOW : 2 * INFINITE;
  let alpha = Math.max(last - reach, -INFINITE);
  let beta = Math.min(last + reach, INFINITE);
  for (;;) {
    const score = search.score(depth, alpha, beta, budget);
    if (search.stopped || (score > alpha && score < beta)) return score;
    reach *= isDecided(score) ? INFINITE : 3;
    if (score <= alpha) alpha = Math.max(score - reach, -INFINITE);
    else beta = Math.min(score + reach, INFINITE);
  }
}

/** Deepens the ring search for as long as the budget lasts, or until its score is proven. */
export class RingSolver implements Solver {
  private readonly searchFor: (match: Match) => RingSearch;
  private readonly table: Endgames | undefined;

  constructor(searchFor: (match: Match) => RingSearch, table?: Endgames) {
    this.searchFor = searchFor;
    this.table = table;
  }

  solve(match: Match, budget: Budget): BestMove {
    const { searchFor, table } = this;
    const search = searchFor(match);
    let mayProve = table !== undefined;
    search.prepare(match, table);
    // Late in a long turn there is little time left, and a fresh start would forget the line that led here.
    const earlier = (match.rules.relay && search.recalled()) || { depth: 0, score: 0 };
    let { score } = earlier;
    for (
      let depth = earlier.depth + 1;
      depth < MAX_PLY && (depth === 1 || budget.allows(depth));
      depth++
    ) {
      const found = scoreNear(search, score, depth, budget);
      if (search.stopped) break;
      score = found;
      if (search.proven) return { pit: search.bestPit + 1, margin: marginOf(score), exact: true };
      if (mayProve && (isDecided(score) || seedsInPlay(match.position) <= (table?.seeds ?? 0))) {
        const { bestPit } = search;
        const verdict = new RingSolver(searchFor).solve(match, budget.share(PROOF_SHARE));
        if (verdict.exact) return verdict;
        mayProve = false;
        search.prepare(match, table);
        search.bestPit = bestPit;
      }
    }
    // The network can promise more seeds than are left.
    const [now, left] = [lead(match.position, match.position.turn), seedsInPlay(match.position)];
    const margin = Math.max(now - left, Math.min(marginOf(score), now + left));
    return { pit: search.bestPit + 1, margin, exact: false };
  }
}
