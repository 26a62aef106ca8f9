import { endsTurn } from '../rules/line.ts';
import { Match, type Move } from '../rules/match.ts';
import type { Position } from '../rules/position.ts';
import type { Setup } from '../rules/setup.ts';
import { type Turn, turnOf } from './lines.ts';

/** An avalanche can have millions of ways to play one turn. */
const MOST_MOVES_TRIED = 1_000;

/**
 * The most of something that the side to move can get in this turn, however badly that would end
 * for it. With `pit`, the turn starts there. Infinity if there are too many ways to try them all.
 */
export function mostAtOnce(
  setup: Setup,
  start: Position,
  count: (turn: Turn) => number,
  pit?: number,
): number {
  const match = new Match({ ...setup, start });
  let tried = 0;
  const most = (pits: readonly number[]): number =>
    Math.max(
      ...pits.map((each) => (++tried > MOST_MOVES_TRIED ? Infinity : match.trying(each, goOn))),
    );
  const goOn = (move: Move): number =>
    endsTurn(move) ? count(turnOf(match.moves)) : most(match.legalPits());
  return most(pit ? [pit] : match.legalPits());
}
