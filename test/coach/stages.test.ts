import { expect, test, vi } from 'vitest';
import { judgeMoves } from '../../server/coach/grades.ts';
import { STAGES } from '../../server/coach/stages.ts';
import * as jobs from '../../server/engine/jobs.ts';
import { playerFor } from '../../server/engine/registry.ts';
import { analyseAll } from '../../server/engine/search/analysis.ts';
import { Budget } from '../../server/engine/search/budget.ts';
import { GAME_IDS } from '../../server/games/games.ts';
import { Match } from '../../server/rules/match.ts';
import { SIDES } from '../../server/rules/position.ts';
import { reviewAtOnce } from '../../server/services/reviews/at-once.ts';
import { matchOf, playRandomly } from '../support/matches.ts';

function reviewed(match, nodes) {
  const [parts, { pace }] = [[], playerFor(match.game)];
  const spend = vi.spyOn(jobs, 'doCounted');
  const analyses = reviewAtOnce(match, SIDES, undefined, nodes / pace, (part) => parts.push(part));
  const efforts = spend.mock.calls.flatMap(([job, , , { ms }]) =>
    job === 'lastChance' ? [] : (ms * pace) / nodes,
  );
  spend.mockRestore();
  return { analyses, efforts, parts };
}

test.each(GAME_IDS)('%s: a review values every legal pit, in the time that it has', (game) => {
  const match = playRandomly(matchOf({ game }), 2, ({ moves }) => moves.length >= 40);
  const { analyses, efforts, parts } = reviewed(match, 3_000);
  match.moves.forEach((_, ply) => {
    const { values, line, ...rest } = analyses[ply];
    const legal = new Match(match.setup, match.letters.slice(0, ply)).legalPits();
    expect(values.flatMap((value, index) => (value ? index + 1 : []))).toEqual(legal);
    expect(values[line[0] - 1].margin).toBe(
      Math.max(...legal.map((pit) => values[pit - 1].margin)),
    );
    expect(['expected', 'reason', 'doubted', 'holds']).toEqual(
      expect.arrayContaining(Object.keys(rest)),
    );
  });
  const faults = analyses.filter(({ reason }) => reason).length;
  expect(faults).toBeGreaterThan(0);
  // The losing move is played out three times as long as the others.
  expect(efforts.reduce((sum, effort) => sum + effort)).toBeLessThan(
    1.03 * 40 + 1.5 * (faults + 2),
  );
  expect(Math.min(...parts.map((part, step) => part - (parts[step - 1] ?? 0)))).toBeGreaterThan(
    -0.05,
  );
  expect(parts.at(-1)).toBeCloseTo(0.99);
});

test('whatever a review calls exact is what a search with no limit finds', () => {
  const called = { true: 0, false: 0 };
  for (let seed = 1; seed <= 6; seed++) {
    const match = playRandomly(matchOf({ position: '2-3-1-2-3-2-2-1-3-2-2-3-11-11-S' }), seed);
    const { analyses } = reviewed(match, 300 * seed);
    const truths = match.moves.map((_, ply) =>
      analyseAll(
        new Match(match.setup, match.letters.slice(0, ply)),
        playerFor(match.game).solver(),
        new Budget(),
      ),
    );
    const costs = judgeMoves(match.moves, truths).map(({ cost }) => cost);
    judgeMoves(match.moves, analyses).forEach(({ exact, cost }, ply) => {
      called[exact]++;
      if (exact) expect(cost).toBe(costs[ply]);
      analyses[ply].values.forEach((value, index) => {
        if (value?.exact) expect(value).toEqual(truths[ply].values[index]);
      });
    });
  }
  expect(Math.min(called.true, called.false)).toBeGreaterThan(10);
});

test('the longest looks go to the moves at which the value fell', () => {
  const match = matchOf({ game: 'oware', moves: 'AaBbCcDdEeFf' });
  const analyses = match.moves.map(({ pit, side }, ply) => {
    const lead = ply <= 6 ? 0 : side === 0 ? -6 : 6;
    const worth = (each) => ({
      margin: lead - (ply === 6 && each === pit ? 6 : 0),
      exact: false,
    });
    const seen = {
      line: [ply === 6 ? 1 : pit],
      expected: '',
      values: [1, 2, 3, 4, 5, 6].map(worth),
    };
    return { ...seen, glanced: 1, closer: seen };
  });
  const [glances, looks, doubts] = STAGES.map((stage) => stage({ match, sides: SIDES, analyses }));
  expect([glances, looks]).toEqual([[], []]);
  expect(doubts.map(({ moves, terms }) => [moves - 1, terms.count])).toEqual([[6, 1]]);
  expect(doubts[0].effort).toBeGreaterThan(2);
});

test('only the last 250 moves of a long game go before other players’ closer looks', () => {
  const match = {
    ...matchOf({ game: 'oware' }),
    game: matchOf({}).game,
    moves: Array(1000).fill({}),
  };
  const steps = STAGES[0]({ match, sides: SIDES, analyses: [] });
  const moves = (some) => some.reduce((sum, { terms }) => sum + terms.count, 0);
  expect(moves(steps)).toBe(1000);
  expect(moves(steps.filter(({ urgent }) => urgent))).toBeCloseTo(250, -2);
});

test('a shorter search of the next position excuses a doubted move only beyond its own error', () => {
  const { moves } = matchOf({ game: 'oware', moves: 'Aa' });
  const analysisOf = (margins, doubted?) => ({
    ...{ line: [2], expected: '', doubted },
    values: margins.map((margin) => ({ margin, exact: false })),
  });
  const costWith = (first, second) =>
    judgeMoves(moves, [analysisOf([-8, 0], first), analysisOf([3, 3], second)])[0].cost;
  expect([costWith(false, false), costWith(true, true), costWith(true, false)]).toEqual([3, 3, 5]);
});
