import { valueOfPit } from '../../engine/search/analysis.ts';
import { Budget } from '../../engine/search/budget.ts';
import type { Solver } from '../../engine/search/solver.ts';
import type { LessonExercise } from '../../exercises/course/exercise.ts';
import type { Plan } from '../../exercises/course/pupil.ts';
import type { Match } from '../../rules/match.ts';
import { isSolvable, solverFor } from '../puzzles/soundness.ts';

type Costs = Pick<LessonExercise, 'costs' | 'exact'>;

/** The nodes for each pit, in a glance and then in the two searches that must agree. */
const NODES = { solvable: [4_000, 40_000, 400_000], other: [1_500, 12_000, 100_000] };
/** Every other pit costs at least this many seeds. */
const LEAST_COST = { exact: 2, estimate: 3 };

function costsOf(match: Match, pit: number, solver: Solver, nodes: number): Costs {
  const legal = match.legalPits();
  const values = Array.from({ length: match.game.rowLength }, (_, index) =>
    legal.includes(index + 1) ? valueOfPit(index + 1, match, solver, new Budget({ nodes })) : null,
  );
  const own = values[pit - 1]?.margin ?? 0;
  return {
    costs: values.map((value) => value && Math.round(own - value.margin)),
    exact: values.every((value) => !value || value.exact),
  };
}

const least = ({ costs }: Costs, pit: number): number =>
  Math.min(...costs.flatMap((cost, index) => (cost === null || index + 1 === pit ? [] : cost)));

/** What each pit costs, if the plan's first pit is clearly the best and the rest of its turn gives nothing up. */
export function costsIfBest(match: Match, { pit, own }: Plan): Costs | undefined {
  const solver = solverFor(match.game);
  const depths = NODES[isSolvable(match.game) ? 'solvable' : 'other'];
  let found: Costs | undefined;
  for (const nodes of depths) {
    found = costsOf(match, pit, solver, nodes);
    if (least(found, pit) < LEAST_COST[found.exact ? 'exact' : 'estimate']) return undefined;
    if (found.exact) break;
  }
  const { length } = match.moves;
  const sound = own.every((move, index) => {
    const kept = index === 0 || least(costsOf(match, move.pit, solver, depths[1]), move.pit) >= 0;
    match.play(move.pit);
    return kept;
  });
  match.rewind(length);
  return sound ? found : undefined;
}
