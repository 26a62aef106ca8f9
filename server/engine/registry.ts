import { forEachBoard, type Game } from '../rules/game.ts';
import { Board } from './boards/board.ts';
import { forEachRuleSet } from './boards/shared.ts';
import { OWARE_ENDGAMES } from './endgames/oware.ts';
import type { Endgames, TablePlan } from './endgames/table.ts';
import { Table } from './endgames/table.ts';
import { expertOf } from './expert.ts';
import { Network, readWeights } from './network/network.ts';
import { PACKED_ENDGAMES } from './packed/endgames.ts';
import { PackedSearch } from './packed/search.ts';
import { PackedSolver } from './packed/solver.ts';
import { Book } from './search/book.ts';
import { RingSearch } from './search/ring-search.ts';
import { RingSolver } from './search/ring-solver.ts';
import type { Solver } from './search/solver.ts';

const TABLES = { exact: PACKED_ENDGAMES, estimates: OWARE_ENDGAMES };
const USUAL_PACE = 1_500;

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
