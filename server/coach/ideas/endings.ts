import { other, rowSlots, sideOf } from '../../rules/position.ts';
import { type Line, leadAfter, type Whose } from '../lines.ts';
import { type Idea, linesFor, type Pair, type Payoff } from './idea.ts';

/** The line ends because one row is empty, and the other side takes its own row. */
function keepsItsRow({ moves, side, leftovers }: Line, whose: Whose): boolean {
  const { steps, after, end } = moves[moves.length - 1];
  const [kind, slots] = steps[steps.length - 1];
  const isTheirs = (slot: number): boolean => (sideOf(after, slot) === side) === (whose === 'own');
  const alone = leftovers?.[whose === 'own' ? 'theirs' : 'own'] === 0;
  return alone && end?.reason !== 'repetition' && kind === 'take' && slots.every(isTheirs);
}

function leftovers(pair: Pair, whose: Whose): Payoff | undefined {
  const [good, bad] = linesFor(pair, whose);
  if (!good.leftovers || !bad.leftovers || !keepsItsRow(good, whose)) return undefined;
  const [seeds, instead] = [good.leftovers[whose], bad.leftovers[whose]];
  const edge = leadAfter(pair.better, Infinity) - leadAfter(pair.played, Infinity);
  const how = pair.better.own.length > pair.played.own.length ? 'longer' : undefined;
  const [{ before, side }] = good.moves;
  const slots = rowSlots(before, whose === 'own' ? side : other(side)).filter(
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
