import { canRepeat } from '../../rules/game.ts';
import type { Match } from '../../rules/match.ts';
import { allSeeds, other, type Side, seedsInPlay } from '../../rules/position.ts';
import { pick, type Random, seededRandom } from '../../rules/random.ts';
import { valueOfPit } from './analysis.ts';
import type { Budget } from './budget.ts';
import type { Solver } from './solver.ts';

/** For each pit that was asked about, lines that start with it, as letters. The first is best play. */
export type Playouts = readonly (readonly string[])[];

const LINES_A_PIT = 6;
/** In moves. If the game cannot drag on, or half of the seeds are stored, a line is given room to reach the end. */
const LONGEST_LINE = { early: 40, late: 100 };
const MOST_NODES = 1_200_000;
/** Each move gets this share of the budget that its line has left, so the early ones get most. */
const MOVE_SHARE = 0.08;

/** The best pit, or with `random`, another one if it turns out to be within a seed of it. */
function choose(match: Match, solver: Solver, budget: Budget, random?: Random): number {
  const legal = match.legalPits();
  if (legal.length === 1) return legal[0];
  const best = solver.solve(match, budget.share(random ? 0.5 : 1));
  if (!random) return best.pit;
  const pit = pick(
    legal.filter((each) => each !== best.pit),
    random,
  );
  return valueOfPit(pit, match, solver, budget).margin >= best.margin - 1 ? pit : best.pit;
}

function lineFrom(
  pit: number,
  match: Match,
  solver: Solver,
  budget: Budget,
  varied?: { readonly side: Side; readonly random: Random },
): string {
  const played = match.moves.length;
  const late =
    !canRepeat(match.game) || 2 * seedsInPlay(match.position) <= allSeeds(match.position);
  const longest = LONGEST_LINE[late ? 'late' : 'early'];
  match.play(pit);
  while (!match.over && match.moves.length < played + longest) {
    const random = match.position.turn === varied?.side ? varied.random : undefined;
    match.play(choose(match, solver, budget.share(MOVE_SHARE), random));
  }
  const line = match.lettersFrom(played);
  match.rewind(played);
  return line;
}

/**
 * Plays a worse pit and a better one out several times, so that what is chance in one line can be told
 * from what is not. The side that the pit has harmed tries other defences, and the other keeps to its best.
 */
export function playOut(
  match: Match,
  pits: readonly number[],
  solver: Solver,
  budget: Budget,
  seed = 1,
): Playouts {
  const random = seededRandom(seed);
  const whole = budget.share(1, MOST_NODES);
  return pits.map((pit, done) => {
    const own = whole.share(1 / (pits.length - done));
    const side = done === 0 ? match.position.turn : other(match.position.turn);
    return Array.from({ length: LINES_A_PIT }, (_, line) =>
      line === 0
        ? lineFrom(pit, match, solver, own.share(0.3))
        : lineFrom(pit, match, solver, own.share(1 / (LINES_A_PIT - line)), { side, random }),
    );
  });
}
