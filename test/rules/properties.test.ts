import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Match } from '../../server/rules/match.ts';
import { formatPosition, parsePosition } from '../../server/rules/notation.ts';
import { allSeeds } from '../../server/rules/position.ts';
import { anyFinishedMatch, anySetup, playRandomly } from '../support/matches.ts';

const forMatches = (check) =>
  fc.assert(fc.property(anyFinishedMatch, (match) => void check(match)));
const counts = ({ pits, stores }) => [...pits, ...stores];

test('seeds are conserved', () => {
  forMatches(({ setup, moves }) =>
    expect(new Set(moves.map((move) => allSeeds(move.after)))).toEqual(
      new Set([allSeeds(setup.start)]),
    ),
  );
});

test('games end, and until then there is always a move', () => {
  fc.assert(
    fc.property(anySetup, fc.nat(), (setup, seed) => {
      const stuck = (match) => match.moves.length > 2000 || match.legalPits().length === 0;
      expect(playRandomly(new Match(setup), seed, stuck).over).toBe(true);
    }),
  );
});

test('replaying the steps gives the new position', () => {
  forMatches((match) => {
    const slots = counts(match.setup.start);
    for (const move of match.moves) {
      for (const [kind, from, to] of move.steps) {
        if (kind === 'sow') {
          slots[from] -= to.length;
          for (const slot of to) slots[slot]++;
        } else {
          for (const slot of from) slots[to] += slots.splice(slot, 1, 0)[0];
        }
      }
      expect(slots.join()).toBe(counts(move.after).join());
    }
  });
});

test('undo restores the old position, and the same moves then give the same game', () => {
  forMatches((match) => {
    const played = [...match.moves];
    for (const move of played.toReversed()) {
      match.undo();
      expect(formatPosition(match.position)).toBe(formatPosition(move.before));
    }
    for (const move of played) match.play(move.pit);
    expect(match.lastMove).toEqual(played.at(-1));
  });
});

test('a position reads back as it was written', () => {
  forMatches(({ game, position }) =>
    expect(parsePosition(game, formatPosition(position))).toEqual(position),
  );
});
