import { expertOf, type ReviewEffort } from '../engine/expert.ts';
import type { Job, Outcome, Terms } from '../engine/jobs.ts';
import { type Analysis, isSettled } from '../engine/search/analysis.ts';
import { sum } from '../lists.ts';
import type { Match } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import { type Analyses, doubtOf, type Examined, judgeMoves } from './grades.ts';
import { loserOf, losingPly, withHolds } from './losing-move.ts';
import { type Judged, unexplained } from './moments.ts';
import { inquiry } from './reasons.ts';

/*
 * A review glances at every move, looks at each again, spends more where a grade is in doubt, proves
 * where the game was lost, and plays the worst faults out. What a stage finds is kept inside what it
 * improves on, as `closer`. So the glances can be read until the rest is done, and a stage that was
 * interrupted plans the same steps again.
 */

const USUAL_EFFORT: ReviewEffort = { glance: 0.1, look: 0.44, doubts: 0.48, playOut: 1.5 };
/** The most that one doubt gets. */
const ONE_DOUBT = 2.5;
/** The most that the proof of where the game was lost gets. */
const LAST_CHANCE = 4;
/** The losing move's lines get this many times the usual. */
const LOSING_LINES = 3;
/** Neighbouring moves go to one worker together, up to about this much. */
const STRETCH = 1.2;
/** A move that may have cost less of the chance of winning than this is left as it is. */
const LEAST_DOUBT = 0.045;
/** A longer game's earlier moves wait their turn, so that it cannot keep others' reviews waiting. */
const URGENT_MOVES = 250;

/** A game, and what is stored of its review. */
export interface UnderReview {
  readonly match: Match;
  readonly sides: readonly Side[];
  readonly analyses: Analyses;
}

/** One task for the engine. The steps of a stage can be taken in any order, or at once. */
export interface Step<J extends Job = Job> {
  readonly job: J;
  /** How many of the game's moves it is given. */
  readonly moves: number;
  readonly terms: Terms;
  readonly effort: number;
  /** It goes before other reviews' closer looks. */
  readonly urgent?: boolean;
  /** What to store, by ply. */
  keep(outcome: Outcome<J>): [number, Examined][];
}

/** The closest analysis of a move, short of any that is `tooClose`. */
const closestOf = (each: Examined, tooClose?: (closer: Examined) => unknown): Examined =>
  each.closer && !tooClose?.(each.closer) ? closestOf(each.closer, tooClose) : each;

/** Each move's closest analysis so far. */
export const closest = (analyses: Analyses): Analyses =>
  analyses.map((each) => each && closestOf(each));

const withCloser = (each: Examined, closer: Examined): Examined => ({
  ...each,
  closer: each.closer ? withCloser(each.closer, closer) : closer,
});

function judgedClosely(
  { match, sides, analyses: stored }: UnderReview,
  tooClose?: (closer: Examined) => unknown,
): Judged {
  const analyses = stored.map((each) => each && closestOf(each, tooClose));
  return { match, sides, analyses, judged: judgeMoves(match.moves, analyses) };
}

const effortOf = ({ match }: UnderReview): ReviewEffort =>
  expertOf(match.game).review ?? USUAL_EFFORT;

const pliesOf = ({ match, analyses }: UnderReview, test: (each?: Examined) => unknown): number[] =>
  match.moves.flatMap((_, ply) => (test(analyses[ply]) ? ply : []));

/**
 * From the end of the game to its start, since what is proven of later positions helps the earlier.
 * Stretches are cut from all of the stage's `plies`, so that those that are `left` do not change.
 */
function examinations(
  plies: readonly number[],
  left: (ply: number) => boolean,
  effort: number,
  keep: (analysis: Analysis, ply: number) => Examined,
): Step<'examine'>[] {
  // An even number of equal stretches lets two workers finish together.
  const pairs = Math.ceil((plies.length * effort) / STRETCH / 2);
  const longest = Math.ceil(plies.length / pairs / 2);
  const stretches: { from: number; to: number }[] = [];
  for (const ply of plies.toReversed()) {
    const last = stretches.at(-1);
    if (last?.from === ply + 1 && last.to - ply <= longest) last.from = ply;
    else stretches.push({ from: ply, to: ply + 1 });
  }
  return stretches.flatMap((stretch): Step<'examine'>[] => {
    // An earlier review of the game so far may have covered part of a stretch.
    let { from, to } = stretch;
    while (from < to && !left(from)) from++;
    while (from < to && !left(to - 1)) to--;
    if (from === to) return [];
    const kept = (found: Analysis[]): [number, Examined][] =>
      found.map((each, index) => [from + index, keep(each, from + index)]);
    const count = to - from;
    return [{ job: 'examine', moves: to, terms: { count }, effort: count * effort, keep: kept }];
  });
}

