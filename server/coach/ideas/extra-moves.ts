import { goesAgain } from '../../rules/line.ts';
import type { Turn } from '../lines.ts';
import { gap, type Idea, origin, type Payoff } from './idea.ts';

const stored = (turn: Turn): number => turn.stored;
const sown = (turn: Turn): number => turn.stored - turn.captured;

const ifChain = (payoff: Payoff | undefined): Payoff | undefined =>
  payoff?.by.some(goesAgain)
    ? { ...payoff, slots: payoff.by.filter(goesAgain).map(origin) }
    : undefined;

/** The turn could have gone on, or gone on for longer. */
export const extraMove: Idea = (pair) => ifChain(gap(pair, 'own', stored, [1, 1]));

/** The reply is a run of extra moves. */
export const spoil: Idea = (pair) => ifChain(gap(pair, 'theirs', stored, [1, 1]));

/** The better pit leaves the row ready for extra moves. Further off than three turns, they are chance. */
export const prepare: Idea = (pair) => ifChain(gap(pair, 'own', sown, [2, 3]));
