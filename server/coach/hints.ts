import type { Analysis } from '../engine/search/analysis.ts';
import { highest } from '../lists.ts';
import type { Match } from '../rules/match.ts';
import { lead } from '../rules/position.ts';
import { judge } from './grades.ts';

/** A hint says why the best pit beats this one: of those that are clearly worse, the most tempting. */
export function rivalOf(
  match: Match,
  analysis: Analysis,
): { pit: number; cost: number } | undefined {
  const worse = match
    .legalPits()
    .map((pit) => ({ pit, cost: judge(match.position, analysis, pit).cost }))
    .filter(({ cost }) => cost >= 2);
  const gain = (pit: number): number => match.trying(pit, ({ after, side }) => lead(after, side));
  return highest(worse, ({ pit, cost }) => gain(pit) + cost / 1000);
}
