import { describe, expect, test } from 'vitest';
import { Table } from '../../server/engine/endgames/table.ts';
import { PACKED_ENDGAMES } from '../../server/engine/packed/endgames.ts';
import { playerFor } from '../../server/engine/registry.ts';
import { valueOfPit } from '../../server/engine/search/analysis.ts';
import { Budget } from '../../server/engine/search/budget.ts';
import { GAMES } from '../../server/games/games.ts';
import { kalah } from '../../server/games/kalah.ts';
import { seedsInPlay } from '../../server/rules/position.ts';
import { pick, seededRandom } from '../../server/rules/random.ts';
import { matchOf } from '../support/matches.ts';
import { vectors } from '../support/vectors.js';

const table = Table.empty(PACKED_ENDGAMES, 13).fill(
  PACKED_ENDGAMES,
  { game: kalah, rules: {} },
  13,
);
const solver = playerFor(kalah).searcher(table);
const bestOf = (margins) => Math.max(...margins.filter((margin) => margin !== null));
const entriesOf = (game) =>
  [...playerFor(game).book().entries].map(([pits, entry]) => ({ pits, ...entry }));

describe('the proven openings of Kalah', () => {
  const withBook = playerFor(matchOf({}).game).solver(table);

  test.each(vectors('kalah-openings').slice(1))('hold $position', ({ position, margins }) => {
    const { pit, margin, exact } = withBook.solve(matchOf({ position }), new Budget({ nodes: 0 }));
    expect([margin, margins[pit - 1], exact]).toEqual([bestOf(margins), bestOf(margins), true]);
  });

  test('serve either seat', () => {
    const verdict = withBook.solve(matchOf({ first: 1 }), new Budget({ nodes: 0 }));
    expect(verdict).toEqual({ pit: 3, margin: 8, exact: true });
  });

  test('are not used under house rules', () => {
    expect(
      playerFor(matchOf({}).game)
        .solver()
        .solve(matchOf({ capture: 'empty' }), new Budget({ nodes: 0 })).exact,
    ).toBe(false);
  });

  const entries = entriesOf(kalah).filter(({ exact }) => exact);
  const startOf = ({ pits }) => matchOf({ position: `${pits}-0-0-S` });

  test('each entry is legal, and agrees with the entries that follow it', () => {
    const book = playerFor(kalah).book();
    /** What the book alone shows of South's final lead: at least, and at most. */
    const bounds = (match, depth) => {
      const sign = match.position.turn === 0 ? 1 : -1;
      const entry = book.find(match);
      if (entry?.exact) return [sign * entry.margin, sign * entry.margin];
      if (depth === 0 || match.over) return [-Infinity, Infinity];
      const after = match
        .legalPits()
        .map((pit) => match.trying(pit, () => bounds(match, depth - 1)));
      const choose = sign > 0 ? Math.max : Math.min;
      return [0, 1].map((end) => choose(...after.map((each) => each[end])));
    };
    let linked = 0;
    for (const entry of entries) {
      const match = startOf(entry);
      expect(match.legalPits()).toContain(entry.pit);
      expect(Math.abs(seedsInPlay(match.position) + entry.gain) % 2).toBe(0);
      for (const pit of match.legalPits()) {
        const [least, most] = match.trying(pit, () => bounds(match, pit === entry.pit ? 2 : 0));
        expect(least).toBeLessThanOrEqual(entry.gain);
        if (pit !== entry.pit || most === Infinity) continue;
        expect(most).toBeGreaterThanOrEqual(entry.gain);
        linked++;
      }
    }
    expect(linked).toBeGreaterThan(500);
  });

  test('a sample of its later entries is proven again', () => {
    const random = seededRandom(1);
    const later = entries.filter((entry) => seedsInPlay(startOf(entry).position) <= 34);
    for (const entry of Array.from({ length: 3 }, () => pick(later, random))) {
      const proven = { margin: entry.gain, exact: true };
      expect(solver.solve(startOf(entry), new Budget())).toMatchObject(proven);
      expect(valueOfPit(entry.pit, startOf(entry), solver, new Budget())).toEqual(proven);
    }
  });
});

test.each(GAMES.filter((game) => playerFor(game).book))(
  '$name: every opening is in the book, and each estimate is near what a short search finds',
  (game) => {
    const { solver, searcher, book } = playerFor(game);
    // With three seeds, the search needs no book.
    for (const seeds of game.seedChoices.filter((seeds) => seeds > 3)) {
      expect(book().find(matchOf({ game: game.id, seeds, first: 1 }))).toBeDefined();
    }
    const estimates = entriesOf(game).filter(({ exact }) => !exact);
    expect(estimates.length).toBeGreaterThan(10);
    const gaps = estimates.map(({ pits, pit, gain }) => {
      const match = matchOf({ game: game.id, position: `${pits}-0-0-S` });
      const budget = new Budget({ nodes: 3_000 });
      expect(solver().solve(match, budget)).toEqual({ pit, margin: gain, exact: false });
      return Math.abs(valueOfPit(pit, match, searcher(), budget).margin - gain);
    });
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(2.5);
    expect(Math.max(...gaps)).toBeLessThan(10);
  },
);
