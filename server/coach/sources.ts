import { sum } from '../lists.ts';
import type { Game } from '../rules/game.ts';
import type { Move } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';

/** The ways in which a seed reaches a store. */
export type Source = 'captures' | 'leftovers' | 'sowing' | 'tuzdyk';

/** What these moves put in a side's store, from each source. */
export function seedsFrom(
  game: Game,
  moves: readonly Move[],
  side: Side,
): { readonly source: Source; readonly seeds: number }[] {
  const captures = sum(moves, (move) => (move.side === side ? move.captured : 0));
  const leftovers = sum(moves, ({ end }) => end?.taken[side] ?? 0);
  const all = sum(moves, ({ before, after }) => after.stores[side] - before.stores[side]);
  return [
    { source: 'captures', seeds: captures },
    { source: 'leftovers', seeds: leftovers },
    { source: game.rules.tuzdyks ? 'tuzdyk' : 'sowing', seeds: all - captures - leftovers },
  ];
}
