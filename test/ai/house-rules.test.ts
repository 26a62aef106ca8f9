import { expect, test } from 'vitest';
import { LEVELS, playLevelTurn } from '../../server/ai/levels/levels.ts';
import { playerFor } from '../../server/ai/registry.ts';
import { analyseAll } from '../../server/ai/search/analysis.ts';
import { Budget } from '../../server/ai/search/budget.ts';
import { playExpertTurn } from '../../server/ai/search/expert.ts';
import { Match } from '../../server/rules/match.ts';
import { seededRandom } from '../../server/rules/random.ts';
import { matchOf } from '../support/matches.ts';
import { setupWith } from './rule-sets.ts';

const solverOf = (match) => playerFor(match.game).solver();
const expert = (match, nodes) => playExpertTurn(match, solverOf(match), new Budget({ nodes }));

test.each([
  { game: 'kalah', capture: 'avalanche' },
  { game: 'kalah', capture: 'avalanche', leftovers: 'play-on', board: 'random' },
  { game: 'kalah', board: 'random' },
  { game: 'oware', repetition: 'both-rows' },
])('%j: every level finishes a game, and analysis values every legal pit', (rules) => {
  const random = seededRandom(1);
  for (const [seed, level] of Object.values(LEVELS).entries()) {
    const match = new Match(setupWith(rules, seed));
    const { values, line } = analyseAll(match, solverOf(match), new Budget({ nodes: 5_000 }));
    expect(values.flatMap((value, pit) => (value ? pit + 1 : []))).toEqual(match.legalPits());
    expect(match.legalPits()).toContain(line[0]);
    while (!match.over) {
      if (match.position.turn === 0) playLevelTurn(match, level, random);
      else expert(match, 2_000);
    }
  }
});

test.each([
  ['Medium', (match) => playLevelTurn(match, LEVELS.medium, seededRandom(1))],
  ['Hard', (match) => playLevelTurn(match, LEVELS.hard, seededRandom(1))],
  ['Expert', (match) => expert(match, 20_000)],
])(
  '%s cannot see all two million lines of a 6-seed avalanche, and still wins with it',
  (_, play) => {
    const match = matchOf({ capture: 'avalanche', seeds: 6 });
    play(match);
    expect(match.position.stores[0]).toBeGreaterThan(36);
  },
);
