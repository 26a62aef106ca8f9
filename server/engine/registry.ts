import { crossWari } from '../rules/cross-wari.ts';
import { GAME_IDS, type Game, type GameId } from '../rules/game.ts';
import { kalah } from '../rules/kalah.ts';
import type { Match } from '../rules/match.ts';
import { oware } from '../rules/oware.ts';
import { toguzKumalak } from '../rules/toguz-kumalak.ts';
import { vaiLungThlan } from '../rules/vai-lung-thlan.ts';
import type { ExpertBoard } from './boards/board.ts';
import { OwareBoard } from './boards/oware.ts';
import type { RingBoard } from './boards/ring.ts';
import { ToguzKumalakBoard } from './boards/toguz-kumalak.ts';
import { VaiLungThlanBoard } from './boards/vai-lung-thlan.ts';
import { OWARE_ENDGAMES } from './endgames/oware.ts';
import type { Endgames, TablePlan } from './endgames/table.ts';
import { KalahBoard } from './kalah/board.ts';
import { KALAH_ENDGAMES } from './kalah/endgames.ts';
import { KalahSearch } from './kalah/search.ts';
import { KalahSolver } from './kalah/solver.ts';
import { Network } from './network/network.ts';
import { readWeights } from './network/weights-file.ts';
import * as rungs from './rungs.ts';
import { Book } from './search/book.ts';
import { RingSearch } from './search/ring-search.ts';
import { RingSolver } from './search/ring-solver.ts';
import type { Solver } from './search/solver.ts';

/** What each stage of a review gets, in units of the time that it has for an average move. */
export interface ReviewEffort {
  readonly glance: number;
  readonly look: number;
  /** For each move that was looked at, though only those in doubt share it. */
  readonly doubts: number;
  /** For each fault. */
  readonly playOut: number;
}

/** What one game brings. Each thread makes its own boards and search tables, once. */
interface Parts {
  /** The fast board, set to the match's position. With `playsOut`, a majority does not end it. */
  board(match: Match, playsOut?: boolean): ExpertBoard;
  /** Expert without its book. */
  searcher(table?: Endgames): Solver;
  /** Empties the searches' memory of earlier positions. */
  forget(): void;
  /** About how many nodes a millisecond its reviews search on one core. */
  readonly pace: number;
  /** Its solver can prove a result without the margin. */
  readonly provesResults?: true;
  readonly table?: TablePlan;
  readonly book?: () => Book;
  readonly rungs: rungs.Rungs;
  readonly levels: rungs.LevelRungs;
  /** Its network is fitted on this many times the usual number of games. */
  readonly training?: number;
  /** Where its reviews need less than the usual. */
  readonly review?: ReviewEffort;
}

/** How the computer plays one game. */
export interface ComputerPlayer extends Parts {
  solver(table?: Endgames): Solver;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

type Searches = Pick<Parts, 'board' | 'searcher' | 'forget'>;

const bookOf = (game: Game): (() => Book) => once(() => new Book(game));

function ringParts(game: Game, Board: new (game: Game) => RingBoard): Searches {
  const board = once(() => new Board(game));
  const number = GAME_IDS.indexOf(game.id);
  const network = (): Network => new Network(game.rowLength, readWeights(game));
  const search = once(() => new RingSearch(new Board(game), network(), number));
  return {
    board: (match, playsOut) => board().load(match, playsOut),
    searcher: (table) => new RingSolver(search(), table),
    forget: () => search().forget(),
  };
}

function kalahParts(): Searches {
  const board = once(() => new KalahBoard());
  const search = once(() => new KalahSearch(19));
  return {
    board: (match) => board().load(match),
    searcher: (table) => new KalahSolver(search(), table),
    forget: () => search().forget(),
  };
}

const player = (parts: Parts): ComputerPlayer => ({
  ...parts,
  solver: (table) => parts.book?.().before(parts.searcher(table)) ?? parts.searcher(table),
});

const PLAYERS: Record<GameId, ComputerPlayer> = {
  kalah: player({
    ...kalahParts(),
    pace: 1_900,
    provesResults: true,
    table: KALAH_ENDGAMES,
    book: bookOf(kalah),
    review: { glance: 0.04, look: 0.14, doubts: 0.55, playOut: 0.5 },
    rungs: rungs.KALAH_RUNGS,
    levels: { easy: 2, medium: 7, hard: 8 },
  }),
  oware: player({
    ...ringParts(oware, OwareBoard),
    pace: 1_900,
    table: OWARE_ENDGAMES,
    book: bookOf(oware),
    training: 3,
    review: { glance: 0.06, look: 0.4, doubts: 0.41, playOut: 1.3 },
    rungs: rungs.OWARE_RUNGS,
    levels: { easy: 2, medium: 4, hard: 5 },
  }),
  'cross-wari': player({
    ...ringParts(crossWari, OwareBoard),
    pace: 1_600,
    rungs: rungs.CROSS_WARI_RUNGS,
    levels: { easy: 3, medium: 6, hard: 7 },
  }),
  'vai-lung-thlan': player({
    ...ringParts(vaiLungThlan, VaiLungThlanBoard),
    pace: 1_400,
    rungs: rungs.VAI_LUNG_THLAN_RUNGS,
    levels: { easy: 2, medium: 3, hard: 5 },
  }),
  'toguz-kumalak': player({
    ...ringParts(toguzKumalak, ToguzKumalakBoard),
    pace: 680,
    rungs: rungs.TOGUZ_KUMALAK_RUNGS,
    levels: { easy: 3, medium: 5, hard: 5 },
  }),
};

export const playerFor = (game: Game): ComputerPlayer => PLAYERS[game.id];
