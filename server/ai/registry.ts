import type { Game, GameId } from '../rules/game.ts';
import type { Match } from '../rules/match.ts';
import { OwareBoard } from './boards/oware.ts';
import type { RingBoard } from './boards/ring.ts';
import { ToguzKumalakBoard } from './boards/toguz-kumalak.ts';
import { VaiLungThlanBoard } from './boards/vai-lung-thlan.ts';
import { KalahBoard } from './kalah/board.ts';
import { Book } from './kalah/book.ts';
import { KALAH_ENDGAMES } from './kalah/endgames.ts';
import { KalahSearch } from './kalah/search.ts';
import { KalahSolver } from './kalah/solver.ts';
import { RUNGS, type Rungs } from './levels/rungs.ts';
import type { Board } from './search/board.ts';
import { makeEntries, RingSolver } from './search/ring-solver.ts';
import type { Solver } from './search/solver.ts';
import type { Table, TablePlan } from './tables/table.ts';

/** How the computer plays one game. Each thread makes its own boards and search tables, once. */
export interface ComputerPlayer {
  /** The fast board, with its evaluation, set to the match's position. */
  board(match: Match): Board;
  solver(table?: Table): Solver;
  readonly table?: TablePlan;
  readonly rungs: Rungs;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

const ringEntries = once(makeEntries);
let ringGames = 0;

function ringPlayer(makeBoard: () => RingBoard): ComputerPlayer {
  const salt = ringGames++;
  const board = once(makeBoard);
  return {
    board: (match) => board().load(match),
    solver: once(() => new RingSolver(makeBoard(), ringEntries(), salt)),
    rungs: RUNGS,
  };
}

function kalahPlayer(): ComputerPlayer {
  const board = once(() => new KalahBoard());
  const search = once(() => new KalahSearch(21));
  const book = once(() => new Book());
  return {
    board: (match) => board().load(match),
    solver: (table) => new KalahSolver(search(), table, book()),
    table: KALAH_ENDGAMES,
    rungs: RUNGS,
  };
}

const PLAYERS: Record<GameId, ComputerPlayer> = {
  kalah: kalahPlayer(),
  oware: ringPlayer(() => new OwareBoard(false)),
  'cross-wari': ringPlayer(() => new OwareBoard(true)),
  'vai-lung-thlan': ringPlayer(() => new VaiLungThlanBoard()),
  'toguz-kumalak': ringPlayer(() => new ToguzKumalakBoard()),
};

export const playerFor = (game: Game): ComputerPlayer => PLAYERS[game.id];
