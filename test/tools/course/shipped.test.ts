import { describe, expect, test } from 'vitest';
import { valueOfPit } from '../../../server/engine/search/analysis.ts';
import { Budget } from '../../../server/engine/search/budget.ts';
import { bestPitOf, matchOf } from '../../../server/exercises/course/exercise.ts';
import { loses, readingOf } from '../../../server/exercises/course/reading.ts';
import { hasEndings, syllabusOf } from '../../../server/exercises/course/syllabus.ts';
import { WIN } from '../../../server/exercises/goal.ts';
import { matchOf as endingMatch } from '../../../server/exercises/puzzles/puzzle.ts';
import { GAMES } from '../../../server/games/games.ts';
import { kalah } from '../../../server/games/kalah.ts';
import { allSeeds, seedsInPlay } from '../../../server/rules/position.ts';
import {
  endingsOf,
  everyExerciseOf,
  exercisesOf,
} from '../../../server/services/course/shipped.ts';
import { allPuzzles } from '../../../server/services/puzzles/shipped.ts';
import { difficultyOf, readingIfApt } from '../../../server/tools/course/candidates.ts';
import { reachesByForce } from '../../../server/tools/puzzles/brute-force.ts';
import { tryEverything } from '../../../server/tools/puzzles/prove-puzzle.ts';
import { solverFor } from '../../../server/tools/puzzles/soundness.ts';

describe.each(GAMES)('$name', (game) => {
  const exercises = exercisesOf(game);

  test('each lesson has an example, five exercises that rise, an exception and practice', () => {
    for (const { id } of syllabusOf(game)) {
      const own = (...roles) =>
        exercises.filter(({ lesson, role }) => lesson === id && roles.includes(role));
      const counts = ['example', 'exercise', 'exception', 'practice'].map(
        (role) => own(role).length,
      );
      expect(counts, id).toEqual([1, 5, 1, 10]);
      const difficulties = own('example', 'exercise').map(difficultyOf);
      expect(difficulties, id).toEqual(difficulties.toSorted((a, b) => a - b));
    }
  });

  test('the pupil finds each best pit because of its lesson, and can fault every other', () => {
    for (const exercise of exercises) {
      const { plans, right, contrast } = readingOf(exercise);
      const unexplained = plans.filter((plan) => plan !== right && !loses(plan) && !contrast(plan));
      expect(unexplained, exercise.id).toEqual([]);
      // The first turn from each seat is there because every game has it.
      if (exercise.lesson === 'opening' && ['', 'cf'].includes(exercise.moves)) continue;
      expect(readingIfApt(exercise)?.right.pit, `${exercise.lesson} ${exercise.id}`).toBe(
        bestPitOf(exercise),
      );
    }
  });

  test('crowded boards are among them, unless relays would make those impossible to follow', () => {
    const crowded = exercises
      .map((each) => matchOf(each).position)
      .filter((at) => seedsInPlay(at) > 0.6 * allSeeds(at));
    if (game.rules.relay) expect(crowded).toEqual([]);
    else expect(crowded.length).toBeGreaterThan(exercises.length / 5);
  });
});

test('the costs that are called exact in Kalah are those of the solver', () => {
  const small = exercisesOf(kalah).filter(
    (each) => each.exact && seedsInPlay(matchOf(each).position) <= 24,
  );
  expect(small.length).toBeGreaterThan(40);
  for (const exercise of small) {
    const match = matchOf(exercise);
    const margin = (pit) => valueOfPit(pit, match, solverFor(kalah), new Budget()).margin;
    const costs = exercise.costs.map((_, index) =>
      match.whyUnplayable(index + 1) ? null : margin(bestPitOf(exercise)) - margin(index + 1),
    );
    expect(costs, exercise.id).toEqual(exercise.costs);
  }
}, 120_000);

test('the opening is set from both seats', () => {
  const asked = exercisesOf(kalah).filter(
    ({ lesson, role }) => lesson === 'opening' && role === 'exercise',
  );
  expect(new Set(asked.map(({ start }) => start.at(-1)))).toEqual(new Set('SN'));
});

test.each(GAMES.filter(hasEndings))(
  '$name: the endings grow, and every move in them is proven',
  (game) => {
    const endings = endingsOf(game);
    const sizes = endings.map((ending) => seedsInPlay(endingMatch(ending).position));
    expect([sizes[0], sizes.at(-1), sizes]).toEqual([5, 12, sizes.toSorted((a, b) => a - b)]);
    expect(endings.filter(({ goal }) => goal.kind === 'draw').length).toBe(8);
    for (const ending of endings) {
      expect(
        tryEverything(endingMatch(ending), ending.goal, 400).get(''),
        ending.position,
      ).toBeGreaterThan(0);
    }
    for (const ending of endings.slice(0, 8)) {
      const match = endingMatch(ending);
      expect([reachesByForce(match, ending.goal), reachesByForce(match, WIN)]).toEqual([
        true,
        ending.goal.kind === 'win',
      ]);
    }
  },
);

test('no two things that come back share an id', () => {
  const tasks = [...allPuzzles(), ...GAMES.flatMap(endingsOf), ...GAMES.flatMap(everyExerciseOf)];
  expect(new Set(tasks.map(({ id }) => id)).size).toBe(tasks.length);
});
