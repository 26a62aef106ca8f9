import type { Match } from '../rules/match.ts';
import { pick, type Random } from '../rules/random.ts';
import { Negamax } from './negamax.ts';
import { playerFor } from './registry.ts';

export interface Level {
  readonly turns: number;
  readonly positions: number;
  /** How often it plays any legal pit without looking. */
  readonly carelessness: number;
}

export const LEVELS = {
  easy: { turns: 2, positions: 6_000, carelessness: 0.4 },
  medium: { turns: 5, positions: 6_000, carelessness: 0 },
  hard: { turns: 10, positions: 40_000, carelessness: 0 },
} as const satisfies Record<string, Level>;

/** The best move of the last depth that finished within the level's position limit. */
export function choosePit(match: Match, level: Level, random: Random): number {
  let choices = match.legalPits();
  if (choices.length === 1) return choices[0];
  if (random() < level.carelessness) return pick(choices, random);
  const search = new Negamax(playerFor(match.game).board(match), level.positions);
  for (let turns = 1; turns <= level.turns; turns++) {
    const ranking = search.rank(turns, choices[0] - 1);
    if (!ranking) break;
    choices = ranking.best.map((pit) => pit + 1);
  }
  return pick(choices, random);
}

/** Plays on until the other side is to move or the game is over. */
export function playTurn(match: Match, choose: () => number): void {
  const side = match.position.turn;
  while (!match.over && match.position.turn === side) match.play(choose());
}
