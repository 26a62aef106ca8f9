import { describe, expect, test } from 'vitest';
import { playExpertTurn } from '../../server/engine/levels/expert.ts';
import { playRungTurn, TOP_RUNG } from '../../server/engine/levels/ladder.ts';
import { LEVELS, playLevelTurn } from '../../server/engine/levels/levels.ts';
import { playerFor } from '../../server/engine/registry.ts';
import { analyseAll } from '../../server/engine/search/analysis.ts';
import { Budget } from '../../server/engine/search/budget.ts';
import { kalah } from '../../server/games/kalah.ts';
import { Match } from '../../server/rules/match.ts';
import { seededRandom } from '../../server/rules/random.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import { matchOf } from '../support/matches.ts';
import { setupWith } from './rule-sets.ts';

const solverOf = (match) => playerFor(match.game).solver();
const expert = (match, nodes) => playExpertTurn(match, solverOf(match), new Budget({ nodes }));

test.each([
  { game: 'kalah', capture: 'avalanche' },
  { game: 'kalah', capture: 'avalanche', leftovers: 'play-on', board: 'random' },
  { game: 'kalah', board: 'random' },
  { game: 'kalah', pits: '4', capture: 'none' },
  { game: 'kalah', pits: '7', ends: 'own-turn', capture: 'opposite' },
  { game: 'oware', repetition: 'both-rows' },
  { game: 'congkak' },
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

test('Expert cannot see all two million lines of a 6-seed avalanche, and still wins with it', () => {
  const match = matchOf({ capture: 'avalanche', seeds: 6 });
  expert(match, 20_000);
  expect(match.position.stores[0]).toBeGreaterThan(36);
});

describe.each(['classic', 'random'])('opening an avalanche on a %s board', (board) => {
  const random = seededRandom(1);
  const openings = (play) =>
    Array.from({ length: 200 }, (_, seed) => {
      const match = new Match(
        makeSetup(kalah, { capture: 'avalanche', board }, seededRandom(seed)),
      );
      play(match);
      return match;
    });

  test.each(Object.keys(LEVELS))('%s decides the game in under 1 in 20', (level) => {
    const played = openings((match) => playLevelTurn(match, LEVELS[level], random));
    const decided = played.filter(({ over, position }) => over || position.stores[0] > 24);
    expect(decided.length).toBeLessThan(10);
  });

  test('no rung below the top ends the game', () => {
    for (let rung = 1; rung < TOP_RUNG; rung++) {
      const played = openings((match) => playRungTurn(match, rung, random));
      expect(played.filter(({ over }) => over).length, `rung ${rung}`).toBe(0);
    }
  });
});

test('the best turn of an avalanche is given to its end, and wins', () => {
  const match = matchOf({ capture: 'avalanche' });
  const { line, expected } = analyseAll(match, solverOf(match), new Budget({ nodes: 300_000 }));
  for (const pit of line) match.play(pit);
  expect([line.length > 8, match.over || match.position.turn === 1]).toEqual([true, true]);
  expect(match.position.stores[0]).toBeGreaterThan(24);
  expect(expected).toBe(match.letters);
});

test('in Congkak no level and no rung below the top ends the game in its first turn', () => {
  const random = seededRandom(1);
  const opened = (play) =>
    Array.from({ length: 40 }, () => {
      const match = matchOf({ game: 'congkak' });
      play(match);
      return match.over;
    });
  for (const level of Object.values(LEVELS))
    expect(opened((match) => playLevelTurn(match, level, random))).not.toContain(true);
  for (let rung = 1; rung < TOP_RUNG; rung++)
    expect(opened((match) => playRungTurn(match, rung, random))).not.toContain(true);
});

test('Expert keeps to the line that it found, through a turn of relays too long for its time', () => {
  const match = matchOf({ game: 'congkak' });
  expert(match, 100_000);
  expect(match.position.stores[0]).toBeGreaterThan(49);
});
