import {
  movesFrom,
  type ProofGoal,
  plainMoves,
  seedsSown,
  solversMoves,
  takings,
} from '../../exercises/goal.ts';
import type { Match } from '../../rules/match.ts';

/** How the first move compares with the others in what it takes at once. */
export type Greed = 'takes-most' | 'takes-as-much' | 'takes-less';

export function greedOf(match: Match): Greed {
  const [first] = match.moves;
  const others = movesFrom(match, first.before).filter((move) => move.pit !== first.pit);
  const more = takings(first) - Math.max(...others.map(takings));
  if (more === 0) return 'takes-as-much';
  return more > 0 ? 'takes-most' : 'takes-less';
}

const SURPRISE: Record<Greed, number> = {
  'takes-most': 0,
  'takes-as-much': 100,
  'takes-less': 200,
};

/**
 * Rates the solution that has been played in `match`. `luck` is the chance of finding it by
 * pressing any legal pit. The weights are a judgement, not a fit to players' results.
 */
export function ratingOf(match: Match, goal: ProofGoal, luck: number): number {
  const choosing = 50 * Math.log2(1 / luck);
  const lastWord = match.lastMove?.side === match.setup.start.turn ? 0 : 0.5;
  const foresight = 220 * Math.log2(plainMoves(match) + lastWord);
  const base = goal.kind === 'win' ? 500 : 400;
  const counting = 18 * Math.min(25, Math.max(...solversMoves(match).map(seedsSown)));
  return 10 * Math.round((base + choosing + foresight + counting + SURPRISE[greedOf(match)]) / 10);
}
