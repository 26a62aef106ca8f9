import type { Game } from '../../rules/game.ts';
import type { Match } from '../../rules/match.ts';
import type { Random } from '../../rules/random.ts';
import { playerFor } from '../registry.ts';
import { SEED } from '../search/board.ts';
import type { Budget } from '../search/budget.ts';
import { playExpertTurn } from '../search/expert.ts';
import type { Solver } from '../search/solver.ts';
import { playTurn } from './levels.ts';
import { Negamax } from './negamax.ts';
import { LAPSE, type Learner, type Rung } from './rungs.ts';

/** Expert, with its usual time. */
export const TOP_RUNG = 10;

/** As Medium has, for the first move of a turn. Each extra move gets less, so that a long turn stays quick. */
const POSITIONS = 6_000;

const rungOf = (game: Game, rung: number): Rung | undefined => playerFor(game).rungs[rung - 1];

/** True for the rungs that use Expert's solver, and so run in a worker. */
export const needsPool = (game: Game, rung: number): boolean =>
  !('moves' in (rungOf(game, rung) ?? {}));

export function playLearnerTurn(match: Match, { moves, blur }: Learner, random: Random): void {
  let played = 0;
  playTurn(match, () => {
    const search = new Negamax(playerFor(match.game).board(match), POSITIONS / ++played);
    // In 64ths, which add and subtract with no rounding, as the search's bounds need.
    const errors = Array.from(
      { length: match.game.rowLength },
      () => Math.round(64 * SEED * blur * (random() - random())) / 64,
    );
    let pit = 0;
    for (let ahead = 1; ahead <= moves; ahead++) pit = search.misjudge(ahead, errors) ?? pit;
    return pit + 1;
  });
}

const lapses = (rung: Rung, random: Random): boolean => random() < (rung.lapses ?? 0);

/** Plays the whole turn of the side to move, at a rung that does not need the pool. */
export function playRungTurn(match: Match, rung: number, random: Random): void {
  const learner = rungOf(match.game, rung);
  if (!learner || !('moves' in learner)) throw new RangeError(`rung ${rung} needs the pool`);
  playLearnerTurn(match, lapses(learner, random) ? LAPSE : learner, random);
}

/** Plays the whole turn at any rung, the top one included, with a worker's solver and time. */
export function playPoolRungTurn(
  match: Match,
  rung: number,
  random: Random,
  solver: Solver,
  budget: Budget,
): void {
  const usual = rungOf(match.game, rung) ?? { nodes: Infinity };
  const player = lapses(usual, random) ? LAPSE : usual;
  if ('moves' in player) playLearnerTurn(match, player, random);
  else playExpertTurn(match, solver, budget.share(1, player.nodes));
}
