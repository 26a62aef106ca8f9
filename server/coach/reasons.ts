import type { Outcome, Terms } from '../engine/jobs.ts';
import type { Playouts } from '../engine/search/playouts.ts';
import { highest } from '../lists.ts';
import type { Match } from '../rules/match.ts';
import { mostAtOnce } from './at-once.ts';
import { type Contrast, contrastOf } from './contrast.ts';
import { type Pair, type Payoff, targetsOf } from './ideas/idea.ts';
import { IDEA_IDS, IDEAS, type IdeaId } from './ideas/index.ts';
import { type Line, lengthTo, lineOf } from './lines.ts';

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
  /** With no idea, how the lines differ, if they do. Otherwise null. */
  readonly contrast: Contrast | null;
}

/** The share of all pairs of lines in which an idea must hold. */
const AGREEMENT = 0.66;
/** However far off the end is, counting leftovers is no harder than seeing this many turns ahead. */
const ENDING_TURNS = 3.5;
/** Of lines that do not differ, this many turns are kept. */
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

/** Running dry and outlasting are the two sides of one race, so either bears the other out. */
const RACE: readonly IdeaId[] = ['run-dry', 'outlast'];

/** The share of pairs of lines that bear an idea out. */
export function shareHolding(idea: IdeaId, pairs: readonly Pair[]): number {
  const tests = (RACE.includes(idea) ? RACE : [idea]).map((each) => IDEAS[each]);
  return pairs.filter((pair) => tests.some((test) => test(pair))).length / pairs.length;
}

/** How far ahead a person has to look to see it, in turns. */
export const distanceOf = ({ idea, turns }: Pick<Reason, 'idea' | 'turns'>): number =>
  idea && RACE.includes(idea) ? Math.min(turns, ENDING_TURNS) : turns;

/**
 * An idea's numbers come from good play, but a player will look at what can be taken at once. So
 * `instead` becomes the most that the other line allows, and the idea must survive that.
 */
function checked(payoff: Payoff, { played, better }: Pair): Payoff | undefined {
  const { whose, turns, seeds, count } = payoff;
  if (!count || (whose === 'own' && turns > 1)) return payoff;
  const [{ before, pit }] = played.moves;
  const { after, end } = better.moves[lengthTo(better, 'own', 1) - 1];
  const most =
    whose === 'own'
      ? mostAtOnce(played.setup, before, count, pit)
      : end
        ? 0
        : mostAtOnce(better.setup, after, count);
  if (most <= payoff.instead) return payoff;
  if (turns > 1 && seeds > 0) return { ...payoff, instead: most, how: 'despite' };
  return seeds - most >= Math.max(2, seeds / 3) ? { ...payoff, instead: most } : undefined;
}

/** Show why and Compare must not stop at the same score. */
function showsSomething({ whose, turns }: Payoff, { played, better }: Pair): boolean {
  const storesIn = (line: Line): string =>
    `${line.moves[lengthTo(line, whose, turns) - 1].after.stores}`;
  return storesIn(played) !== storesIn(better);
}

/** `playouts` has the lines of the worse pit, and then those of the better. `proven` lines are a puzzle's. */
export function explain(match: Match, playouts: Playouts, cost: number, proven = false): Reason {
  const pairs = pairsOf(match, playouts, cost, proven);
  // Lines that nothing confirms are trusted for one turn only.
  const furthest = pairs.length > 1 || proven ? Infinity : 1;
  const reasons = IDEA_IDS.flatMap((idea) => {
    if (shareHolding(idea, pairs) < AGREEMENT) return [];
    for (const pair of pairs) {
      const found = IDEAS[idea](pair);
      if (!found || !showsSomething(found, pair)) continue;
      const payoff = checked(found, pair);
      return payoff ? reasonFrom(idea, payoff, pair) : [];
    }
    return [];
  }).filter(({ turns }) => turns <= furthest);
  return highest(reasons, (each) => -distanceOf(each)) ?? plainReason(pairs[0]);
}

/** Why the first pit is worse than the second: the engine's task, and the reason that its outcome gives. */
export const inquiry = (
  pits: readonly [worse: number, better: number],
  cost: number,
  match: () => Match,
): { job: 'playOut'; terms: Terms; reason(outcome: Outcome<'playOut'>): Reason } => ({
  job: 'playOut',
  terms: { pits },
  reason: (playouts) => explain(match(), playouts, cost),
});

/** A stored reason with no `contrast` has numbers that were never checked, so its two lines are read again. */
export const sound = (reason: Reason, match: () => Match): Reason =>
  reason.contrast === undefined
    ? explain(match(), [[reason.played], [reason.better]], 0, reason.idea !== null)
    : reason;

function plainReason(pair: Pair): Reason {
  const { turns = PLAIN_TURNS, contrast = null } = contrastOf(pair) ?? {};
  const payoff: Payoff = { whose: 'theirs', turns, seeds: 0, instead: 0, by: [] };
  return { ...reasonFrom(null, payoff, pair), contrast };
}

function reasonFrom(
  idea: IdeaId | null,
  { whose, turns, seeds, instead, by, how, slots = targetsOf(by) }: Payoff,
  { played, better }: Pair,
): Reason {
  const cut = (line: Line): string => line.letters.slice(0, lengthTo(line, whose, turns));
  return {
    idea,
    whose,
    seeds,
    instead,
    how,
    played: cut(played),
    better: cut(better),
    turns: Math.min(turns, (whose === 'own' ? better : played)[whose].length || 1),
    pits: by.map(({ pit }) => pit),
    slots,
    contrast: null,
  };
}
