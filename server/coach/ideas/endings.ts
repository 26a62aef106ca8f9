import { other, rowSlots, sideOf } from '../../rules/position.ts';
import { type Line, leadAfter, type Whose } from '../lines.ts';
import { type Idea, linesFor, type Pair, type Payoff } from './idea.ts';

/** Whose row the leftovers come from, as the side that takes them sees it. */
type Source = 'its-own' | 'the-other';

const isOwnRow = (whose: Whose, source: Source): boolean =>
  (whose === 'own') === (source === 'its-own');

/** The line ends because one row is empty, and one side takes all that is left. */
function takesRest({ moves, side, leftovers }: Line, whose: Whose, source: Source): boolean {
  const { steps, after, end } = moves[moves.length - 1];
  const [kind, slots] = steps[steps.length - 1];
  const isFrom = (slot: number): boolean =>
    (sideOf(after, slot) === side) === isOwnRow(whose, source);
  const alone = leftovers?.[whose === 'own' ? 'theirs' : 'own'] === 0;
  return alone && end?.reason !== 'repetition' && kind === 'take' && slots.every(isFrom);
}

function leftovers(pair: Pair, whose: Whose, source: Source = 'its-own'): Payoff | undefined {
  const [good, bad] = linesFor(pair, whose);
  if (!good.leftovers || !bad.leftovers || !takesRest(good, whose, source)) return undefined;
  const [seeds, instead] = [good.leftovers[whose], bad.leftovers[whose]];
  const edge = leadAfter(pair.better, Infinity) - leadAfter(pair.played, Infinity);
  const how = pair.better.own.length > pair.played.own.length ? 'longer' : undefined;
  const [{ before, side }] = good.moves;
  const slots = rowSlots(before, isOwnRow(whose, source) ? side : other(side)).filter(
    (slot) => before.pits[slot] > 0,
  );
  return seeds - instead >= pair.enough && edge >= pair.enough
    ? { whose, turns: Infinity, seeds, instead, by: [], how, slots }
    : undefined;
}

/** The mover runs out of moves, and the other side keeps its row. */
export const runDry: Idea = (pair) => leftovers(pair, 'theirs');

/** The mover could have outlasted the other side, and kept its own. */
export const outlast: Idea = (pair) => leftovers(pair, 'own');

/** Where the emptied side takes the leftovers, the mover loses that race, or could have won it. */
export const emptyFirst: Idea = (pair) => {
  const payoff = leftovers(pair, 'own', 'the-other') ?? leftovers(pair, 'theirs', 'the-other');
  return payoff && { ...payoff, how: payoff.whose };
};
