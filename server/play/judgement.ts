import type { Analysis } from '../ai/search/analysis.ts';
import type { Value } from '../ai/search/solver.ts';
import type { Move, Status } from '../rules/match.ts';
import { SIDE_IDS } from '../rules/position.ts';

export interface Judgement {
  readonly mark: 'best' | 'inaccurate' | 'losing';
  /** Seeds of final margin given up against the best move. */
  readonly cost: number;
  /** The cost is proven. */
  readonly exact: boolean;
  readonly bestPit: number;
  readonly best: Value;
  readonly played: Value;
}

/** Judges a legal pit. A losing move turns a game that was not lost into one that is. */
export function judge({ line, values }: Analysis, pit: number): Judgement {
  const bestPit = line[0];
  const best = values[bestPit - 1] as Value;
  const played = values[pit - 1] as Value;
  const cost = best.margin - played.margin;
  const exact = best.exact && played.exact;
  // A single seed is within the noise of an estimate.
  const loses = best.margin >= 0 && played.margin < 0 && (exact || cost > 1);
  const mark = cost === 0 ? 'best' : loses ? 'losing' : 'inaccurate';
  return { mark, cost, exact, bestPit, best, played };
}

/**
 * The index of the move that settled the game: the loser's last losing move, or failing that the
 * loser's costliest. Where nobody has lost, either side's moves count.
 */
export function turningPoint(
  moves: readonly Move[],
  judged: readonly Judgement[],
  status: Status,
): number | undefined {
  const mistakes = moves
    .map((_, ply) => ply)
    .filter((ply) => judged[ply].cost > 0 && SIDE_IDS[moves[ply].side] !== status);
  return (
    mistakes.findLast((ply) => judged[ply].mark === 'losing') ??
    mistakes.sort((a, b) => judged[b].cost - judged[a].cost)[0]
  );
}
