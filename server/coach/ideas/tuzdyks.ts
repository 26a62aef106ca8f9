import type { Line, Turn, Whose } from '../lines.ts';
import { type Idea, linesFor, type Pair, type Payoff } from './idea.ts';

/** A tuzdyk is a reason if it comes this soon in one line, and not for as long again in the other. */
const SOON = 3;

const made = (turn: Turn): number => Number(turn.tuzdyk);

const turnOfTuzdyk = (line: Line, whose: Whose): number =>
  line[whose].findIndex(({ tuzdyk }) => tuzdyk) + 1 || Infinity;

function race(pair: Pair, whose: Whose): Payoff | undefined {
  const [good, bad] = linesFor(pair, whose);
  const turns = turnOfTuzdyk(good, whose);
  if (turns > SOON || turnOfTuzdyk(bad, whose) <= turns + SOON) return undefined;
  return { whose, turns, seeds: 0, instead: 0, count: made, by: good[whose][turns - 1].moves };
}

export const tuzdyk: Idea = (pair) => race(pair, 'own');

export const denyTuzdyk: Idea = (pair) => race(pair, 'theirs');

/** The one tuzdyk was spent now, where best play waits. */
export const earlyTuzdyk: Idea = ({ played, better }) =>
  played.own[0]?.tuzdyk && !better.own[0]?.tuzdyk
    ? { whose: 'own', turns: 1, seeds: 0, instead: 0, by: played.own[0].moves }
    : undefined;
