import type { Game } from '../../rules/game.ts';
import type { Match } from '../../rules/match.ts';
import type { Random } from '../../rules/random.ts';
import { rulesInForce } from '../../rules/rules.ts';
import type { Setup } from '../../rules/setup.ts';
import { LAPSE, type LevelRungs, RELAY_RUNGS, type Rung, USUAL_RUNGS } from '../rungs.ts';
import type { Budget } from '../search/budget.ts';
import type { Solver } from '../search/solver.ts';
import { playExpertTurn } from './expert.ts';
import { playNoviceTurn } from './levels.ts';

/** Expert, with its usual time. */
export const TOP_RUNG = 10;

/** Where a level stands on a game's ladder. Other opponents stand nowhere. */
export const rungOfLevel = (game: Game, opponent: string): number | undefined =>
  ({ ...game.ladder?.levels, expert: TOP_RUNG })[opponent as keyof LevelRungs];

export const rungsOf = (setup: Setup): readonly Rung[] => {
  const { relay } = rulesInForce(setup);
  const { ladder, rules } = setup.game;
  if (ladder && relay === rules.relay) return ladder.rungs;
  return relay ? RELAY_RUNGS : USUAL_RUNGS;
};

const rungOf = (setup: Setup, rung: number): Rung | undefined => rungsOf(setup)[rung - 1];

/** True for the rungs that use Expert's solver, and so run in a worker. */
export const needsPool = (setup: Setup, rung: number): boolean =>
  !('moves' in (rungOf(setup, rung) ?? {}));

const lapses = (rung: Rung, random: Random): boolean => random() < (rung.lapses ?? 0);

/** Plays the whole turn of the side to move, at a rung that does not need the pool. */
export function playRungTurn(match: Match, rung: number, random: Random): void {
  const novice = rungOf(match.setup, rung);
  if (!novice || !('moves' in novice)) throw new RangeError(`rung ${rung} needs the pool`);
  playNoviceTurn(match, lapses(novice, random) ? LAPSE : novice, random);
}

/** Plays the whole turn at any rung, the top one included, with a worker's solver and time. */
export function playPoolRungTurn(
  match: Match,
  rung: number,
  random: Random,
  solver: Solver,
  budget: Budget,
): void {
  const usual = rungOf(match.setup, rung) ?? { nodes: Infinity };
  const player = lapses(usual, random) ? LAPSE : usual;
  if ('moves' in player) playNoviceTurn(match, player, random);
  else playExpertTurn(match, solver, budget.share(1, player.nodes));
}
