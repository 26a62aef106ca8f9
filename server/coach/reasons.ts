import type { Playouts } from '../engine/search/playouts.ts';
import type { Match } from '../rules/match.ts';
import { type Pair, type Payoff, targetsOf } from './ideas/idea.ts';
import { IDEA_IDS, IDEAS, type IdeaId } from './ideas/index.ts';
import { highest, type Line, lengthTo, lineOf } from './lines.ts';

/*
 * Why one pit is worse than another. Scoring a single move by rules of thumb explains no better than
 * chance, so both pits are played out, and a reason is an idea that tells the lines apart.
 */

/** Plain data, since reviews and hints store it. */
export interface Reason extends Pick<Payoff, 'whose' | 'seeds' | 'instead' | 'how'> {
  /** Null if no idea holds. */
  readonly idea: IdeaId | null;
  /** The two lines as letters, up to where the idea pays. */
  readonly played: string;
  readonly better: string;
  /** How many turns the side that gains takes to do so. */
  readonly turns: number;
  /** The pits that it plays in the turn that matters most. */
  readonly pits: readonly number[];
  /** The slots that it is about. */
  readonly slots: readonly number[];
}

/** The share of all pairs of lines in which an idea must hold. Lines drift further apart by the end. */
const AGREEMENT = { soon: 0.75, atTheEnd: 0.88 };
/** However far off the end is, counting leftovers is no harder than seeing this many turns ahead. */
const ENDING_TURNS = 3.5;
/** Without an idea, this many turns of each line are shown. */
const PLAIN_TURNS = 2;

/** A difference on the board is the reason only if it is half of the cost. */
export const pairsOf = (
  match: Match,
  [played, better]: Playouts,
  cost: number,
  proven = false,
): Pair[] => {
  const betterLines = better.map((letters) => lineOf(match, letters, proven));
  return played.flatMap((letters) => {
    const line = lineOf(match, letters, proven);
    return betterLines.map((each) => ({
      played: line,
      better: each,
      enough: Math.max(2, cost / 2),
    }));
  });
};

/** How far ahead a person has to look to see it, in turns. */
export const distanceOf = ({ idea, turns }: Pick<Reason, 'idea' | 'turns'>): number =>
  idea === 'run-dry' || idea === 'outlast' ? Math.min(turns, ENDING_TURNS) : turns;

/** `playouts` has the lines of the worse pit, and then those of the better. `proven` lines are a puzzle's. */
export function explain(match: Match, playouts: Playouts, cost: number, proven = false): Reason {
  const pairs = pairsOf(match, playouts, cost, proven);
  const [shown] = pairs;
  // Lines that nothing confirms are trusted for one turn only.
  const furthest = pairs.length > 1 || proven ? Infinity : 1;
  const reasons = IDEA_IDS.flatMap((idea) => {
    const payoff = IDEAS[idea](shown);
    const share = AGREEMENT[payoff?.turns === Infinity ? 'atTheEnd' : 'soon'];
    const holds = payoff && pairs.filter(IDEAS[idea]).length >= share * pairs.length;
    return holds ? reasonFrom(idea, payoff, shown, playouts) : [];
  }).filter(({ turns }) => turns <= furthest);
  const plain: Payoff = { whose: 'theirs', turns: PLAIN_TURNS, seeds: 0, instead: 0, by: [] };
  return highest(reasons, (each) => -distanceOf(each)) ?? reasonFrom(null, plain, shown, playouts);
}

function reasonFrom(
  idea: IdeaId | null,
  { whose, turns, seeds, instead, by, how, slots = targetsOf(by) }: Payoff,
  { played, better }: Pair,
  [[playedLetters], [betterLetters]]: Playouts,
): Reason {
  const cut = (line: Line, letters: string): string =>
    letters.slice(0, lengthTo(line, whose, turns));
  return {
    idea,
    whose,
    seeds,
    instead,
    how,
    played: cut(played, playedLetters),
    better: cut(better, betterLetters),
    turns: Math.min(turns, (whose === 'own' ? better : played)[whose].length || 1),
    pits: by.map(({ pit }) => pit),
    slots,
  };
}