const glances = (game: UnderReview): Step[] =>
  examinations(
    [...game.match.moves.keys()],
    (ply) => !game.analyses[ply],
    effortOf(game).glance,
    (analysis) => (isSettled(analysis) ? analysis : { ...analysis, glanced: Date.now() }),
  ).map((step) => ({ ...step, urgent: game.match.moves.length - step.moves < URGENT_MOVES }));

const looks = (game: UnderReview): Step[] =>
  examinations(
    pliesOf(game, (each) => each?.glanced),
    (ply) => !game.analyses[ply]?.closer,
    effortOf(game).look,
    (closer, ply) => withCloser(game.analyses[ply] as Examined, closer),
  );

function doubts(game: UnderReview): Step[] {
  const { match, analyses } = game;
  const glanced = judgeMoves(match.moves, analyses);
  const { judged } = judgedClosely(game, ({ doubted, holds }) => doubted || holds);
  const looked = pliesOf(game, (each) => each?.glanced);
  const doubtful = looked.filter(
    (ply) => !judged[ply]?.exact && doubtOf(ply, match.moves, judged, glanced) >= LEAST_DOUBT,
  );
  return examinations(
    doubtful,
    (ply) => !closestOf(analyses[ply] as Examined).doubted,
    Math.min(ONE_DOUBT, (effortOf(game).doubts * looked.length) / doubtful.length),
    (closer, ply) => withCloser(analyses[ply] as Examined, { ...closer, doubted: true }),
  );
}

function lastChances(stored: UnderReview): Step<'lastChance'>[] {
  const { match, analyses, judged } = judgedClosely(stored);
  const side = loserOf(match.moves, judged);
  const last = match.moves.findLastIndex((move) => move.side === side);
  if (side === undefined || !expertOf(match.game).solver || analyses[last]?.holds) return [];
  const step: Step<'lastChance'> = {
    job: 'lastChance',
    moves: last + 1,
    terms: { side },
    effort: LAST_CHANCE,
    keep: (proven) =>
      [...proven].map(([ply, holds]) => [
        ply,
        withCloser(
          stored.analyses[ply] as Examined,
          withHolds(analyses[ply] as Examined, holds, side),
        ),
      ]),
  };
  return [step];
}

function playouts(stored: UnderReview): Step<'playOut'>[] {
  const game = judgedClosely(stored);
  const { moves } = game.match;
  const lost = losingPly(moves, game.judged);
  return unexplained(game).map(({ ply, judged: { bestPit, cost } }) => {
    const { job, terms, reason } = inquiry([moves[ply].pit, bestPit], cost, () =>
      game.match.upTo(ply),
    );
    const explained = (outcome: Outcome<'playOut'>): Examined =>
      withCloser(stored.analyses[ply] as Examined, {
        ...(game.analyses[ply] as Examined),
        reason: reason(outcome),
      });
    return {
      ...{ job, terms, moves: ply },
      effort: effortOf(stored).playOut * (ply === lost ? LOSING_LINES : 1),
      keep: (outcome) => [[ply, explained(outcome)]],
    };
  });
}

/** Each gives the steps that it has left, once those of the stages before it are taken. */
export const STAGES: readonly ((game: UnderReview) => Step[])[] = [
  glances,
  looks,
  doubts,
  lastChances,
  playouts,
];

/** The part of a review's time that has gone when each stage begins, and when the last ends. */
const MILESTONES = [0, 0.1, 0.4, 0.78, 0.8, 0.99];

/** From 0 to 1, when this `part` of a stage is done. */
export const partOf = (stage: number, part: number): number =>
  MILESTONES[stage] + part * (MILESTONES[stage + 1] - MILESTONES[stage]);

/** The same, from what is stored. */
export function partDone(game: UnderReview): number {
  const { analyses } = game;
  const count = (test: (each: Examined) => unknown): number =>
    closest(analyses).filter((each) => each && test(each)).length;
  const share = (done: number, left: number): number => (left ? done / (done + left) : 1);
  const unseen = pliesOf(game, (each) => !each).length;
  if (unseen > 0) return partOf(0, share(count(Boolean), unseen));
  const glanced = count(({ glanced }) => glanced);
  if (glanced > 0) return partOf(1, share(pliesOf(game, (each) => each?.closer).length, glanced));
  const doubtful = sum(doubts(game), ({ terms }) => terms.count ?? 0);
  if (doubtful > 0)
    return partOf(
      2,
      share(
        count(({ doubted }) => doubted),
        doubtful,
      ),
    );
  return partOf(
    4,
    share(
      count(({ reason }) => reason),
      playouts(game).length,
    ),
  );
}
