import { describe, expect, test } from 'vitest';
import { judge } from '../../server/coach/grades.ts';
import { Table } from '../../server/engine/endgames/table.ts';
import { expertPit, playExpertTurn } from '../../server/engine/levels/expert.ts';
import { PACKED_ENDGAMES } from '../../server/engine/packed/endgames.ts';
import { PackedSearch } from '../../server/engine/packed/search.ts';
import { PackedSolver } from '../../server/engine/packed/solver.ts';
import { playerFor } from '../../server/engine/registry.ts';
import { analyseAll, valueOfPit } from '../../server/engine/search/analysis.ts';
import { Budget } from '../../server/engine/search/budget.ts';
import { kalah } from '../../server/games/kalah.ts';
import { mangala } from '../../server/games/mangala.ts';
import { Match } from '../../server/rules/match.ts';
import { lead, seedsInPlay } from '../../server/rules/position.ts';
import { matchOf, playRandomly } from '../support/matches.ts';
import { seedsInPits, vectors } from '../support/vectors.js';
import { RULE_SETS } from './rule-sets.ts';

const tableOf = (seeds, rules = {}) =>
  Table.empty(PACKED_ENDGAMES, seeds).fill(PACKED_ENDGAMES, { game: kalah, rules }, seeds);
const table = tableOf(13);
const solver = new PackedSolver(new PackedSearch(kalah, 20), table);
const values = vectors('kalah-values');
const bestOf = (margins) => Math.max(...margins.filter((margin) => margin !== null));

/** The final lead after a pit with best play, by trying everything. Throws past a small limit. */
function exhaust(match, pit, limit = { left: 30_000 }) {
  if (--limit.left < 0) throw new RangeError('too big to exhaust');
  return match.trying(pit, ({ side, after, end }) => {
    if (end) return lead(after, side);
    const value = Math.max(...match.legalPits().map((next) => exhaust(match, next, limit)));
    return after.turn === side ? value : 0 - value;
  });
}

function exhaustAll(match) {
  try {
    return new Map(match.legalPits().map((pit) => [pit, exhaust(match, pit)]));
  } catch (error) {
    if (error.message !== 'too big to exhaust') throw error;
  }
}

test('Mangala’s solver gives every pit of the known positions its exact value', () => {
  const plan = PACKED_ENDGAMES;
  const own = Table.empty(plan, 12).fill(plan, { game: mangala, rules: {} }, 12);
  const exact = new PackedSolver(new PackedSearch(mangala, 20), own);
  for (const { position, margins } of vectors('mangala-values')) {
    expect(analyseAll(matchOf({ game: 'mangala', position }), exact, new Budget()).values).toEqual(
      margins.map((margin) => (margin === null ? null : { margin, exact: true })),
    );
  }
});

