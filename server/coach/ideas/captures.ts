import type { Move } from '../../rules/match.ts';
import { lengthTo, type Turn, type Whose } from '../lines.ts';
import { FURTHEST, gap, type Idea, origin, type Pair, type Payoff, targetsOf } from './idea.ts';

const captured = (turn: Turn): number => turn.captured;

/** There was more to take at once. */
export const capture: Idea = (pair) => gap(pair, 'own', captured, [1, 1]);

/** What the better turn does about the moves that would capture. */
function defence({ played, better }: Pair, attack: readonly Move[]): string | undefined {
  const targets = targetsOf(attack);
  if (better.own[0].moves.some((move) => targets.includes(origin(move)))) return 'moves';
  const [open, safe] = [played, better].map(
    (line) => line.moves[lengthTo(line, 'own', 1) - 1].after.pits,
  );
  if (attack.length > 1) return undefined;
  if (open[origin(attack[0])] !== safe[origin(attack[0])]) return 'attacker';
  return targets.some((slot) => open[slot] !== safe[slot]) ? 'target' : undefined;
}

/** The reply captures. */
export const guard: Idea = (pair) => {
  const payoff = gap(pair, 'theirs', captured, [1, 1]);
  return payoff && { ...payoff, how: defence(pair, payoff.by) };
};

function later(pair: Pair, whose: Whose): Payoff | undefined {
  const payoff = gap(pair, whose, captured, [2, FURTHEST]);
  return payoff && { ...payoff, by: payoff.by.filter((move) => move.captured > 0) };
}

/** The other side gets an attack that takes a few turns. */
export const trap: Idea = (pair) => later(pair, 'theirs');

/** The mover could have had one. */
export const attack: Idea = (pair) => {
  const payoff = later(pair, 'own');
  // "Pit 4 prepares an attack from pit 4" would only puzzle.
  const refilled = payoff?.by.some(({ pit }) =>
    pair.better.own[0].moves.some((move) => move.pit === pit),
  );
  return payoff && refilled ? { ...payoff, how: 'refilled' } : payoff;
};
