import { expect, test } from 'vitest';
import {
  needsPool,
  playPoolRungTurn,
  playRungTurn,
  TOP_RUNG,
} from '../../server/engine/levels/ladder.ts';
import { playNoviceTurn } from '../../server/engine/levels/levels.ts';
import { playerFor } from '../../server/engine/registry.ts';
import { LAPSE } from '../../server/engine/rungs.ts';
import { Budget } from '../../server/engine/search/budget.ts';
import { GAMES } from '../../server/games/games.ts';
import { Match } from '../../server/rules/match.ts';
import { seededRandom } from '../../server/rules/random.ts';
import { matchOf } from '../support/matches.ts';
import { setupWith } from './rule-sets.ts';

test.each([
  ...GAMES.map(({ id }) => ({ game: id })),
  { game: 'kalah', capture: 'avalanche', board: 'random' },
  { game: 'oware', repetition: 'both-rows' },
])('%j: each rung plays a whole turn, on the thread that it asks for', (rules) => {
  const random = seededRandom(1);
  const setup = setupWith(rules, 0);
  const { game } = setup;
  expect(game.ladder.rungs).toHaveLength(TOP_RUNG - 1);
  expect([needsPool(setup, 1), needsPool(setup, TOP_RUNG)]).toEqual([false, true]);
  for (let rung = 1; rung <= TOP_RUNG; rung++) {
    const match = new Match(setupWith(rules, rung));
    if (needsPool(setup, rung)) {
      playPoolRungTurn(match, rung, random, playerFor(game).solver(), new Budget({ nodes: 2_000 }));
    } else playRungTurn(match, rung, random);
    expect(match.over || match.position.turn !== match.setup.start.turn).toBe(true);
  }
});

test('a careless turn takes the bait that a look at the reply refuses', () => {
  // F takes 5 seeds, and leaves a run of 12 for North's f.
  const takes = (learner) =>
    Array.from({ length: 100 }, (_, seed) => {
      const match = matchOf({ game: 'oware', position: '2-2-2-2-1-2-1-2-0-0-5-4-9-10-S' });
      playNoviceTurn(match, learner, seededRandom(seed));
      return match.letters;
    }).filter((letter) => letter === 'F').length;
  expect(takes(LAPSE)).toBeGreaterThan(75);
  expect(takes({ moves: 2, blur: 1 })).toBe(0);
});