describe('Kalah', () => {
  test('a review gives every move its exact cost, with up to 24 seeds in the pits', () => {
    for (const { position, margins } of values.filter((row) => seedsInPits(row.position) <= 24)) {
      const match = matchOf({ position });
      const analysis = analyseAll(match, solver, new Budget());
      expect(analysis.values).toEqual(
        margins.map((margin) => (margin === null ? null : { margin, exact: true })),
      );
      for (const pit of match.legalPits()) {
        expect(judge(match.position, analysis, pit)).toMatchObject({
          cost: bestOf(margins) - margins[pit - 1],
          exact: true,
        });
      }
    }
  });

  test('whatever the budget, a value called exact is right, and so is its pit', () => {
    const called = { true: 0, false: 0 };
    for (const nodes of [1, 3_000, 20_000]) {
      for (const { position, margins } of values) {
        const { pit, margin, exact } = solver.solve(matchOf({ position }), new Budget({ nodes }));
        called[exact]++;
        expect(margins[pit - 1]).not.toBeNull();
        if (exact) expect([margin, margins[pit - 1]]).toEqual([bestOf(margins), bestOf(margins)]);
      }
    }
    expect(Math.min(called.true, called.false)).toBeGreaterThan(100);
  });

  test('the top pit of an analysis is called exact only if no other can be better', () => {
    const called = { true: 0, false: 0 };
    const weak = new PackedSolver(new PackedSearch(kalah, 12), tableOf(8));
    for (const { position, margins } of values) {
      const { line, values: found } = analyseAll(
        matchOf({ position }),
        weak,
        new Budget({ nodes: 8_000 }),
      );
      const { margin, exact } = found[line[0] - 1];
      called[exact]++;
      if (exact) expect(margin).toBe(bestOf(margins));
    }
    expect(Math.min(called.true, called.false)).toBeGreaterThan(30);
  });

  test.each(RULE_SETS.filter(({ board, pits }) => board === 'classic' && pits === '6'))(
    '%j: table and search agree with trying everything',
    (rules) => {
      const solvers = [tableOf(8, rules), tableOf(3, rules), undefined].map(
        (t) => new PackedSolver(new PackedSearch(kalah, 12), t),
      );
      let checked = 0;
      for (let seed = 0; seed < 25 || (checked <= 10 && seed < 100); seed++) {
        const most = 4 + (seed % 4);
        const match = playRandomly(
          matchOf(rules),
          seed,
          ({ position }) => seedsInPlay(position) <= most,
        );
        for (const [pit, margin] of exhaustAll(match) ?? []) {
          for (const each of solvers) {
            expect(valueOfPit(pit, match, each, new Budget())).toEqual({ margin, exact: true });
          }
          checked++;
        }
      }
      expect(checked).toBeGreaterThan(10);
    },
  );

  const emptyCaptureTable = tableOf(12, { capture: 'empty' });
  test.each([
    [1, 2],
    [2, 10],
    [3, 2],
  ])("Irving's value for %i seeds with capture=empty is +%i", (seeds, margin) => {
    const match = matchOf({ capture: 'empty', position: `${`${seeds}-`.repeat(12)}0-0-S` });
    const verdict = new PackedSolver(new PackedSearch(kalah, 20), emptyCaptureTable).solve(
      match,
      new Budget(),
    );
    expect(verdict).toMatchObject({ margin, exact: true });
  });

  test('among equal moves, Expert leaves the most room to go wrong', () => {
    const marginsAfter = (match) =>
      analyseAll(match, solver, new Budget())
        .values.filter(Boolean)
        .map(({ margin }) => margin);
    let choices = 0;
    for (const { position, margins } of values.filter((row) => seedsInPits(row.position) <= 16)) {
      const match = matchOf({ position });
      const equal = match.legalPits().filter((pit) => margins[pit - 1] === bestOf(margins));
      const chosen = expertPit(match, solver, new Budget());
      expect(equal).toContain(chosen);
      if (
        !equal.every((pit) =>
          match.trying(pit, (move) => !move.end && move.after.turn !== move.side),
        )
      )
        continue;
      const room = (pit) =>
        match.trying(pit, () => {
          const answers = marginsAfter(match);
          return answers.filter((margin) => margin < bestOf(answers)).length / answers.length;
        });
      expect(room(chosen)).toBe(Math.max(...equal.map(room)));
      if (new Set(equal.map(room)).size > 1) choices++;
    }
    expect(choices).toBeGreaterThan(0);
  });

  test('one budget covers the whole turn, extra moves included', () => {
    const match = matchOf({ seeds: 6 });
    const budget = new Budget({ nodes: 50_000 });
    playExpertTurn(match, solver, budget);
    expect(match.moves.length).toBeGreaterThan(1);
    expect(budget.nodes).toBeLessThan(53_000);
  });
});

test.each(['oware', 'cross-wari', 'vai-lung-thlan', 'toguz-kumalak'])(
  '%s: a value called exact agrees with trying everything, repetition and any table included',
  (game) => {
    const matches = [
      ...vectors('games')
        .filter((row) => row.game === game)
        .map(matchOf),
      ...Array.from({ length: 12 }, (_, seed) => playRandomly(matchOf({ game }), seed)),
    ];
    const { table: plan, searcher } = playerFor(matches[0].game);
    const ringSolver = searcher(
      plan && Table.empty(plan, 8).fill(plan, { game: matches[0].game, rules: {} }, 8),
    );
    let proven = 0;
    expect(ringSolver.solve(matchOf({ game }), new Budget({ nodes: 5_000 })).exact).toBe(false);
    for (const whole of matches) {
      for (let back = 1; back <= 12; back++) {
        const match = new Match(whole.setup, whole.letters.slice(0, -back));
        const { pit, margin, exact } = ringSolver.solve(match, new Budget({ nodes: 20_000 }));
        const truth = exact && exhaustAll(match);
        if (!truth) break;
        expect([margin, truth.get(pit)]).toEqual([Math.max(...truth.values()), margin]);
        proven++;
      }
    }
    expect(proven).toBeGreaterThan(3);
  },
);

test('games that share a search table do not share its values', () => {
  const verdictIn = (game) => {
    const match = matchOf({ game, position: '0-0-0-0-2-0-1-1-0-0-0-0-22-22-S' });
    return playerFor(match.game)
      .solver()
      .solve(match, new Budget({ nodes: 2_000 }));
  };
  expect(verdictIn('oware').margin).toBe(0);
  expect(verdictIn('cross-wari')).toMatchObject({ margin: 2, exact: true });
});
