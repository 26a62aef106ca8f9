import type { Analysis } from '../engine/search/analysis.ts';
import { sum } from '../lists.ts';
import type { Move } from '../rules/match.ts';
import { type Position, type Side, seedsInPlay } from '../rules/position.ts';
import { type Analyses, chance, judgeMoves } from './grades.ts';

/** What choosing pits at random scores, on average. */
const BY_CHANCE = 20;

/** Past this many seeds between the best pit and the worst, a choice counts for no more. */
const fullStake = (position: Position): number =>
  Math.max(6, 0.75 * Math.sqrt(seedsInPlay(position)));

/**
 * From 0 to 100. A pit's score halves with each third that it gives up of what was at stake, so small
 * choices tell good play from bad as well as large ones. A move earns only what it scores above a
 * random pit, and less in a decided game.
 */
export function accuracy(
  side: Side,
  moves: readonly Move[],
  analyses: Analyses,
): number | undefined {
  let [earned, possible] = [0, 0];
  judgeMoves(moves, analyses).forEach((judged, ply) => {
    if (!judged || moves[ply].side !== side) return;
    const { before } = moves[ply];
    const costs = (analyses[ply] as Analysis).values.flatMap((value) =>
      value ? Math.max(0, judged.best.margin - value.margin) : [],
    );
    const stake = Math.min(fullStake(before), Math.max(...costs));
    if (stake <= 0) return;
    const score = (cost: number): number => 0.5 ** ((3 * cost) / stake);
    const random = sum(costs, score) / costs.length;
    const winning = chance(judged.best.margin, before);
    const weight = stake * (0.25 + 4 * winning * (1 - winning));
    earned += weight * (score(judged.cost) - random);
    possible += weight * (1 - random);
  });
  if (possible === 0) return undefined;
  return Math.max(0, Math.round(BY_CHANCE + ((100 - BY_CHANCE) * earned) / possible));
}
