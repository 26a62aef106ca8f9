import type { Examined } from '../../coach/grades.ts';
import { parseSetup } from '../../games/games.ts';
import type { Fact } from '../../rules/facts.ts';
import type { Status } from '../../rules/match.ts';
import type { Side } from '../../rules/position.ts';
import { openingSeeds, type Setup, type SetupText } from '../../rules/setup.ts';

export const OPPONENTS = ['ladder', 'easy', 'medium', 'hard', 'expert', 'human'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** The result for the player. A two-player game that one side won is just `decided`. */
export const OUTCOMES = ['win', 'loss', 'draw', 'playing', 'decided'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** How two players may end a game early. */
export const AGREEMENTS = ['count', 'draw'] as const;
export type Agreement = (typeof AGREEMENTS)[number];

export interface Hint extends Examined {
  /** It says what to look at, and not yet the pit. */
  readonly veiled?: boolean;
  /** A busy pool cut its search short, so the next press searches again. */
  readonly hurried?: true;
  /** A first hint names the best pit. Asking again gives the value of every pit. */
  readonly full: boolean;
}

/** Who plays which side. */
export interface Seating {
  readonly opponent: Opponent;
  readonly seat: Side;
  /** Null unless the opponent is the ladder. */
  readonly rung: number | null;
}

/** What follows from the moves. */
export interface GameState {
  readonly moves: string;
  readonly resigned: Side | null;
  readonly agreed: Agreement | null;
  readonly status: Status;
  readonly outcome: Outcome;
  /** Somebody has played in it or written about it, so it is in the history and is never swept. */
  readonly listed: boolean;
}

/** What a move, an undo, a resignation or an agreement changes. */
export interface GameUpdate extends GameState {
  readonly undone: boolean;
  readonly counts: boolean;
  /** What the board's note says until the next change. */
  readonly notice: readonly Fact[];
}

export interface NewGame extends Seating, GameState {
  readonly id: string;
  readonly setup: Setup;
  readonly origin: 'opening' | 'position' | 'import';
  /** Its result goes into the player's tally. */
  readonly counts: boolean;
  /** For two friends who play again, the serial of their first game. */
  readonly series: number | null;
  readonly started: number;
  readonly flipped: boolean;
  readonly notice: readonly Fact[];
}

/** The tags that pages show, shortened. */
export type Heading = Readonly<Record<'south' | 'north' | 'event' | 'date', string | null>>;

export interface StoredGame extends NewGame, GameUpdate {
  readonly serial: number;
  readonly player: number;
  readonly version: number;
  /** Rises each time it becomes the current game; 0 if it never was. */
  readonly chosen: number;
  /** The player's own day at their first move, or until then at its start. Null for an import, and from before schema 5. */
  readonly day: number | null;
  readonly hinted: boolean;
  /** The rungs that this game's result moved the player: 1, 0 or -1. */
  readonly climbed: number;
  /** The hint on show, until the next change. */
  readonly hint: Hint | null;
  /** How many of its moves came in a record, and so cannot be taken back. */
  readonly recorded: number;
  readonly hasNotes: boolean;
  /** Grows when its notes are saved, and when moves that they may speak of are taken back. */
  readonly edits: number;
  readonly heading: Heading;
}

type Flag = 'listed' | 'undone' | 'counts' | 'flipped' | 'hinted';
type Encoded = Flag | 'setup' | 'notice' | 'hint' | 'heading' | 'edits' | 'hasNotes';

export interface GameRow
  extends Omit<StoredGame, Encoded>,
    SetupText,
    Heading,
    Record<Flag, 0 | 1> {
  readonly notice: string | null;
  readonly hint: string | null;
  readonly edits: number | null;
  readonly takebacks: number;
}

/** Begins a query for `GameRow`s. */
export const SELECT_GAMES = `SELECT games.*, edits, south, north, event, date
  FROM games LEFT JOIN notes ON notes.game = serial`;

export const encodeNotice = (notice: readonly Fact[]): string | null =>
  notice.length > 0 ? JSON.stringify(notice) : null;

/** Nearly every game has one of a few usual setups, and each of those is read once. */
const usualSetups = new Map<string, Setup>();

function decodeSetup(row: SetupText): Setup {
  const key = `${row.game} ${row.rules} ${row.start}`;
  const known = usualSetups.get(key);
  if (known) return known;
  const setup = parseSetup(row);
  if (openingSeeds(setup)) usualSetups.set(key, setup);
  return setup;
}

export const decodeGame = (row: GameRow): StoredGame => ({
  serial: row.serial,
  id: row.id,
  player: row.player,
  setup: decodeSetup(row),
  opponent: row.opponent,
  seat: row.seat,
  rung: row.rung,
  origin: row.origin,
  moves: row.moves,
  resigned: row.resigned,
  agreed: row.agreed,
  status: row.status,
  outcome: row.outcome,
  climbed: row.climbed,
  started: row.started,
  day: row.day,
  chosen: row.chosen,
  version: row.version,
  counts: row.counts === 1,
  listed: row.listed === 1,
  hinted: row.hinted === 1,
  undone: row.undone === 1,
  flipped: row.flipped === 1,
  hint: row.hint === null ? null : JSON.parse(row.hint),
  notice: row.notice === null ? [] : JSON.parse(row.notice),
  recorded: row.recorded,
  series: row.series,
  hasNotes: row.edits !== null,
  edits: (row.edits ?? 0) + row.takebacks,
  heading: { south: row.south, north: row.north, event: row.event, date: row.date },
});
