import type { Job, Outcome, Terms } from '../engine/jobs.ts';
import { playerFor, type ReviewEffort } from '../engine/registry.ts';
import { type Analysis, isSettled } from '../engine/search/analysis.ts';
import type { Match } from '../rules/match.ts';
import type { Side } from '../rules/position.ts';
import { type Analyses, doubtOf, type Examined, judgeMoves } from './grades.ts';
import { type Judged, matchAt, unexplained } from './moments.ts';
import { explain } from './reasons.ts';

/*
 * A review glances at every move, looks at each again, spends more where a grade is in doubt, and
 * plays the worst faults out. What comes after the glance is kept beside it, as `closer`, so that
 * the glances can be read as they are until all the rest is done.
 */

const USUAL_EFFORT: ReviewEffort = { glance: 0.1, look: 0.44, doubts: 0.48, playOut: 1.5 };
/** The most that one doubt gets. */
const ONE_DOUBT = 2.5;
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

/** Each move's closest analysis so far. */
export const closest = (analyses: Analyses): Analyses =>
  analyses.map((each) => each?.closer ?? each);

function judgedClosely({ match, sides, analyses: stored }: UnderReview): Judged {
  const analyses = closest(stored);
  return { match, sides, analyses, judged: judgeMoves(match.moves, analyses) };
}

const effortOf = ({ match }: UnderReview): ReviewEffort =>
  playerFor(match.game).review ?? USUAL_EFFORT;

const pliesOf = ({ match, analyses }: UnderReview, test: (each?: Examined) => unknown): number[] =>
  match.moves.flatMap((_, ply) => (test(analyses[ply]) ? ply : []));

/** From the end of the game to its start, since what is proven of later positions helps the earlier. */
function examinations(
  plies: readonly number[],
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
  return stretches.map(({ from, to }) => ({
    job: 'examine',
    moves: to,
    terms: { count: to - from },
    effort: (to - from) * effort,
    keep: (found) => found.map((each, index) => [from + index, keep(each, from + index)]),
  }));
}

const glances = (game: UnderReview): Step[] =>
  examinations(
    pliesOf(game, (each) => !each),
    effortOf(game).glance,
    (analysis) => (isSettled(analysis) ? analysis : { ...analysis, glanced: Date.now() }),
  ).map((step) => ({ ...step, urgent: game.match.moves.length - step.moves < URGENT_MOVES }));

const looks = (game: UnderReview): Step[] =>
  examinations(
    pliesOf(game, (each) => each?.glanced && !each.closer),
    effortOf(game).look,
    (closer, ply) => ({ ...(game.analyses[ply] as Examined), closer }),
  );

function doubts(game: UnderReview): Step[] {
  const { match, analyses } = game;
  const [glanced, { judged }] = [judgeMoves(match.moves, analyses), judgedClosely(game)];
  const looked = pliesOf(game, (each) => each?.closer);
  const doubtful = looked.filter(
    (ply) => !judged[ply]?.exact && doubtOf(ply, match.moves, judged, glanced) >= LEAST_DOUBT,
  );
  const open = doubtful.filter((ply) => !analyses[ply]?.closer?.doubted);
  return examinations(
    open,
    Math.min(ONE_DOUBT, (effortOf(game).doubts * looked.length) / doubtful.length),
    (closer, ply) => ({ ...(analyses[ply] as Examined), closer: { ...closer, doubted: true } }),
  );
}

function playouts(stored: UnderReview): Step<'playOut'>[] {
  const game = judgedClosely(stored);
  return unexplained(game).map(({ ply, judged }) => ({
    job: 'playOut',
    moves: ply,
    terms: { pits: [game.match.moves[ply].pit, judged.bestPit] },
    effort: effortOf(stored).playOut,
    keep({ playouts }) {
      const reason = explain(matchAt(game, ply), playouts, judged.cost);
      const kept = stored.analyses[ply] as Examined;
      return [
        [ply, kept.closer ? { ...kept, closer: { ...kept.closer, reason } } : { ...kept, reason }],
      ];
    },
  }));
}

/** Each gives the steps that it has left, once those of the stages before it are taken. */
export const STAGES: readonly ((game: UnderReview) => Step[])[] = [
  glances,
  looks,
  doubts,
  playouts,
];

/** From 0 to 1. */
export function partDone(game: UnderReview): number {
  const count = (test: (each?: Examined) => unknown): number => pliesOf(game, test).length;
  const share = (done: number, left: number): number => (left ? done / (done + left) : 1);
  const glanced = share(
    count(Boolean),
    count((each) => !each),
  );
  if (glanced < 1) return 0.1 * glanced;
  const looked = share(
    count((each) => each?.closer),
    count((each) => each?.glanced && !each.closer),
  );
  if (looked < 1) return 0.1 + 0.3 * looked;
  const explained = count((each) => (each?.closer ?? each)?.reason);
  const doubted = explained
    ? 1
    : share(
        count((each) => each?.closer?.doubted),
        doubts(game).length,
      );
  if (doubted < 1) return 0.4 + 0.4 * doubted;
  return 0.8 + 0.19 * share(explained, playouts(game).length);
}
