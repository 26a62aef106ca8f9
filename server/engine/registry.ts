import type { Game } from '../rules/game.ts';
import { forEachBoard } from '../rules/game.ts';
import { Board } from './boards/board.ts';
import { forEachRuleSet } from './boards/shared.ts';
import { OWARE_ENDGAMES } from './endgames/oware.ts';
import type { Endgames, TablePlan } from './endgames/table.ts';
import { Table } from './endgames/table.ts';
import { Network, readWeights } from './network/network.ts';
import { PACKED_ENDGAMES } from './packed/endgames.ts';
import { PackedSearch } from './packed/search.ts';
import { PackedSolver } from './packed/solver.ts';
import { Book } from './search/book.ts';
import { RingSearch } from './search/ring-search.ts';
import { RingSolver } from './search/ring-solver.ts';
import type { Solver } from './search/solver.ts';

/** What each stage of a review gets, in units of the work that it has for an average move. */
export interface ReviewEffort {
  readonly glance: number;
  readonly look: number;
  /** For each move that was looked at, though only those in doubt share it. */
  readonly doubts: number;
  /** For each fault. */
  readonly playOut: number;
}

declare module '../rules/game.ts' {
  interface Game {
    /** What makes Expert stronger than a plain search. */
    readonly expert?: {
      /** The solver of Kalah and Mangala, which plays only six pits and the rules of `packed/flags.ts`. */
      readonly solver?: 'packed';
      /** `npm run fit` has made its weights, from `training` times the usual number of games. */
      readonly network?: { readonly training?: number };
      /** The packed solver's table, or Oware's. */
      readonly table?: keyof typeof TABLES;
      /** `npm run book` has made one. */
      readonly book?: true;
      /** About how many nodes a millisecond its reviews search on one core. */
      readonly pace?: number;
      /** Where its reviews need less than the usual. */
      readonly review?: ReviewEffort;
    };
  }
}

const TABLES = { exact: PACKED_ENDGAMES, estimates: OWARE_ENDGAMES };
const USUAL_PACE = 1_500;

/** What a game's Expert has is made for its usual board. */
export const expertOf = (game: Game): NonNullable<Game['expert']> =>
  (!game.usual && game.expert) || {};

/** How the computer plays one game. Each thread makes its own boards and search tables, once. */
export interface ComputerPlayer {
  /** Expert without its book. */
  searcher(table?: Endgames): Solver;
  solver(table?: Endgames): Solver;
  /** Empties the searches' memory of earlier positions. */
  forget(): void;
  readonly pace: number;
  readonly table: TablePlan | undefined;
  readonly book: (() => Book) | undefined;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

export const playerFor = forEachBoard((game): ComputerPlayer => {
  const { solver, network, table, book: hasBook, pace = USUAL_PACE } = expertOf(game);
  const weights = once(() => network && new Network(game.rowLength, readWeights(game)));
  const search = forEachRuleSet(({ rules }) => new RingSearch(new Board(game, rules), weights()));
  const packed = solver && once(() => new PackedSearch(game, 19));
  const book = hasBook && once(() => new Book(game));
  const searcher = (endgames?: Endgames): Solver =>
    packed ? new PackedSolver(packed(), endgames) : new RingSolver(search, endgames);
  return {
    searcher,
    solver: (endgames) => book?.().before(searcher(endgames)) ?? searcher(endgames),
    forget: () => (packed ? packed().forget() : RingSearch.forget()),
    pace,
    table: table && TABLES[table],
    book,
  };
});

/** A game's endgame table for its standard rules, built on this thread. Nothing if it has none. */
export function builtTable(game: Game, seeds: number): Table | undefined {
  const plan = playerFor(game).table;
  return plan && Table.empty(plan, seeds).fill(plan, { game, rules: {} }, seeds);
}
