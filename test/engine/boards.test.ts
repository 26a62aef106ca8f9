import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../server/engine/boards/evaluate.ts';
import { boardFor } from '../../server/engine/boards/shared.ts';
import { goesAgain } from '../../server/rules/line.ts';
import { Match } from '../../server/rules/match.ts';
import { lead } from '../../server/rules/position.ts';
import { makeSetup } from '../../server/rules/setup.ts';
import { anyGame } from '../support/any-game.ts';
import { matchOf, playRandomly } from '../support/matches.ts';
import { vectors } from '../support/vectors.js';
import { RULE_SETS, setupWith } from './rule-sets.ts';

const seen = (board) => `${board.legal()} ${board.turn()} ${board.lead()}`;

function expected(match) {
  const legal = match.legalPits().reduce((bits, pit) => bits | (1 << (pit - 1)), 0);
  return `${legal} ${match.position.turn} ${lead(match.position, match.position.turn)}`;
}

/** Loads the board part-way, so that the history before it counts, then tries every move. */
function followGame(whole, from) {
  const match = new Match(whole.setup, whole.letters.slice(0, from));
  const board = boardFor(match);
  for (const move of whole.moves.slice(from, from + 150)) {
    for (const pit of match.legalPits()) {
      board.play(pit - 1);
      expect(`${seen(board)} ${board.extra()}`).toBe(
        match.trying(pit, (tried) => `${expected(match)} ${goesAgain(tried)}`),
      );
      board.undo();
    }
    board.play(move.pit - 1);
    match.play(move.pit);
  }
}

test.each(RULE_SETS)('the fast board plays as the plain rules do: %j', (rules) => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), (seed, from) => {
      const whole = playRandomly(new Match(setupWith(rules, seed)), seed);
      followGame(whole, from % whole.moves.length);
    }),
    { numRuns: rules.game === 'kalah' ? 10 : 30 },
  );
});

test('and so it does for any description', () => {
  const endings = new Set();
  fc.assert(
    fc.property(anyGame, fc.nat(), fc.nat(), (game, seed, from) => {
      const whole = playRandomly(
        new Match(makeSetup(game)),
        seed,
        ({ moves }) => moves.length > 300,
      );
      endings.add(whole.lastMove.end?.reason);
      followGame(whole, Math.max(0, whole.moves.length - 1 - (from % 100)));
    }),
    { numRuns: 600 },
  );
  expect([...endings]).toEqual(
    expect.arrayContaining(['row-empty', 'cleared', 'majority', 'cannot-feed', 'repetition']),
  );
});

test('they reach each kind of ending alike, repetition included', () => {
  for (const row of [...vectors('games'), ...vectors('variants').filter((row) => row.moves)]) {
    for (const back of [1, 30]) followGame(matchOf(row), Math.max(0, row.moves.length - back));
  }
});

test('they agree on every special move in the vectors', () => {
  for (const row of vectors('moves')) {
    const match = matchOf(row);
    match.play(row.pit);
    followGame(match, 0);
  }
});

test('Kalah scores 4 × the store difference plus the difference in the rows', () => {
  const match = matchOf({ position: '1-2-3-0-0-0-4-4-4-4-0-0-10-7-N' });
  expect(evaluate(boardFor(match))).toBe(4 * (7 - 10) + (16 - 6));
});
